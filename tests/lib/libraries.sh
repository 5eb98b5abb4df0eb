# Words to link and start a program with each library of a real toolkit. The programs are in tests/libraries.
# Each exits 0 only if its library has the version of its header.
. "$SOURCE/tests/lib/toolkits.sh"
need_tools compat-13.2 cmake-3.16 cmake-newest pkgconf-2 pkg-config-0.29
need_sandbox
real_machine
rm "$WORK/bin/cc"
full_path

# As CMake names them.
SMALL_LIBRARIES='cudart cudart_static nvml nvrtc nvJitLink cupti'
ALL_LIBRARIES="$SMALL_LIBRARIES cublas cufft curand cusolver cusparse"

# describe VARIABLE ROOT OPTION...: writes $P, of the toolkit in ROOT. Later commands get no variable.
describe() {
    ROOT=$2 P=$WORK/prefix-${2##*/}
    [[ $ROOT != "$TOOLS"/* ]] || need_tools "${ROOT##*/}"
    ok without_system_cuda env "$1=$ROOT" cuda-driver-config generate --prefix "$P" --link stub "${@:3}"
}

# flags ARGUMENT...: pkg-config's answer, from $P alone.
flags() { PKG_CONFIG_LIBDIR=$P/lib/pkgconfig pkg-config "$@"; }

# starts FILE [VARIABLE=VALUE]: sets LOADED to the files of NVIDIA's that it loaded, with links resolved.
starts() {
    ok without_system_cuda env -i LD_DEBUG=libs "${@:2}" "$1"
    LOADED=$(sed -n 's,.*calling init: \(.*/lib\(cu\|nv\)[^/]*\)$,\1,p' "$WORK/stderr" | xargs -r readlink -f)
}

# loads_from_toolkit FILE COMPONENT: it starts with no variable, and all of NVIDIA's files come from ROOT.
loads_from_toolkit() {
    local file
    starts "$1"
    if [ "$2" = cudart_static ]; then
        same "$LOADED" ''
        return
    fi
    assert text_has "$LOADED" "/lib$2.so."
    for file in $LOADED; do assert text_has "$file" "$ROOT/"; done
}

# NVML comes with the driver. The program must find no stub, and start where there is a library.
takes_nvml_from_driver() {
    ok without_system_cuda env -i ldd "$1"
    said 'libnvidia-ml.so.1 =>'
    never_said "libnvidia-ml.so.1 => $WORK"
    never_said "libnvidia-ml.so.1 => $TOOLS"
    mkdir -p "$WORK/driver"
    echo 'int nvmlInit_v2(void) { return 1234; }' | gcc -shared -fPIC -xc - -o "$WORK/driver/libnvidia-ml.so.1"
    starts "$1" "LD_LIBRARY_PATH=$WORK/driver"
    said 'nvmlInit gave 1234'
}

works_with() {
    holds_no_stub "$(runpath "$1")"
    refute text_has "$(runpath "$1")" stubs
    [ "$2" != cupti ] || starts "$1" HAS_DRIVER=yes "LD_LIBRARY_PATH=$TOOLS/compat-13.2/cuda-compat"
    if [ "$2" = nvml ]; then takes_nvml_from_driver "$1"; else loads_from_toolkit "$@"; fi
}

files_are_valid() {
    local program file
    for program in pkg-config "$TOOLS/pkgconf-2/bin/pkgconf" "$TOOLS/pkg-config-0.29/bin/pkg-config"; do
        for file in "$P"/lib/pkgconfig/*.pc; do
            prints '' "$program" --validate "$file"
            same "$("$program" --cflags --libs "$file" | one_line)" "$(flags --cflags --libs "$file" | one_line)" "$program"
        done
    done
}

links_by_pkg_config() {
    local component name package release
    release=$(flags --modversion cuda-driver)
    for component; do
        name=${component,,}
        package=${name/nvml/nvidia-ml}
        same "$(flags --cflags --libs "$package-$release")" "$(flags --cflags --libs "$package")"
        # shellcheck disable=SC2046 # as users write it
        builds_alone gcc "$SOURCE/tests/libraries/${name%_static}.c" $(flags --cflags --libs "$package") -o "$WORK/$name"
        works_with "$WORK/$name" "$component"
    done
}

links_by_cmake() {
    local cmake component IFS=' '
    local components="$*"
    for cmake in "$TOOLS/cmake-3.16/bin/cmake" "$CMAKE" "$TOOLS/cmake-newest/bin/cmake"; do
        rm -rf "$WORK/built" "$WORK/installed"
        builds_alone "$cmake" -S "$SOURCE/tests/libraries" -B "$WORK/built" -DCMAKE_PREFIX_PATH="$P" \
            -DCMAKE_INSTALL_PREFIX="$WORK/installed" -DCOMPONENTS="${components// /;}"
        builds_alone "$cmake" --build "$WORK/built" --target install
        for component; do
            works_with "$WORK/built/${component,,}" "$component"
            works_with "$WORK/installed/bin/${component,,}" "$component"
        done
    done
}

# libraries_work LIST
libraries_work() {
    files_are_valid
    # shellcheck disable=SC2086 # a list of names
    links_by_pkg_config $1
    # shellcheck disable=SC2086
    links_by_cmake $1
}

# CMake's own module, which 3.16 does not have.
cudatoolkit_works_without_nvcc() {
    local cmake name
    same "$(flags --variable=nvcc cuda-driver)" ''
    for cmake in "$CMAKE" "$TOOLS/cmake-newest/bin/cmake"; do
        project theirs 'find_package(CUDADriver REQUIRED)' 'cudadriver_use_toolkit()' 'find_package(CUDAToolkit REQUIRED)' \
            'foreach(name cudart nvrtc)' "add_executable(\${name} \"$SOURCE/tests/libraries/\${name}.c\")" \
            'target_link_libraries(${name} CUDA::${name})' 'endforeach()'
        builds_alone "$cmake" -S "$WORK/theirs" -B "$WORK/theirs-build" -DCMAKE_PREFIX_PATH="$P"
        said "(found version \"$(flags --modversion cuda-driver)."
        builds_alone "$cmake" --build "$WORK/theirs-build"
        for name in cudart nvrtc; do loads_from_toolkit "$WORK/theirs-build/$name" $name; done
    done
}

# move_cupti_to_extras ROOT: where NVIDIA's runfile has it.
move_cupti_to_extras() {
    mkdir -p "$1"/extras/CUPTI/{include,lib64}
    mv "$1"/include/{cupti*,generated_*,nvperf_*} "$1/extras/CUPTI/include"
    mv "$1"/lib64/lib{cupti,nvperf_}* "$1/extras/CUPTI/lib64"
}
