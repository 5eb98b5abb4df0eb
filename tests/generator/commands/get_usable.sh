# get prints folders that are ready to use, and writes only where no real file will serve.
cache=$HOME/.cache/cuda-driver-config
mock_default_toolkit 12.4
for key in cuda_home nvcc library version runpath; do ok tool get $key; done
value cuda_home "$M/usr/local/cuda-12.4"
if has_tools; then ok tool json; fi
refute test -e "$cache"

ok cc -I"$(tool get includedir)" "$SOURCE"/tests/consumer/*.c -L"$(tool get libdir)" -lcuda -o program
built_right program 12.4
assert is_stub "$(tool get rpath_link_dir)/libcuda.so.1"

mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
mock_empty_file "$SITE/nvidia/cu13/lib/libcudart.so.13"
options --cuda 13
home=$(tool get cuda_home)
for part in bin/nvcc include/cuda.h lib64/libcudart.so nvvm/bin/cicc "targets/$TARGET/"{include/cuda.h,lib/libcudart.so}; do
    assert test -e "$home/$part"
done
value nvcc "$home/bin/nvcc"
value toolkit_root "$M$SITE/nvidia/cu13"
if has_tools; then same "$(under_run CUDA_HOME)" "$home"; fi

# A home that cannot be written to gives way to the temporary folder.
for folder in "$cache" "$HOME/.local/share/cuda-driver-config"; do
    rm -r "${folder:?}/lib"
    echo mine >"$folder/lib"
done
ok tool get cuda_home
said "$TMPDIR/cuda-driver-config-"
assert test -f "$(cat "$WORK/stdout")/include/cuda.h"
