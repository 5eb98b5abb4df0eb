# A cause is confirmed where this machine shows it too, and then has the fix of doctor.
keep_reports
logged() { printf '%s\n' "$@" >log; }
same_fix_as_doctor() {
    local ours="$FIX"
    fix_is "$1" "$ours"
}
logged 'No CMAKE_CUDA_COMPILER could be found.'
explains toolkit-not-found true
mock_default_toolkit 11.7
explains needs-settings true
same_fix_as_doctor needs-settings
logged 'meson.build:1:0: ERROR: Could not find suitable CUDA compiler: "nvcc"'
explains needs-settings true
said 'but Meson did not'
never_said CMake
logged "FileNotFoundError: nvcc not found at '/gone/bin/nvcc'."
CUDA_HOME=/gone explains bad-variable true

logged "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
explains architecture-refused true
said 'first release of CUDA that knows 89 is 11.8'
mock_installed_driver 550.54.15 12.4 RTX4090
mock_toolkit /usr/local/cuda-12.4 12.4
explains gpu-too-new true
same_fix_as_doctor gpu-too-new

logged 'RuntimeError: FlashAttention is only supported on CUDA 12.0 and above.'
explains toolkit-too-old true
same "$(eval "$FIX" && nvcc --version | grep -o 'release [0-9.]*')" 'release 12.4'

# A toolkit of the very release that is demanded is not too old.
logged 'RuntimeError: FlashAttention is only supported on CUDA 11.7 and above.'
explains toolkit-too-old false

# A toolkit of the release that the project needs is chosen where one is here.
release_after_fix() { (eval "$FIX" && nvcc --version | grep -o 'release [0-9.]*'); }
logged 'Error: nvcc not found (CUDA 12.0 or newer is required)'
explains needs-settings true
same "$(release_after_fix)" 'release 12.4'
logged '/usr/include/c++/13/type_traits(9): error: expected a type'
explains host-compiler false
same "$(release_after_fix)" 'release 12.4'
logged 'The detected CUDA version (11.7) mismatches the version that was used to compile PyTorch (12.4).'
explains torch-mismatch false
same "$(release_after_fix)" 'release 12.4'
mock_toolkit /usr/local/cuda-13.0 13.0
export CUDA_HOME=$M/usr/local/cuda-13.0
logged "k.c:4:9: error: 'struct cudaDeviceProp' has no member named 'clockRate'"
explains toolkit-too-new true
same "$(release_after_fix)" 'release 12.4'
logged 'k.c:1:10: fatal error: nvToolsExt.h: No such file or directory'
explains toolkit-too-new true
said nvtx3/nvToolsExt.h
mock_remove /usr/local/cuda /usr/local/cuda-11.7
logged 'nvcc -gencode=arch=compute_'{50,61,86}',code=x -c k.cu' "nvcc fatal : Unsupported gpu architecture 'compute_50'"
explains architecture-refused true
same "$(release_after_fix)" 'release 12.4'
mock_remove /usr/local/cuda-12.4
explains architecture-refused true
said 'Take 50, 61 out of the architectures, and keep 86' -DCMAKE_CUDA_ARCHITECTURES
CUDAARCHS='50;86' explains architecture-refused true
same "$FIX" 'unset CUDAARCHS'
CUDAARCHS=86 explains architecture-refused true
said 'Take 50, 61'
logged 'nvcc -gencode=arch=compute_'{86,107,999}',code=x -c k.cu' "nvcc fatal : Unsupported gpu architecture 'compute_107'"
explains architecture-refused true
said 'install CUDA 13.4 or newer'
logged "nvcc fatal : Unsupported gpu architecture 'compute_"{35,9}"'"
explains architecture-refused true
said 'Take 35, 9 out'
logged 'Error: unsupported CUDA version 13.0'
explains toolkit-too-new true
said 'runfile of CUDA 12.4'
mock_script /opt/bin/cmake 'echo cmake version 3.25.1'
logged 'Target "x" requires the language dialect "CUDA20"'
PATH=$M/opt/bin:$PATH explains build-tool-too-old true
said 3.25.2
unset CUDA_HOME

new_machine dropped
mock_driver "$LIB" 595.45.04 13.2
mock_card GTX1050
for message in "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver." 'RuntimeError: No CUDA GPUs are available'; do
    logged "$message"
    explains driver-dropped-gpu true
    said 580
done
logged 'Failed to initialize NVML: Unknown Error'
mock_empty_file /.dockerenv
explains probe-failed false
said 'Restart the container'
logged 'k.cu(4): error: identifier "cudaThreadSynchronize" is undefined'
explains toolkit-too-new false

# Neither nvcc nor the driver is started for a missing header.
new_machine conda
mock_toolkit "$ENV" 12.4 conda-forge
mock_conda "$ENV"
logged 'a.cu:1:10: fatal error: curand.h: No such file or directory' 'b.cu:1:10: fatal error: cufft.h: No such file or directory'
explains header-missing true
said 'libcurand-dev libcufft-dev'
refute test -e "$M/calls"
logged 'a.cu:1:10: fatal error: '{cusolverRf,nppcore,nvblas,cublas_utils}'.h: No such file or directory'
explains header-missing true
said 'libcusolver-dev libnpp-dev libcublas-dev'
never_said cublas_utils
logged '/usr/bin/ld: cannot find -lcurand'
explains library-missing true
said libcurand-dev

mock_installed_driver 550.54.15 12.4 A100
logged 'RuntimeError: No CUDA GPUs are available'
explains no-gpu false
never_said A100
CUDA_VISIBLE_DEVICES=7 explains gpus-hidden true
refute grep -qs -e ' -c ' "$M/calls"

# A machine with no toolkit.
new_machine bare
unset CONDA_PREFIX
while IFS='|' read -r code confirmed message; do
    logged "$message"
    explains "$code" "$confirmed"
done <<'END'
header-missing|true|fatal error: cuda_fp4.h: No such file
toolkit-too-new|false|fatal error: nvToolsExt.h: No such file
library-missing|true|cannot find -lcublas
architecture-refused|false|Unsupported gpu architecture 'compute_35'
stale-build-folder|false|No rule to make target '/gone/libcudart.so'
no-gpu|true|Unsupported gpu architecture 'native'
host-compiler|false|/usr/include/c++/14/type_traits(9): error: expected a type
no-driver|true|Found no NVIDIA driver on your system
END

# CMake does not say whether it or nvcc is too old for a standard. The log may.
dialect='Target "x" requires the language dialect "CUDA20"'
mock_script /opt/bin/cmake 'echo cmake version 4.1.0'
logged "$dialect"
PATH=$M/opt/bin:$PATH explains build-tool-too-old false
said 'CUDA before 12.0'
logged "$dialect" 'CMake Error at /usr/share/cmake-3.28/Modules/CMakeTestCUDACompiler.cmake:59 (try_compile):'
explains toolkit-too-old false
logged '-- The CUDA compiler identification is NVIDIA 11.8.89' "$dialect"
explains toolkit-too-old false

# The toolkit has the library, or another one has the compiler.
mock_default_toolkit 12.4
mock_stub /usr/local/cuda-12.4/lib64/libcurand.so
mock_empty_file /usr/local/cuda-12.4/lib64/libcudadevrt.a
logged 'cannot find -lcurand' 'cannot find -lcudadevrt'
explains library-missing true
said 'has what it needs'
(eval "$FIX" && explains library-missing false)
logged "No rule to make target '$M/usr/local/cuda-12.4/lib64/libcurand.so'"
explains stale-build-folder false
logged "Unsupported gpu architecture 'native'"
options --portable
explains no-gpu false
options
mock_toolkit /usr/local/cuda-12.1 12.1
mock_remove /usr/local/cuda-12.4/bin/nvcc
logged "Unsupported gpu architecture 'compute_80'"
explains architecture-refused false
logged 'Cannot find nvcc'
explains needs-settings true
same "$(release_after_fix)" 'release 12.1'
mock_nvcc /usr/local/cuda-12.4 12.4
nvcc_fails /usr/local/cuda-12.4 'error: #error -- unsupported GNU version!'
logged 'unsupported GNU version!'
explains host-compiler true
mock_script /opt/bin/cmake 'echo cmake version 4.1.0'
logged 'Target "x" requires the language dialect "CUDA20"'
PATH=$M/opt/bin:$PATH explains build-tool-too-old false

mock_script /opt/bin/cmake 'exit 1'
PATH=$M/opt/bin:$PATH explains build-tool-too-old false
rm bin/cmake
explains build-tool-too-old false
mock_installed_driver 470.42.01 11.4 A100
logged 'CUDA driver version is insufficient for CUDA runtime version'
explains driver-too-old true

# Libraries that are here.
mock_library /opt/lib/libcublas.so.12 'int present;' -Wl,-soname,libcublas.so.12
logged 'libcublas.so.12: cannot open shared object file'
LD_LIBRARY_PATH=$M/opt/lib explains library-missing false
mock_empty_file /opt/lib/libcublas.so.12
LD_LIBRARY_PATH=$M/opt/lib explains library-missing true
said damaged
mock_torch_build 11.8
mock_empty_file "$SITE/empty.so"
mock_library "$SITE/sound.so" 'int PyInit_sound(void) { return 0; }'
mock_library /away/libgone.so 'int present;'
mock_library "$SITE/needy.so" 'int PyInit_needy;' "$M/away/libgone.so"
for module in empty sound needy; do
    logged "ImportError: $M$SITE/$module.so: undefined symbol: _ZN3c105ErrorC2Ev"
    explains symbol-missing false
done
mock_library "$SITE/fastops/ops.so" 'int _ZN3c105ErrorC2Ev(void); int PyInit_ops(void) { return _ZN3c105ErrorC2Ev(); }'
mock_file "$SITE/fast_ops-1.0.dist-info/RECORD" fastops/ops.so,,
logged "ImportError: $M$SITE/fastops/ops.so: undefined symbol: _ZN3c105ErrorC2Ev"
explains symbol-missing true
said '--no-binary fast'
logged 'The detected CUDA version (12.4) mismatches the version that was used to compile PyTorch (11.8).'
explains torch-mismatch true
mock_library /old/libcudnn.so.9 'void older(void) {}'
mock_library "$SITE/nvidia/cudnn/lib/libcudnn.so.9" 'void newer(void) {}'
mock_library "$SITE/torch/lib/libtorch_cuda.so" 'void newer(void); void start(void) { newer(); }' \
    "$M$SITE/nvidia/cudnn/lib/libcudnn.so.9" -Wl,--enable-new-dtags,-rpath,'$ORIGIN/../../nvidia/cudnn/lib'
logged 'cuDNN version incompatibility: PyTorch was compiled against (9, 8, 0)'
LD_LIBRARY_PATH=$M/old explains library-mismatch true
mock_conda "$ENV"
echo 'GLIBCXX_3.4.29 { global: present; };' >versions
mock_library "$ENV/lib/libstdc++.so.6" 'int present;' -Wl,--version-script=versions
logged "libstdc++.so.6: version \`GLIBCXX_3.4.30' not found"
explains symbol-missing true
logged "libstdc++.so.6: version \`GLIBCXX_3.4.29' not found"
explains symbol-missing false
unset VIRTUAL_ENV

# A suffix came later than its number, or never.
new_machine suffixes
unset CONDA_PREFIX
mock_default_toolkit 12.8
logged 'nvcc -gencode=arch=compute_'{90,100f,120,121}',code=x -c k.cu' "nvcc fatal   : Unsupported gpu architecture 'sm_100f'"
explains architecture-refused true
said 'knows 100f is 12.9' 'Take 100f, 121 out' 'keep 90;120' 'install CUDA 12.9 or newer'
logged "nvcc fatal   : Unsupported gpu architecture 'sm_101f'"
explains architecture-refused true
said 'install CUDA 12.9 or newer'
logged "nvcc fatal   : Unsupported gpu architecture 'sm_80a'"
explains architecture-refused true
never_said 'install CUDA'

# A distribution's toolkit is on every compiler's path already.
new_machine debian
unset CONDA_PREFIX
mock_toolkit /usr 12.4 debian
logged 'fatal error: cuda.h: No such file'
explains header-missing false

# Where the fix lasts, `run` is not offered beside it.
mock_kernel 550.54.15 A100
mock_driver /opt/driver 550.54.15 12.4
mock_script /sbin/ldconfig ''
logged 'AssertionError: libcuda.so cannot found!'
LD_LIBRARY_PATH=$M/opt/driver ok tool explain log
said '[driver-not-in-cache]' ld.so.conf.d
never_said 'for one command'

# The page's messages are known, each under a code that it links to, and no code is left out.
new_machine healthy
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
unset CONDA_PREFIX
on_path /usr/local/cuda/bin
options --probe never
sed -n '/^| You saw/,/^$/p' "$SOURCE/docs/troubleshooting.md" | tail -n +3 | grep . >rows
while IFS='|' read -r _ messages links; do
    while read -r message; do
        logged 'pip-build-env-x' "$message"
        code=$(causes_in log)
        assert grep -qF "(#${code%:*})" <<<"$links for $message"
    done < <(grep -o '`[^`]*`' <<<"$messages" | tr -d '`')
done <rows
for code in $("$BUILD/tests/rows" causes); do assert grep -qF "(#$code)" rows; done
