# A CC for another processor is followed, however it is written. It is never passed over in silence.
mock_default_toolkit 12.4
mock_headers "/usr/local/cuda-12.4/targets/$OTHER_TARGET/include" 12.4
mock_script "/tools/$OTHER-linux-gnu-gcc" :
mock_link /tools/linked-cc "$OTHER-linux-gnu-gcc"
mock_script /tools/wrapped-cc "exec clang --target=$OTHER-linux-gnu \"\$@\""
on_path /tools
for compiler in "$OTHER-linux-gnu-gcc" "ccache $M/tools/$OTHER-linux-gnu-gcc -O2" "clang --target=$OTHER-linux-gnu" \
    "zig cc -target $OTHER-linux-gnu" "'$OTHER-conda-linux-gnu-cc'" linked-cc wrapped-cc; do
    CC=$compiler path_value includedir "/usr/local/cuda-12.4/targets/$OTHER_TARGET/include"
    said "CC builds for $OTHER"
done
CC=wrapped-cc ok tool generate --prefix "$P"
ok readelf -h "$(pc --variable=library)"
said "$([ "$OTHER" = aarch64 ] && echo AArch64 || echo X86-64)"

for compiler in gcc gcc-12 "$PROCESSOR-conda-linux-gnu-cc" my-own-cc "ccache clang -O2"; do
    CC=$compiler path_value includedir "/usr/local/cuda-12.4/targets/$TARGET/include"
    never_said CC
done
CC=wrapped-cc prints "$M/usr/local/cuda-12.4/include" tool get includedir --target "$PROCESSOR"

CC=riscv64-linux-gnu-gcc refuses
said 'CC builds for riscv64' --target

# nvcc is one that runs here: the toolkit's own, or else one of its release, or none.
mock_toolkit /sdk/cuda 12.6 flat
cp "$BUILD/tests/stub.so" "$M/sdk/cuda/bin/nvcc"
make_for "$OTHER" /sdk/cuda/bin/nvcc
options --target "$OTHER" --toolkit "$M/sdk/cuda"
on_path /usr/local/cuda/bin
value nvcc ''
mock_toolkit /sdk/host 12.6 flat
PATH=$PATH:$M/sdk/host/bin
value nvcc "$M/sdk/host/bin/nvcc"
ok tool generate --prefix "$P"
project handed 'find_package(CUDADriver REQUIRED)' 'cudadriver_use_toolkit()' 'message("compiler=${CMAKE_CUDA_COMPILER}")'
ok configure handed -DCMAKE_PREFIX_PATH="$P"
said "compiler=$M/sdk/host/bin/nvcc"
