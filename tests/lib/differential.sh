# Words to build a project of tests/projects twice, by hand and under run, and to compare the two.
need strace ldd cksum readlink
strace -o /dev/null sh -c : 2>/dev/null || skip "needs permission to trace a child"
export ASAN_OPTIONS=detect_leaks=0 # the leak checker cannot run under strace
[[ $COMPILER != *musl* ]] || skip 'needs a compiler that reads LIBRARY_PATH, as musl-gcc does not'

# A command that both builds and their programs run inside, such as a sandbox.
AROUND=()

# The toolkits. Each sets BY_HAND to a folder as a user would link it together, and FOUND_BY to the
# variable that leads this program to the same files.

# Each toolkit gets a library with the name of the project's own.
add_namesake() {
    mkdir -p "$1"
    gcc -shared -fPIC -xc /dev/null -Wl,-soname,libnccl.so.2 -o "$1/libnccl.so.2"
}

# link_by_hand PROGRAMS FILES
link_by_hand() {
    BY_HAND=$WORK/by-hand
    rm -rf "$BY_HAND" runtime-alone for-nvcc
    mkdir "$BY_HAND" runtime-alone
    ln -s "$1/bin" "$2/include" "$BY_HAND"
    cp -Rs "$2/lib/" "$BY_HAND/lib64"
    ln -sf "$2"/lib/libcudart.so.1? "$BY_HAND/lib64/libcudart.so"
    cp -R "$BY_HAND/lib64" "$WORK/for-nvcc" # CMake drops a folder of LIBRARY_PATH from its paths
    ln -s "$2"/lib/libcudart.so.1? runtime-alone
}

copy_of() { [ -d "$2" ] || cp -al "$TOOLS/$1" "$2" 2>/dev/null || cp -af "$TOOLS/$1/." "$2"; }

real_toolkits() {
    need g++
    real_machine
    need_sandbox
    rm -f "$WORK/bin/cc"
    full_path
    AROUND=(bwrap --dev-bind / / --tmpfs /usr/local)
}

on_mock_wheels() {
    local root=$M$SITE/nvidia/cu13 runtime='int cudaRuntimeGetVersion(int *version) { return *version = 13000; }'
    full_path
    mock_venv
    mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
    mock_library "$SITE/nvidia/cu13/lib/libcudart.so.13" "$runtime"
    cc -c -fPIC -xc - -o runtime.o <<<"$runtime"
    ar rc "$root/lib/libcudart_static.a" runtime.o
    add_namesake "$root/lib"
    link_by_hand "$root" "$root"
    FOUND_BY=VIRTUAL_ENV=$VIRTUAL_ENV
}

# With as much of a PyTorch as makes run stand in front of an extension's compilers.
on_wheels() {
    need_tools wheels-13
    copy_of wheels-13 venv
    local site
    site=$(echo "$WORK"/venv/lib/python3*/site-packages)
    add_namesake "$site/nvidia/cu13/lib"
    mkdir -p "$site/torch/include/ATen"
    echo "cuda = '13.0'" >"$site/torch/version.py"
    echo '#error C++20 or later compatible compiler is required to use ATen.' >"$site/torch/include/ATen/ATen.h"
    link_by_hand "$site/nvidia/cu13" "$site/nvidia/cu13"
    FOUND_BY=VIRTUAL_ENV=$WORK/venv
}

on_conda() {
    need_tools cuda-12.9
    copy_of cuda-12.9 conda
    add_namesake conda/lib
    add_namesake "conda/targets/$TARGET/lib"
    link_by_hand "$WORK/conda" "$WORK/conda/targets/$TARGET"
    FOUND_BY=CONDA_PREFIX=$WORK/conda
}

on_installer() {
    . "$SOURCE/tests/lib/toolkits.sh"
    install_like_nvidia "$WORK/installer"
    link_by_hand "$WORK/installer" "$WORK/installer/targets/$TARGET"
    FOUND_BY=CUDA_HOME=$WORK/installer
}

# with_compiler gcc|clang|conda-gcc|conda-clang [FLAG]
with_compiler() {
    local conda=bin/$PROCESSOR-conda-linux-gnu
    case $1 in
    gcc) CC=gcc CXX=g++ ;;
    clang) need clang clang++ && CC=clang CXX=clang++ ;;
    conda-gcc) need_tools conda-compilers && CC=$TOOLS/conda-compilers/$conda-gcc CXX=$TOOLS/conda-compilers/$conda-g++ ;;
    conda-clang) need_tools conda-clang && CC=$TOOLS/conda-clang/$conda-clang CXX=$CC++ ;;
    esac
    export CC="$CC${2:+ $2}" CXX="$CXX${2:+ $2}"
}

# The two builds

# What each compiler proper was told, and which linkers ran. Paths differ between the two by design.
flags_in() {
    grep -E '^[0-9]+ +execve\("[^"]*/(cc1|cc1plus|cicc|[^"/]*clang[-+0-9]*)", .*(main|nccl|plain|module|version)[.](c|cpp|cu|cpp1[.]ii)"' "$1" |
        grep -v -e print-prog-name -e ENOENT -e '/lib/cuda-driver/env-[^"]*", \[' |
        while read -r call; do
            grep -oE '"(-+(std=|c\+\+|O|g|D|f|m|W[^l])[^"/]*|[^"]*(main|nccl|plain|module)[.]c(pp)?)"' <<<"$call" | one_line
            echo
        done | sort -u
    sed -En 's/^[0-9]+ +execve\("([^"]*[-/]ld([.][a-z]+)?)".*/\1/p' "$1" | grep -v /lib/cuda-driver/ | sort -u | xargs readlink -e | sort -u
}

# loaded_by FILE VARIABLE...: the project's libraries by their paths, and the others by their content.
loaded_by() {
    local name path
    "${AROUND[@]}" env -i "${@:2}" "$(command -v ldd)" "$1" | sed 's/ (0x.*//' | while read -r name _ path; do
        [[ $path == /* || $path == 'not found' ]] || continue
        case $path in "$WORK"/project/* | 'not found') echo "$name $path" ;; *) echo "$name $(cksum <"$path")" ;; esac
    done
}

# outcome NAME STEPS COMMAND...: builds afresh, with the command in front of each step.
outcome() {
    local name="$1" steps="$2" step file start=()
    shift 2
    rm -rf project "$name"
    mkdir "$name"
    cp -R source project
    : >"$name/trace"
    while read -r step; do
        (cd project && ok strace -f --seccomp-bpf -A -o "../$name/trace" -s 9999 -e trace=execve "$@" sh -c "$step" </dev/null)
    done <<<"$steps"
    flags_in "$name/trace" >"$name/flags"
    rm "$name/trace"
    # By hand, and with a toolkit that is used as it lies, the user leads the loader to the runtime.
    [[ $name == under-run && $FOUND_BY != CUDA_HOME=* ]] || start=("LD_LIBRARY_PATH=$WORK/runtime-alone")
    find project -type f -perm -u+x \( -name 'main*' -o -name 'plain*' \) ! -path '*/.libs/*' ! -path '*/deps/*' | sort >files
    while read -r file; do
        readelf -h "$file" >/dev/null 2>&1 || continue
        echo "$file $(runpath "$file")" >>"$name/paths"
        [[ $file != */unstarted/* ]] || continue
        echo "$file"
        loaded_by "$file" "${start[@]}"
        [[ $file == *.so ]] || "${AROUND[@]}" env -i "${start[@]}" "$file" || fail "$name: $file does not start"
    done <files >"$name/loading"
}

# The build's own entries keep their order, ours add no empty one, and a file with no shared library of
# CUDA's gets none. Where ours come first, CMake was going to take its own away.
paths_agree() {
    local file own ours
    while read -r file own && read -r _ ours <&3; do
        own=${own//"$BY_HAND"/CUDA_HOME}
        ours=$(sed -E "s#[^:]*(/toolkit-[0-9a-f]+|/installer)/lib64#CUDA_HOME/lib64#g" <<<"$ours")
        case $file in
        */plain*) same "$ours" "$own" "$file" ;;
        */build/main-alone) assert grep -qF -- "$own" <<<"$ours" ;;
        *) same "${ours:0:${#own}}" "$own" "$file" ;;
        esac
        [[ :$own: == *::* && $own ]] || [ -z "$ours" ] || refute grep :: <<<":$ours:"
    done <by-hand.out/paths 3<under-run/paths
}

# does_no_harm PROJECT STEP...: each step is a command of its own. Files of other build tools lie
# in the folder too, and must not be taken for a sign of anything.
does_no_harm() {
    local steps
    steps=$(printf '%s\n' "${@:2}")
    echo "$1 with $CC, $FOUND_BY" >&2
    rm -rf source
    cp -R "$SOURCE/tests/projects/$1" source
    cp "$SOURCE"/tests/projects/common/* "$SOURCE/tests/runtime/version.cu" source
    touch source/CMakeLists.txt source/meson.build
    outcome by-hand.out "$steps" "${AROUND[@]}" env CUDA_HOME="$BY_HAND" PATH="$BY_HAND/bin:$PATH" LIBRARY_PATH="$WORK/for-nvcc"
    outcome under-run "$steps" "${AROUND[@]}" env "$FOUND_BY" cuda-driver-config run --
    assert grep -q libcudart by-hand.out/loading
    assert grep -q '^"' by-hand.out/flags
    assert diff by-hand.out/flags under-run/flags
    assert diff by-hand.out/loading under-run/loading
    paths_agree
}

by_make() { does_no_harm make 'sh -c make'; }
by_cmake() { does_no_harm cmake 'cmake -B build -DCMAKE_INSTALL_PREFIX=out' 'cmake --build build --target install'; }
