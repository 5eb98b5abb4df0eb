# The assembled toolkit keeps its path as packages come and go, and keeps what the user put there.
mock_venv
wheels=$SITE/nvidia/cu13
mock_toolkit "$wheels" 13.0 flat
mock_remove "$wheels/lib/stubs"
home=$(tool get cuda_home)
headers=$(under_run C_INCLUDE_PATH)
ln -s /mine/own.h "$home/include/own.h"
ln -s /mine/nccl.h "$home/include/nccl.h"
ln -sf /mine/cusparse.h "$home/include/cusparse.h"
echo mine >"$home/include/cufft.h"

for file in cu13/include/{curand,cufft}.h cu13/lib/libcurand.so.10 nccl/include/nccl.h; do mock_empty_file "$SITE/nvidia/$file"; done
value cuda_home "$home"
same "$(under_run C_INCLUDE_PATH)" "$headers"
assert test -e "$home/lib64/libcurand.so" -a -e "$home/include/curand.h" -a -e "$headers/curand.h"

mock_remove "$wheels/include/"{curand,cusparse,cufft}.h "$wheels/lib/libcurand.so.10"
value cuda_home "$home"
refute test -L "$home/lib64/libcurand.so" -o -L "$home/include/curand.h"

# The stub follows a new cuda.h.
echo 'CUresult CUDAAPI cuLater(void);' >>"$M$wheels/include/cuda.h"
value cuda_home "$home"
assert grep -q cuLater "$home/lib64/stubs/libcuda.so"

# The docs' way to patch a header changes no package, also in a folder such as crt.
(cd "$home/include" && for name in cuda.h crt; do cp -RL $name copy && rm $name && mv copy $name; done)
echo '/* patched */' | tee -a "$home/include/cuda.h" "$home/include/crt/host_config.h" >/dev/null
value cuda_home "$home"
same "$(cat "$home/include/cuda.h" "$home/include/crt/host_config.h" | grep -c patched)" 2
refute grep -r patched "$M$wheels"
rm -r "$home/include/cuda.h" "$home/include/crt"

for _ in 1 2; do
    ok tool clean --prefix "${home%/lib/cuda-driver/*}"
    said 'include/own.h, which it did not write'
    same "$(find "$home" ! -type d ! -name links.txt | sed 's|.*/||' | sort | one_line)" 'cufft.h cusparse.h nccl.h own.h'
done
