# No fix is given that cannot reach the build or program of the log.
keep_reports
logged() { printf '%s\n' "$@" >log; }
has_no_fix() {
    explains "$1" false
    same "$FIX" ''
}
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100

# Nix and Julia bring their own toolkit and libraries, but not their own driver.
by_nix="error: builder for '/nix/store/0a-ops-1.0.drv' failed with exit code 1;"
logged "$by_nix" '> Could NOT find CUDAToolkit'
has_no_fix toolkit-not-found
logged "$by_nix" '> k.cu(4): error: identifier "__nv_fp8_e8m0" is undefined'
has_no_fix toolkit-too-old
logged "$by_nix" '> Building with CUDA' '> make: *** [all] Error 1'
exits 1 tool explain --json log
said '"findings": []'
for by_julia in ' @ Base.Libc.Libdl ./libdl.jl:117' 'in /home/me/.julia/artifacts/0a' 'in C:\me\.julia\artifacts\0a'; do
    logged 'libcublas.so.12: cannot open shared object file' "$by_julia"
    has_no_fix library-missing
done
logged 'ERROR: CUDA error: no CUDA-capable device is detected' ' @ CUDA ./libcuda.jl:30'
CUDA_VISIBLE_DEVICES=7 explains gpus-hidden true
same "$FIX" 'unset CUDA_VISIBLE_DEVICES'

# A crate is not sent to pip, and still gets a library that is here.
for message in 'Unable to dynamically load the "cublas" shared library' 'libcublas.so: cannot open shared object file' 'built without CUDA'; do
    logged "thread 'main' panicked at src/lib.rs:98:5:" "$message"
    ok tool explain log
    said Fix:
    never_said pip
done
logged 'target/debug/app: error while loading shared libraries: libcublas.so.12: cannot open shared object file'
explains library-missing true
never_said pip
mock_library /usr/local/cuda-12.4/lib64/libcublas.so.12 'int present;'
explains library-missing true
said LD_LIBRARY_PATH

# A log that was made under run is not sent to run. Its folders are those that run really gives.
logged 'Cannot find nvcc'
explains needs-settings true
folders=$(under_run LIBRARY_PATH)
for sign in '+ cuda-driver-config run -- make' "cc -L${folders%%:*} main.o"; do
    logged "$sign" 'Cannot find nvcc'
    has_no_fix toolkit-not-found
    logged "$sign" '/usr/bin/ld: cannot find -lcublas'
    has_no_fix library-missing
    logged "$sign" 'Building with CUDA' 'make: *** [all] Error 1'
    exits 1 tool explain --json log
    said '"findings": []'
done
logged "$sign" 'fatal error: curand.h: No such file'
explains header-missing true
assert test -n "$FIX"
logged "$sign" 'Processing /src/ops' 'nvcc -DTORCH_EXTENSION_NAME=ops -c ops.cu' "nvcc fatal : Unsupported gpu architecture 'compute_35'"
explains architecture-refused true
said 'Take 35 out'
