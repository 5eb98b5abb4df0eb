# What the assembled toolkit holds.
mock_toolkit "$ENV" 12.4 conda-forge
mock_remove "$ENV/targets/$TARGET/include/cusparse.h"
mock_empty_file "$ENV/include/zlib.h"
mock_script "$ENV/bin/python" :
mock_conda "$ENV"
home=$(under_run CUDA_HOME)
for variable in CUDA_PATH CUDA_ROOT CUDAToolkit_ROOT; do same "$(under_run $variable)" "$home"; done
same "$(under_run CUDACXX)" "$home/bin/nvcc"
prints "$home/bin/nvcc" tool run -- sh -c 'command -v nvcc'
value toolkit_root "$M$ENV"
prints "$M$ENV" env CUDA_HOME="$home" CONDA_PREFIX= cuda-driver-config get toolkit_root
reaches lib64/stubs/libcuda.so "$ENV/targets/$TARGET/lib/stubs/libcuda.so"
reaches include/zlib.h "$ENV/include/zlib.h"
reaches "targets/$TARGET/include/cuda.h" "$ENV/targets/$TARGET/include/cuda.h"
lacks bin/python
holds_no_stub "$home/lib:$(tool get runpath)"

# A folder in which somebody has put a stub stays out of the RUNPATH.
value runpath "$M$ENV/targets/$TARGET/lib"
mock_link "$ENV/targets/$TARGET/lib/libcuda.so.1" stubs/libcuda.so
value runpath ''
mock_remove "$ENV/targets/$TARGET/lib/libcuda.so.1"
