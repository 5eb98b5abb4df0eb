# Each consumer's page, as it is printed. Those of PyTorch and Triton are among the large tests.
need meson ninja
need_cxx
need_cargo
real_toolkit 12.9
full_path
export CC=cc
in_example() {
    rm -rf "$WORK/project" "$HOME/.local"
    cp -R "$SOURCE/examples/$1" "$WORK/project"
    cd "$WORK/project" || exit
}
works() {
    holds_no_stub "$(runpath "$1")"
    ok with_real_driver "$1"
    assert grep -qi device "$WORK/stdout"
}

in_example c-make
cp list-devices.c main.c
cp "$SOURCE/examples/kernel/square.cu" kernel.cu
cp "$SOURCE/tests/consumer/report.c" yours.c
cp "$SOURCE/tests/consumer/main.c" app.c
follows docs/consumers/pkg-config.md
works ./list-devices
assert test -s kernel.o
ok env LD_LIBRARY_PATH=".:$REAL_DRIVER" ./a.out
said 'header=12090 driver=12090'

in_example c-make
CONDA_BUILD=1 PREFIX=$CUDA_HOME BUILD_PREFIX=$CUDA_HOME SRC_DIR=$PWD follows docs/consumers/conda.md
said 'The driver supports'
works ./list-devices

in_example library
cp "$SOURCE/tests/consumer/report.c" yours.c
cp "$SOURCE/tests/consumer/main.c" app.c
follows docs/publishing.md
said header=12090
refute grep libcuda <(readelf -d libyours.so)
loads_real_driver ./app
for program in ./first-device consumer-build/first-device; do
    works $program
    said 'Compiled with cuda.h 12090, and the library with 12090'
done
refute grep -r -e "$CUDA_HOME" -e lib/cuda-driver ~/.local/lib/{libdevices.so,pkgconfig/devices.pc,cmake/Devices}

in_example cpp-cmake
follows docs/consumers/cmake.md
works build/list-devices

in_example meson
follows docs/consumers/meson.md
works build/count-devices

in_example rust
follows docs/consumers/rust.md
works target/debug/list-devices

in_example python
python3 -m venv "$WORK/venv"
PATH=$WORK/venv/bin:$PATH follows docs/consumers/python.md
ok with_real_driver "$WORK/venv/bin/python" -c 'import cuda_devices'
