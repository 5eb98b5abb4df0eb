# apt's toolkit, in /usr, with compilers that do not search there, as conda's do not.
# shellcheck disable=SC2046 # flags are lists of words
need_tools cuda-12.9
need g++
need_sandbox
full_path
from=$TOOLS/cuda-12.9 own=/usr/lib/nvidia-cuda-toolkit
mkdir -p "$M"/usr/bin "$M$own/bin"
cp -RL "$from/targets/$TARGET/include" "$M/usr"
cp -RL "$from/targets/$TARGET/lib/"{libcudart*,libcudadevrt.a,stubs} "$M$LIB"
cp -L "$from"/bin/{ptxas,nvlink,fatbinary,cudafe++} "$M/usr/bin"
cp -RL "$from"/bin/{nvcc,crt} "$from/nvvm/bin/cicc" "$M$own/bin"
cp -RL "$from/nvvm/libdevice" "$M$own"
mock_file $own/bin/nvcc.profile "NVVMIR_LIBRARY_DIR = $own/libdevice"
mock_script /usr/bin/nvcc "exec $own/bin/nvcc \"\$@\""
mock_file /usr/include/stdio.h '#error the C library of the system hides that of the compiler'
mock_empty_file "$LIB/libz.so"
rm "$WORK/bin/cc" "$WORK/bin/gcc"

ok tool generate --prefix "$P"
home=$(pc --variable=cuda_home)
ok diff <(ls "$home/include/") <(ls "$from/targets/$TARGET/include")
refute test -e "$home/lib64/libz.so"
ok without_system_cuda cc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
built_right program 12.9
consumer_builds 12.9 -DCMAKE_PREFIX_PATH="$P"

ok without_system_cuda "$home/bin/nvcc" "$SOURCE/tests/runtime/version.cu" -o version
prints 12090 ./version

# Under run, a plain compiler finds the headers, and a crate the libraries.
printf '%s\n' '#include <stdio.h>' '#include <cuda_runtime_api.h>' 'int main(void) { return CUDART_VERSION != 12090; }' >plain.c
ok without_system_cuda cuda-driver-config run -- cc plain.c -lcudart -o plain
ok ./plain
touch Cargo.toml
assert test "$(under_run CUDA_LIBRARY_PATH)/lib64/libcudart.so" -ef "$M$LIB/libcudart.so"
