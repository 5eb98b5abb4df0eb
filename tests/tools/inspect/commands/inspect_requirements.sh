# Which requirements bring a library to a wheel, and whether its files reach it.
keep_reports
. "$SOURCE/tests/lib/mock_wheels.sh"
prefer_unzip

# needs FILE LIBRARY FLAG...: a module of the wheel "pack".
needs() {
    mock_library "/runtime/$2" 'int nothing;'
    mock_library "/pack/$1.abi3.so" "int PyInit_${1##*/};" "$M/runtime/$2" "${@:3}"
}
# judged LEVEL REQUIREMENT...
judged() {
    wheel pack "${@:2}"
    inspects "library-missing:$1" -- dist/pack.whl
}

everywhere=-Wl,-rpath,$(printf '$ORIGIN/../nvidia/%s/lib:' cu13 cuda_runtime cublas cudnn cufft npp)'$ORIGIN'
while IFS='|' read -r level library requirement other; do
    needs pack/m "$library" "$everywhere"
    ABOUT="requires $requirement${other:+ and $other}" judged "$level" "$requirement" ${other:+"$other"}
done <<'END'
note|libcudart.so.13|nvidia-cuda-runtime
note|libcudart.so.13|NVIDIA_cuda.runtime (>=13.0, <14) ; platform_system == 'Linux'
note|libcudart.so.13|cuda-toolkit [nvcc, cudart] >=12
note|libcudart.so.12|cuda-toolkit[cudart]|cuda-toolkit<13
note|libcudart.so.11.0|nvidia-cuda-runtime-cu11
note|libcudart.so.13|nvidia-cuda-runtime; python_version < "3.12"|nvidia-cuda-runtime>=13.2; python_version >= "3.12"
note|libcudart.so.13|torch>=2.6
note|libcufft.so.11|nvidia-cufft-cu12
note|libcublasLt.so.13|nvidia-cudnn-cu13
note|libcublas.so.11|nvidia-cudnn-cu11
note|libcudnn.so.8|nvidia-cudnn-cu12~=8.9
error|libcudart.so.13|nvidia-cuda-runtime-cu12
error|libcudart.so.13|nvidia-cuda-runtime-cu13
error|libcudart.so.13|nvidia-cuda-runtime>=14
error|libcudart.so.13|cuda-toolkit
error|libcudart.so.13|cuda-toolkit[cublas]
error|libcudart.so.13|cuda-toolkit[cudart]==12.*
error|libcudart.so.12|cuda-toolkit[cudart]
error|libcudart.so.13|torch; extra == "test"
error|libcudart.so.13|torch==2.8.0
error|libcudart.so.13|nvidia-cuda-runtime; sys_platform == "win32"
error|libcudart.so.13|nvidia-cuda-runtime; python_version < "3.12"
error|libcudart.so.13|nvidia-cuda-runtime; (sys_platform == "linux"
error|libcudart.so|nvidia-cuda-runtime
error|libcufft.so.12|nvidia-cufft-cu12
error|libcudnn.so.8|nvidia-cudnn-cu12
error|libcudnn.so.9|cuda-toolkit[all]
error|libnppc.so.13|torch
warning|libtorch.so|torch-geometric
warning|libcudart.so.13|nvidia-cuda-nvcc
warning|libnvrtc.so.13|nvidia-cublas
warning|libnvperf_host.so|nvidia-cuda-cupti
warning|libgomp.so.1|torch
error|libnvrtc.so.12|nvidia-cublas
error|libgomp.so.1|nvidia-cublas-cu12|numpy
warning|libcudnn.so.9|nvidia-cudnn-cu14
warning|libcurand.so.10|cuda-toolkit[curand]>=14
warning|libcufft.so.13|nvidia-cufft
warning|libcudart.so.15|torch
END

# The wheel's tag says which Pythons a marker must hold for.
needs pack/m libcudart.so.13 "$everywhere"
wheel pack 'nvidia-cuda-runtime; python_version == "3.11"'
for row in 311:note 312:error; do
    cp dist/pack.whl "pack-1-cp${row%:*}-cp${row%:*}-linux_x86_64.whl"
    inspects "library-missing:${row#*:}" -- "pack-1-cp${row%:*}-cp${row%:*}-linux_x86_64.whl"
done

# The fix names the package, and the entry for the file's own place. Following it passes.
rm -r "$M/pack"
needs pack/inner/m libcublas.so.12
judged error
said nvidia-cublas-cu12 "-rpath,'\$ORIGIN/../../nvidia/cublas/lib'"
judged warning nvidia-cublas-cu12
said "-rpath,'\$ORIGIN/../../nvidia/cublas/lib'"
exits 1 tool inspect --strict dist/pack.whl
# A copy on this machine changes nothing.
LD_LIBRARY_PATH=$M/runtime inspects library-missing:warning -- dist/pack.whl
needs pack/inner/m libcublas.so.12 -Wl,-rpath,"$M/runtime"
wheel pack nvidia-cublas-cu12
inspects library-missing:warning builder-path:warning -- dist/pack.whl
said "patchelf --set-rpath '\$ORIGIN/../../nvidia/cublas/lib' FILE"
said 'add --portable'
needs pack/inner/m libcublas.so.12 -Wl,-rpath,'$ORIGIN/../../nvidia/cublas/lib'
judged note nvidia-cublas-cu12
ok tool inspect --strict dist/pack.whl
LD_LIBRARY_PATH=$M/runtime inspects -- dist/pack.whl

# A program is installed outside site-packages.
rm -r "$M/pack"
folder_for /pack/pack-1.data/scripts/tool
for row in 'warning|$ORIGIN/../../nvidia/cublas/lib' 'note|$ORIGIN/../lib/python3.11/site-packages/nvidia/cublas/lib'; do
    cc -nostdlib -pie -fPIC -xc - -xnone -Wl,--no-as-needed "$M/runtime/libcublas.so.12" -Wl,-rpath,"${row#*|}" \
        -Wl,--no-dynamic-linker -o "$M/pack/pack-1.data/scripts/tool" <<<'void _start(void) {}'
    judged "${row%|*}" nvidia-cublas-cu12
    [ "${row%|*}" = note ] || said '$ORIGIN/../lib/python3.N/site-packages/nvidia/cublas/lib'
done

# The signs of loading it first.
rm -r "$M/pack"
needs pack/m libcublas.so.13
judged note nvidia-cublas cuda-pathfinder
said '"load": "unknown"'
LD_LIBRARY_PATH=$M/runtime inspects library-missing:note -- dist/pack.whl
judged note torch
judged warning nvidia-cublas 'torch<2.9'
judged warning nvidia-cublas 'cuda-pathfinder; extra == "test"'
judged error cuda-pathfinder
for row in 'note|f"libcublas.so.{major}"' 'note|"libcublas.so.13"' 'warning|"libcublas.so.12"' 'warning|"libcublasLt.so.13"' 'warning|name'; do
    mock_file /pack/pack/__init__.py "ctypes.CDLL(${row#*|})"
    judged "${row%|*}" nvidia-cublas
done
mock_file /pack/pack/libraries.json '["libcublas.so.13"]'
judged note nvidia-cublas
mock_empty_file /pack/pack/__init__.py
judged warning nvidia-cublas

# A module for an extra, which the wheel imports without.
rm -r "$M/pack"
needs pack/blas libcublas.so.13
extra='nvidia-cublas; extra == "gpu"'
judged error "$extra" cuda-pathfinder
mock_library /pack/pack/core.abi3.so 'int PyInit_core;'
judged note "$extra" cuda-pathfinder
judged warning "$extra"
mock_file /pack/pack/__init__.py 'from . import core, blas'
judged error "$extra" cuda-pathfinder
mock_remove /pack/pack/blas.abi3.so
needs pack/collective libnccl.so.2
judged note cuda-pathfinder
judged warning

# PyTorch loads more than its own libraries, as an installed one shows.
rm -r "$M/pack"
needs pack/m libgomp.so.1
mock_venv
mock_library "$SITE/torch/lib/libgomp.so.1" 'int nothing;'
judged note torch
judged error numpy

# With the runtime not installed, what it cannot have is still looked for.
rm -r "$M/pack"
for row in '|cudaFree' 'symbol-missing:error|_Z6launchv' 'library-unlinked:error|curandGenerate'; do
    mock_library /pack/pack/m.abi3.so "void ${row#*|}(void), *used = ${row#*|};" "$M/runtime/libcudart.so.13" "$everywhere"
    wheel pack nvidia-cuda-runtime
    # shellcheck disable=SC2086 # no finding, or one
    inspects library-missing:note ${row%|*} -- dist/pack.whl
done
