# What becomes of the flags of a PyTorch extension under run. This nvcc prints what it is given,
# and like PyTorch's headers it refuses an old standard, unless the file is old.cu.
mock_torch_build 13.0
mock_file "$SITE/torch/include/ATen/ATen.h" '#error C++20 or later compatible compiler is required to use ATen.'
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
mock_script /tools/echo-flags 'echo "$*"
case "$* " in
*broken.cu*) echo "an error with $*" >&2 && exit 3 ;;
*old.cu* | *-DOTHER*) ;;
*" -std=c++17 "*) echo "C++20 is required" >&2 && exit 1 ;;
esac'
sed -i 's/^case .*/&\n-D*|-dlink) echo-flags "$@" >flags; status=$?; cut -d " " -f 2- flags; exit $status ;;/' "$M$SITE/nvidia/cu13/bin/nvcc"
mock_script /tools/pip 'shift; exec sh -c "$@"'
on_path /tools
mark=-DTORCH_EXTENSION_NAME=ops
# becomes RESULT FLAG...
becomes() { prints "$1" tool run -- pip install 'exec "$CUDA_HOME/bin/nvcc" "$@"' sh "$mark" "${@:2}"; }
stays() { becomes "$*" "$@"; }
code() { echo "-gencode=arch=compute_$1,code=sm_$1"; }

becomes '-std=c++20 -O3 --std=c++20 --std c++20 -Xcompiler=-fPIC,-std=gnu++20' \
    -std=c++17 -O3 --std=c++14 --std c++1z -Xcompiler=-fPIC,-std=gnu++11
said 'older than C++20' 'CUDA 13.0 refuses' --keep-flags
never_said 'serve none'
never_said 'is required'
stays -std=c++17 old.cu
exits 3 tool run -- pip install "\$CUDA_HOME/bin/nvcc $mark -std=c++17 broken.cu"
said "an error with $mark -std=c++17"
never_said 'an error with -DTORCH_EXTENSION_NAME=ops -std=c++20'
same "$(ls "$TMPDIR")" ''
stays -std=c++20 -std=c++23 -DNAME=std=c++17 -I/usr/include/c++17 'a file.cu' ''

becomes "$(code 75) $(code 90) -c" -gencode arch=compute_70,code=sm_70 -gencode arch=compute_75,code=sm_75 "$(code 90)" -c
becomes "$(tool get nvcc_gencode --arch 7.5,8.0,8.6,9.0,10.0,12.0)" -arch sm_60
stays -arch=native
stays -gencode arch=compute_75,code=sm_75 --gpu-architecture sm_80
stays "$(code 90a)" "$(code 100f)"
# Some builds follow the links to nvcc before they start it.
prints -std=c++20 tool run -- pip install "\$(/bin/readlink -f \"\$CUDA_HOME/bin/nvcc\") $mark -std=c++17"

options --arch 8.6
nine=()
for each in 75 80 87 90 100 103 110 120 121; do nine+=(-gencode "arch=compute_$each,code=sm_$each"); done
becomes "$(code 80)" "${nine[@]}"
said 'serve none'
stays "$(code 80)" "$(code 86)" '-gencode=arch=compute_75,code=[sm_75,compute_75]' -gencode=arch=compute_75,code=compute_75
stays "$(code 90a)" "$(code 100)"
becomes "$(code 90)" "$(code 70)" "$(code 90)"
becomes "-c $(code 86)" --generate-code=arch=compute_61,code=sm_61 --gpu-architecture=compute_70 -code sm_70 -c
becomes -arch=sm_80 -arch=sm_80 "$(code 90)"
becomes "$(code 86)" -arch=compute_75 -code=sm_75 "$(code 86)"
mark=-dlink becomes "$(code 80)" "${nine[@]}"
mark=-DOTHER stays -std=c++17 "${nine[@]}"
options --arch 8.6 --keep-flags
stays -std=c++17 old.cu "${nine[@]}"
never_said keep-flags

{ snapshot_of one 580.82.07 13.0 T4 && snapshot_of two 580.82.07 13.0 H100; } >nodes.txt
options --for -
becomes "$(code 75) $(code 90)" "${nine[@]}" <nodes.txt

# A GPU that is merely here takes nothing out.
options
mock_installed_driver 580.82.07 13.0 RTX3090
stays "$(code 80)" "$(code 90)"
PYTORCH_NVCC='echo-flags launcher' prints "launcher $mark -std=c++20" tool run -- pip install "\$PYTORCH_NVCC $mark -std=c++17"
mock_script '/my tools/clang++' 'exec echo-flags "$@"'
CXX="$M/my tools/clang++" prints "$mark -std=c++20" tool run -- pip install "\"\$CXX\" $mark -std=c++17"

need_cxx
full_path
echo __cplusplus >version.cpp
printf '%s\n' '#if __cplusplus < 202002L' '#error C++20 is required' '#endif' __cplusplus >new.cpp
head -n 3 new.cpp >sound.cpp
# A program of the project's own is not taken for the compiler's.
printf '#!/bin/sh\nexit 1\n' >cc1plus
chmod +x cc1plus
options --portable
for compiler in c++ clang++; do
    command -v $compiler >/dev/null || continue
    CXX=$compiler prints 202002L tool run -- pip install "\$CXX -E -P $mark -std=c++17 new.cpp | grep ."
    CXX=$compiler prints 201703L tool run -- pip install "\$CXX -E -P $mark -std=c++17 version.cpp"
    CXX=$compiler fails tool run -- pip install '$CXX -E -P -std=c++17 new.cpp'
    CXX=$compiler ok tool run -- pip install "\$CXX -pipe -c $mark -std=c++17 sound.cpp"
done

# A run-time path that the project makes from CUDA_HOME outlasts the cache.
mock_toolkit /opt/cuda-13.0 13.0
options --toolkit "$M/opt/cuda-13.0"
echo 'int f() { return 0; }' >module.cpp
for compiler in c++ clang++; do
    command -v $compiler >/dev/null || continue
    CXX=$compiler ok tool run -- pip install '$CXX -shared module.cpp -Wl,-rpath,$CUDA_HOME/lib64:$CUDA_HOME/lib'
    same "$(runpath a.out)" "$M/opt/cuda-13.0/lib64:$M/opt/cuda-13.0/lib"
done
options --portable

# A distribution's toolkit is all of /usr. PyTorch gives its include/ to -isystem, unless it is named /usr/include.
new_machine debian
mock_torch_build 12.4
mock_toolkit /usr 12.4 debian
mock_file /usr/include/stdlib.h '#error the headers of the system came first'
mock_script /usr/bin/python3 :
echo '#include <cstdlib>' >uses.cpp
ok tool run -- pip install 'c++ -isystem "$CUDA_HOME/include" -E uses.cpp >/dev/null && ls "$CUDA_HOME/include" "$CUDA_HOME/bin"'
said cuda.h ptxas
never_said python3
never_said stdlib.h
