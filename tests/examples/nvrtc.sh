# The example's one binary is built with no driver and no nvcc, by the commands that it prints.
. "$SOURCE/tests/lib/libraries.sh"
ROOT=$TOOLS/small-libraries-13
need_tools "${ROOT##*/}"
cp -R "$SOURCE/examples/nvrtc" project
cd project || exit
sed -n '/pip install/d; s/^#   //p' CMakeLists.txt >"$WORK/printed.sh"
builds_alone env VIRTUAL_ENV="$ROOT" bash -e "$WORK/printed.sh"
prints '' tool get nvcc --from description
ok readelf -d build/squares
never_said '[libcuda.so'

if [ -e /proc/driver/nvidia/version ]; then
    starts build/squares
    said 'Squares: 1 4 9 16'
    return
fi
prints '' tool get driver_library --from description
loads_from_toolkit build/squares nvrtc
said 'Compiled the kernel for sm_80.' 'There is no GPU to run it on: no driver was found'

driver=$TOOLS/compat-13.2/cuda-compat
starts build/squares "LD_LIBRARY_PATH=$driver"
assert text_has "$LOADED" "$(readlink -f "$driver/libcuda.so.1")"
said 'There is no GPU to run it on: no CUDA-capable device is detected.'
