#!/bin/sh
# Written by cuda-driver-config. It stands in front of the linker. A file that links a shared library
# of CUDA's gets that library's folder at the end of its run-time path.
#
# gcc starts it as collect2 or real-ld, and clang as ld.
runpath=@runpath@
rpath_link=@rpath_link@
lazy_folder=@lazy_folder@ # under --link lazy
product=@product@ # package or wheel, where the build is known to be Python's

# Sets `folder` for one of CUDA's libraries, and `in_site` to its place in site-packages, if any.
locate() {
    case $1 in
    # @libraries@
    *) return 1 ;;
    esac
}

name=${0##*/}
name=${name#as-}
case $0 in */package/"$name") product=package ;; esac
newline='
'

# What the command says. Each list has a newline before each item.

output='' search='' named='' files='' previous='' is_shared='' is_dynamic='' is_partial=''
has_rpath='' before_cmakes='' cmakes=''

# CMake ends a run-time path with a colon if it will replace that path when it installs. That matters
# only where no other entry follows.
read_rpath() {
    has_rpath=yes
    case $1 in
    *:) cmakes=$1 ;;
    *) before_cmakes=$before_cmakes$1: cmakes='' ;;
    esac
}

read_argument() {
    case $previous in
    -o | --output) output=$1 ;;
    -L) search=$search$newline$1 ;;
    -l) named=$named$newline$1 ;;
    -rpath | --rpath | -R) read_rpath "$1" ;;
    -plugin | -soname | -h | -rpath-link | -dynamic-linker) ;;
    *)
        case $1 in
        -shared | --shared | -Bshareable) is_shared=yes is_dynamic=yes ;;
        -dynamic-linker* | --dynamic-linker*) is_dynamic=yes ;;
        -r | --relocatable) is_partial=yes ;;
        -rpath=* | --rpath=*) read_rpath "${1#*=}" ;;
        -R?*) read_rpath "${1#-R}" ;;
        -L?*) search=$search$newline${1#-L} ;;
        -l?*) named=$named$newline${1#-l} ;;
        @*) read_response_file "${1#@}" ;;
        *.so | *.so.*) files=$files$newline$1 ;;
        esac
        ;;
    esac
    previous=$1
}

# xargs takes quotes and backslashes as linkers do.
read_response_file() {
    [ -f "$1" ] || return 0
    # shellcheck disable=SC2013 # split at newlines alone
    for word in $(xargs printf '%s\n' <"$1"); do read_argument "$word"; done
}

# Adds the shared library that -lNAME finds to `files`.
find_named() {
    case $1 in
    :*) set -- "${1#:}" ;;
    *) set -- "lib$1.so" "lib$1.a" ;;
    esac
    for place in $search; do
        for file; do
            [ -e "$place/$file" ] || continue
            case $file in *.a) ;; *) files=$files$newline$place/$file ;; esac
            return
        done
    done
}

# The run-time path

folders='' relative='' absolute='' others='' cmake_misses_one=''

# A build may link its own library of the same name, or another toolkit's.
is_cudas() {
    locate "$library" || return 1
    set +f
    set -- "$1" "$folder/$library".so*
    set -f
    linked=$1
    shift
    for own; do
        # shellcheck disable=SC3013 # every sh has -ef
        [ ! "$own" -ef "$linked" ] || return 0
    done
    return 1
}

# pip and build name their backend. uv does not, and builds in a virtualenv of its own.
is_python_module() {
    [ "$is_shared" ] || return 1
    case /$output in */lib.linux-*/* | *.cpython-*.so | *.abi3.so) return 0 ;; esac
    case ${VIRTUAL_ENV:-} in */builds-v[0-9]*/*) return 0 ;; esac
    [ -n "$product${_PYPROJECT_HOOKS_BUILD_BACKEND:-}${PEP517_BUILD_BACKEND:-}" ]
}

# Sets `ups` to the ways from the module to site-packages. setuptools builds each in its place. For
# other builds the depth is not known, and three folders up is still inside any environment.
find_ways_up() {
    ups="/$newline/../$newline/../../$newline/../../../"
    case /$output in
    */lib.linux-*/*) below=${output##*lib.linux-} ;;
    *.build-lib/*) below=${output##*.build-lib} ;;
    *) return ;;
    esac
    below=${below#*/} ups=/
    while [ "$below" != "${below#*/}" ]; do below=${below#*/} ups=$ups../; done
}

add_folder_of() {
    library=${1##*/}
    library=${library%%.so*}
    if ! is_cudas "$1"; then
        others=$others$newline$library
        return
    fi
    case :$cmakes in *":${1%/*}:"*) ;; *) cmake_misses_one=yes ;; esac
    case $folders$newline in *"$newline$folder$newline"*) return ;; esac
    folders=$folders$newline$folder
    if [ "$in_site" ] && is_python_module; then
        find_ways_up
        for up in $ups; do relative=$relative:\$ORIGIN$up$in_site; done
        [ "$product" != wheel ] || return 0
    fi
    case :$runpath: in *":$folder:"*) absolute=$absolute:$folder ;; esac
}

# Whether one of those folders has a namesake of another library that is linked.
hides_another() {
    for folder in $folders; do
        for library in $others; do
            set +f
            set -- "$folder/$library".so*
            set -f
            [ ! -e "$1" ] || return 0
        done
    done
    return 1
}

# If CMake replaces its path by nothing, it leaves an empty entry before whatever followed. To the
# loader, that is the current folder.
cmake_may_leave_gap() {
    [ "$cmakes" ] || return 1
    # The lines are FILE, OLD_RPATH and NEW_RPATH. A library with a version is named by a variable.
    # shellcheck disable=SC2016 # CMake's variable
    changes=$(grep -rhsF -A 2 --include=cmake_install.cmake -e "/${output##*/}\"" -e 'FILE "${file}"' . |
        grep -F -A 1 "OLD_RPATH \"$cmakes\"")
    case $changes in
    '' | *'NEW_RPATH ""'*) return 0 ;;
    *) return 1 ;;
    esac
}

# The linker that the compiler would have started without us

leave_compiler_path() {
    IFS=: rest=''
    for place in ${COMPILER_PATH:-}; do
        case $place in */lib/cuda-driver/linker-*) ;; *) rest=$rest:$place ;; esac
    done
    COMPILER_PATH=${rest#:}
    [ "$COMPILER_PATH" ] || unset COMPILER_PATH # an empty one means the current folder
}

# gcc has put all its folders in that variable.
find_collect2() {
    linker=collect2
    for place in $COMPILER_PATH; do
        [ -x "$place/collect2" ] || continue
        linker=$place/collect2
        return
    done
}

# clang's choice depends on its name, its options and its configuration files, so its own command is
# asked. Any other caller, such as libtool, has got our name from the compiler.
ask_compiler() {
    unset IFS
    case $(readlink "/proc/$PPID/exe") in
    */*clang | */clang++ | */clang-[0-9]*)
        linker=$({
            grep -zv '^-B.*/lib/cuda-driver/linker-' "/proc/$PPID/cmdline"
            printf '%s\0' "-print-prog-name=$name"
        } | xargs -0 env)
        ;;
    *) linker=$(${CC:-cc} "-print-prog-name=$name") ;;
    esac 2>/dev/null
    case $linker in '' | */lib/cuda-driver/linker-*) linker=$name ;; esac
}

set -f
IFS=$newline

# In the build of a PyTorch extension, CUDA_HOME names a stand-in that is not there for good. A
# run-time path that a project has made from it must name the toolkit, as it would without us.
case ${CUDA_HOME:-} in
*/lib/cuda-driver/env-*/cuda)
    toolkit=$(readlink "${CUDA_HOME%/*}/toolkit")
    for argument; do
        shift
        while [ "$toolkit" ] && [ "${argument#*"$CUDA_HOME"}" != "$argument" ]; do
            argument=${argument%%"$CUDA_HOME"*}$toolkit${argument#*"$CUDA_HOME"}
        done
        set -- "$@" "$argument"
    done
    ;;
esac

# Builds and nvcc name the folder of a stub themselves, or its very file.
if [ "$lazy_folder" ]; then
    for argument; do
        shift
        case $argument in
        -l:libcuda.so | -l:libcuda.so.1) argument=-lcuda ;;
        -*) ;;
        libcuda.so | libcuda.so.[0-9]* | */libcuda.so | */libcuda.so.[0-9]*)
            case $previous in
            -o | --output | -soname | --soname | -h | -Map) ;;
            *) argument=$lazy_folder/libcuda.a ;;
            esac
            ;;
        esac
        previous=$argument
        set -- "$@" "$argument"
    done
    previous=''
    set -- "-L$lazy_folder" "$@"
fi

for argument; do read_argument "$argument"; done
[ -z "$is_partial" ] || is_dynamic=''
if [ "$is_dynamic" ]; then
    for each in $named; do find_named "$each"; done
    for each in $files; do add_folder_of "$each"; done
fi
path=$relative$absolute
path=${path#:}

if [ -z "$path" ]; then
    :
elif [ -z "$has_rpath" ]; then
    set -- "$@" -rpath "${LD_RUN_PATH:+$LD_RUN_PATH:}$path" # any -rpath switches that variable off
elif ! cmake_may_leave_gap; then
    set -- "$@" -rpath "$path"
elif ! hides_another; then
    set -- -rpath "$before_cmakes$path" "$@"
elif [ "$cmake_misses_one" ]; then
    set -- "$@" -rpath "$path"
fi

leave_compiler_path
case $name:${COLLECT_GCC:+gcc} in
collect2:*) find_collect2 ;;
real-ld:gcc)
    # conda's gcc has started its own collect2, which has dropped this option.
    find_collect2
    case $COLLECT_GCC_OPTIONS in
    *"'-fuse-ld="*)
        kind=${COLLECT_GCC_OPTIONS##*"'-fuse-ld="}
        set -- "-fuse-ld=${kind%%"'"*}" "$@"
        ;;
    esac
    ;;
*)
    name=${name#real-}
    ask_compiler
    ;;
esac
if [ -z "$is_dynamic" ] || [ -z "$rpath_link" ]; then exec "$linker" "$@"; fi

# A linked library may need one of CUDA's, and not say where that is. -rpath-link would outrank the
# build's own libraries, so only a link that has failed over a library gets it.
{ errors=$("$linker" "$@" 2>&1 >&9); } 9>&1
status=$?
case $status:$errors in
[1-9]*.so*) "$linker" "$@" -rpath-link "$rpath_link" >/dev/null 2>&1 && exit ;;
esac
[ -z "$errors" ] || printf '%s\n' "$errors" >&2
exit $status
