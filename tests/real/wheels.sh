# NVIDIA's wheels bring cuda.h and no stub.
need_tools wheels-11 wheels-12 wheels-13
need ld.bfd ld.gold ld.lld g++
real_toolkit 12.9
for version in 11.8 12.4 13.0; do
    # Under the mock machine, no installed toolkit comes before the wheels.
    use_program cuda-driver-config "$BUILD/tests/cuda-driver-config"
    export MOCK_MACHINE="$M" VIRTUAL_ENV="$TOOLS/wheels-${version%.*}"
    unset CUDA_HOME
    value link_kind generated-stub
    options --require-header crt/host_config.h
    links $version
    for linker in bfd gold lld; do
        # shellcheck disable=SC2046 # as users write it
        ok cc -fuse-ld=$linker -DCUDA_API_PER_THREAD_DEFAULT_STREAM "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
        loads_real_driver ./program
    done
done
offer gcc
echo '__global__ void kernel(int *x) { *x = 1; }' >kernel.cu
full_path
# shellcheck disable=SC2046
ok tool run -- nvcc $(tool get nvcc_gencode --arch 8.0) -c kernel.cu
