# Launches real kernels, and holds the answers of doctor, get and inspect against what happened.
# To send in the result: ctest --test-dir build -L gpu --verbose
offer nvidia-smi || skip "needs an NVIDIA GPU"
need g++
nvidia-smi -L 2>/dev/null | grep -q '^GPU' || skip "needs an NVIDIA GPU"
real_machine
rm bin/cc
PATH=$PATH:$HOST_PATH
export CUDA_DEVICE_ORDER=PCI_BUS_ID
[ -z "$HOST_LIBRARY_PATH" ] || export LD_LIBRARY_PATH="$HOST_LIBRARY_PATH"
nvcc=$(cuda-driver-config get nvcc --require nvcc 2>/dev/null) || skip "needs an NVIDIA GPU and an nvcc"
cuda-driver-config doctor --share || true

answer() { sed -n "/\"verdicts\"/s/.*\"$1\": \"\([a-z]*\)\".*/\1/p" "$WORK/stdout"; }
# Sets HAPPENED to yes or no.
launch() {
    ok cuda-driver-config run -- "$nvcc" "$@" "$SOURCE/examples/cuda-cmake/hello.cu" -o program
    HAPPENED=no
    if ./program 2>&1 | grep -q 'Hello from the GPU'; then HAPPENED=yes; fi
}

# shellcheck disable=SC2046 # a list of flags
launch $(cuda-driver-config get nvcc_gencode)
cuda-driver-config json --probe always >"$WORK/stdout"
same "$(answer compile) $(answer link)" 'yes yes'
same "$(answer run)" $HAPPENED "doctor's answer"

# The driver's own calls launch a kernel through --link lazy, wherever they do so when linked as usual.
# shellcheck disable=SC2046 # a list of flags
ok cuda-driver-config run -- "$nvcc" $(cuda-driver-config get nvcc_gencode) --fatbin "$SOURCE/examples/kernel/square.cu" -o square.fatbin
for kind in auto lazy; do
    ok cuda-driver-config run --link $kind -- cc -DFATBIN='"square.fatbin"' "$SOURCE/examples/kernel/launch.c" -lcuda -o launch-$kind
done
ok readelf -d launch-lazy
never_said libcuda.so
if [ $HAPPENED = yes ]; then
    prints 'Squares: 1 4 9 16' ./launch-auto
    prints 'Squares: 1 4 9 16' ./launch-lazy
fi

# With several kinds of GPU, inspect speaks of all, and the program runs on the first.
[ "$(nvidia-smi --query-gpu=name --format=csv,noheader | sort -u | wc -l)" = 1 ] || return 0
for number in $("$nvcc" --list-gpu-arch | sed 's/compute_//'); do
    for code in sm compute; do
        launch -gencode "arch=compute_$number,code=${code}_$number"
        cuda-driver-config inspect --json program >"$WORK/stdout" || true
        echo "${code}_$number: ran $HAPPENED, inspect $(answer run)"
        same "$(answer run)" $HAPPENED "inspect's answer for ${code}_$number"
    done
done
