# The whole chain, by the commands of docs/consumers/conda.md: the program's package, the description's, and the example
# library's by rattler-build and by conda-build. Its users then build against it, with no program.
need_tools recipes cuda-12.1
need_conda
need_sandbox
real_toolkit 12.9
clone_source
cp -R "$SOURCE/examples" clone
full_path
! ldconfig -p | grep -q 'libcuda[.]so[.]1 ' || skip 'needs a machine with no NVIDIA driver'
export RATTLER_CACHE_DIR="$TOOLS/rattler"

# The machine has another CUDA in /usr/local, with a description, where every search would find it.
on_machine() { bwrap --dev-bind / / --bind "$WORK/local" /usr/local env -u CUDA_HOME "$@"; }
mkdir -p local/include
ln -s "$TOOLS/cuda-12.1" local/cuda
ln -s "$TOOLS"/cuda-12.1/targets/*/include/cuda.h local/include/
ok on_machine cuda-driver-config generate --prefix /usr/local
prints 12.1 on_machine pkg-config --modversion cuda-driver
rm "$WORK/bin/cuda-driver-config"

sed -n '/^```bash$/,/^```$/ { /^```/d; p; }' "$SOURCE/docs/consumers/conda.md" >printed.sh
ok on_machine env -C clone PATH="$PATH:$TOOLS/recipes/bin" bash -ex "$WORK/printed.sh"
# Each tool has run the example's test.
same "$(cat stdout stderr | grep -c 'Compiled with cuda.h 12090, and the library with 12090')" 2
same "$(cat stdout stderr | grep -c 'No CUDA device (error 34)')" 2

# create NAME PACKAGE...
create() {
    micromamba create -p "$WORK/$1" --override-channels -c "$HOME/by-$builder" -c "$HOME/channel" -c conda-forge "${@:2}"
}
in_environment() { on_machine micromamba run -p "$WORK/$1" "${@:2}"; }
names_no_builder() { refute grep -aF -e "$HOME/" -e "$TOOLS" -e /usr/local/cuda "$@"; }
names_no_stub() { refute grep -a -e stubs -e lib/cuda-driver "$@"; }

# Both libraries were built with 12.9. One is used with that release, and one with a later.
for pair in conda:12.9 rattler:13.2; do
    builder=${pair%:*} release=${pair#*:}
    export CONDA_OVERRIDE_CUDA=13.2

    # Those who only run it need a driver, and can have any CUDA.
    CONDA_OVERRIDE_CUDA='' fails create "refused-$builder" libdevices
    said __cuda
    ok create "run-$builder" libdevices cuda-cudart=13.2
    refute test -e "run-$builder/lib/pkgconfig/cuda-driver.pc"

    dev=$WORK/dev-$builder
    ok create "dev-$builder" libdevices-dev "cuda-version=$release" cmake pkg-config
    fails in_environment "dev-$builder" sh -c 'command -v cuda-driver-config'
    library=("$dev"/{lib/libdevices.so,lib/pkgconfig/devices.pc,lib/cmake/Devices/*})
    names_no_builder "${library[@]}"
    names_no_stub "${library[@]}"
    assert text_matches "$(runpath "$dev/lib/libdevices.so")" '^[$]ORIGIN/?[.]?$'
    names_no_builder -r "$dev"/lib/{cuda-driver,cmake/CUDADriver,pkgconfig/cuda.pc,pkgconfig/cuda-driver.pc}

    consumer=$WORK/clone/examples/library/consumer
    ok in_environment "dev-$builder" sh -c \
        "cc $consumer/first-device.c \$(pkg-config --cflags --libs devices) -Wl,-rpath,$dev/lib -o by-pkg-config"
    ok in_environment "dev-$builder" sh -c "cmake -S $consumer -B cmake-$builder && cmake --build cmake-$builder"
    for program in ./by-pkg-config "cmake-$builder/first-device"; do
        same "$(runpath "$program")" "$dev/lib"
        names_no_builder "$program"
        names_no_stub "$program"
        exits 127 on_machine "$program"
        said libcuda.so.1
        ok env LD_LIBRARY_PATH="$WORK/run-$builder/lib:$REAL_DRIVER" "$program"
        said "Compiled with cuda.h $(number "$release"), and the library with 12090"
        never_said 'error 34'
    done

    # A program that calls only the library links too, though its linker drops -lcuda.
    echo 'int devices_cuda_version(void); int main(void) { return devices_cuda_version(); }' >indirect.c
    ok in_environment "dev-$builder" sh -c 'cc indirect.c -Wl,--as-needed $(pkg-config --libs devices) -o indirect'
done

# With the program beside it, the description is not stale, and CMake gets what the package does not cover.
ok micromamba install -p "$dev" --override-channels -c "$HOME/channel" -c conda-forge --no-deps cuda-driver-config
prints 13.2 in_environment "dev-$builder" cuda-driver-config get version --from "$dev"
ok in_environment "dev-$builder" cmake -S "$consumer" -B lazy -DCUDADriver_OPTIONS=--link=lazy
said '(CUDA 13.2, lazy)'

options --link stub
installation_works "$dev/bin/cuda-driver-config"
