# Words for tests on real packages, which tests/install-tools puts in $TOOLS.

need_tools() {
    local name
    for name; do
        [ -e "$TOOLS/$name/.complete" ] || skip "needs $name, from tests/install-tools"
    done
}

# From here on the program is the real one, and sees the real machine.
real_machine() {
    unset MOCK_MACHINE
    offer gcc || true
    ln -sf "$BUILD/cuda-driver-config" "$WORK/bin/"
}

# use_program NAME PATH
use_program() { ln -sf "$2" "$WORK/bin/$1"; }

# A conda toolkit, and NVIDIA's real driver library in $REAL_DRIVER.
real_toolkit() {
    need_tools "cuda-$1" compat-12.9
    real_machine
    export CUDA_HOME="$TOOLS/cuda-$1"
    REAL_DRIVER=$TOOLS/compat-12.9/cuda-compat
}

# with_real_driver COMMAND...
with_real_driver() { LD_LIBRARY_PATH=$REAL_DRIVER "$@"; }

loads_real_driver() {
    ok with_real_driver "$1"
    said driver=12090
}

# Ordinary system programs, for third-party builds that expect them.
full_path() { PATH=$PATH:/usr/bin:/bin:/usr/sbin:/sbin; }

need_conda() {
    need_tools micromamba
    use_program micromamba "$TOOLS/micromamba/bin/micromamba"
    export MAMBA_ROOT_PREFIX="$TOOLS/mamba" CONDA_PKGS_DIRS="$TOOLS/mamba/pkgs" MAMBA_ALWAYS_YES=true
}

# As fix_works, for a fix that brings a compiler. The libraries that come with it take gigabytes, so they are left
# out here. The large tests install them.
compiler_fix_works() {
    fix_of "$1"
    FIX=$(sed -E 's/ (lib(cublas|cufft|curand|cusolver|cusparse)-dev|cuda-(nvrtc-dev|nvml-dev|nvtx[a-z-]*|profiler-api))(=[0-9.]*)?//g
        s/,(cublas|cufft|curand|cusolver|cusparse|nvrtc|nvml|nvtx|profiler)//g' <<<"$FIX")
    eval "$FIX" || fail "the fix failed: $FIX"
    ok tool json --probe always
    never_said "\"$1\""
}

need_cargo() {
    need cargo rustc rustdoc
    [ -d /usr/share/cargo/registry ] || skip "needs Debian's librust-pkg-config-dev"
    export RUSTUP_HOME="$HOST_HOME/.rustup" CARGO_HOME="$WORK/cargo"
    mkdir "$CARGO_HOME"
    printf '%s\n' '[source.crates-io]' 'replace-with = "debian"' '[source.debian]' \
        'directory = "/usr/share/cargo/registry"' >"$CARGO_HOME/config.toml"
}

# conda's Go would call conda's C compiler, and use no C unless it is told to.
need_go() {
    need_tools go
    use_program go "$TOOLS/go/bin/go"
    export CC=gcc CGO_ENABLED=1 GOTOOLCHAIN=local GOPROXY=off GOFLAGS=-buildvcs=false
}

need_sandbox() {
    need bwrap
    bwrap --ro-bind / / "$WORK/bin/sh" -c : 2>/dev/null || skip "needs user namespaces, for bwrap"
}

# A git repository of the source as it is now, committed or not, in $WORK/clone.
clone_source() {
    need git
    mkdir "$WORK/clone"
    (cd "$SOURCE" && cp -R CMakeLists.txt LICENSE README.md VERSION pyproject.toml cmake docs generator packaging pc ${HAS_TOOLS:+tools} "$WORK/clone")
    git -C "$WORK/clone" init -q -b main
    git -C "$WORK/clone" add .
    git -C "$WORK/clone" -c user.name=test -c user.email=test@example.invalid commit -qm source
}

# An installed copy of the program links a program, through pkg-config, with the real toolkit.
installation_works() {
    use_program cuda-driver-config "$1"
    prints "cuda-driver-config $(cat "$SOURCE/VERSION")" "$1" --version
    links 12.9
    loads_real_driver "$WORK/program"
}

# Whatever CUDA this machine has in /usr/local is out of the command's reach.
without_system_cuda() { bwrap --dev-bind / / --tmpfs /usr/local "$@"; }

# real_virtualenv NAME: a user who has nothing but this virtualenv, and the system's gcc.
real_virtualenv() {
    need_tools "$1" compat-13.2
    need_sandbox
    need g++
    real_machine
    rm "$WORK/bin/cc" "$WORK/bin/cmake"
    full_path
    export VIRTUAL_ENV="$TOOLS/$1" PATH="$TOOLS/$1/bin:$PATH" MAX_JOBS=1
    WHEELS=$(echo "$VIRTUAL_ENV"/lib/python3*/site-packages/nvidia)
    REAL_DRIVER=$TOOLS/compat-13.2/cuda-compat
}

build_under_run() { ok without_system_cuda cuda-driver-config run "$@"; }

# With "-Xlinker --trace" in LDFLAGS: the last command linked this libcudart, and no other.
linked_cudart() {
    same "$(cat "$WORK/stdout" "$WORK/stderr" | grep -o '^ */[^ ]*/libcudart[.]so[.0-9]*$' | xargs readlink -f | sort -u)" "$(readlink -f "$1")"
}

# imports MODULE: from ./site, with no settings and an emptied cache.
imports() {
    rm -rf "$HOME/.cache"
    ok without_system_cuda env -i PYTHONPATH=site "$VIRTUAL_ENV/bin/python" -c "import torch, $1"
}

# source_of PACKAGE==VERSION OPTION...: unpacks its source archive into ./source.
source_of() {
    local package="$1"
    shift
    build_under_run "$@" -- pip download --no-deps --no-build-isolation --no-binary :all: "$package"
    mkdir source
    tar xzf ./*.tar.gz -C source --strip-components=1
}

compiles_cub() {
    printf '%s\n' '#include <cuda_fp16.h>' '#include <cub/block/block_reduce.cuh>' \
        '__global__ void sum(float *x) { *x = cub::BlockReduce<float, 32>().Sum(__half2float(__half(*x))); }' >cub.cu
    ok tool run -- nvcc -c cub.cu
}

# CUDA 13's refuses some files of CUDA 12.
real_cuobjdump() {
    "$(echo "$TOOLS"/cuobjdump/lib/python3*/site-packages/nvidia/cu13/bin/cuobjdump)" "$@" || "$TOOLS/cuobjdump-12/bin/cuobjdump" "$@"
}

# It prints the suffix "a", and not "f". It also gives an "a" to some of cuBLAS 11's code for 5.0 to
# 6.1, though no such target exists.
agrees_with_cuobjdump() {
    local kind ours
    ours=$(cuda-driver-config inspect --json --arch 8.0 "$1" || true)
    for kind in elf:machine_code ptx:ptx; do
        same "$(sed -n "s/.*\"${kind#*:}\": \[\([^]]*\)\].*/\1/p" <<<"$ours" | tr -d '".f ' | tr , '\n' | sort -u | one_line)" \
            "$(real_cuobjdump "-l${kind%:*}" "$1" 2>/dev/null |
                sed -n 's/.*[.]sm_\([0-9]*a\{0,1\}\)f\{0,1\}[.].*/\1/p' | sed 's/^\([1-8][0-9]\)a/\1/' | sort -u | one_line)" "$kind of $1"
    done
}

# block_of PAGE LANGUAGE NUMBER: one of its blocks of code, counted from 1 among those of that language.
block_of() { awk -v start='```'"$2" -v wanted="$3" '/^```/ { inside = $0 == start && ++seen == wanted; next } inside' "$SOURCE/$1"; }

# follows PAGE [WRAPPER...]: runs its sh blocks as they are printed, in one shell, except the tests themselves.
follows() {
    sed -n '/^```sh$/,/^```$/ { /^```/d; /--preset test$/d; p; }' "$SOURCE/$1" >"$WORK/printed.sh"
    assert test -s "$WORK/printed.sh"
    ok "${@:2}" bash -ex "$WORK/printed.sh"
}
