#!/bin/sh
# Written by cuda-driver-config. It stands in front of a compiler, and changes the -std and the
# architectures of a PyTorch extension. Any other command stays as it is.
#
# It is started as nvcc, as the C++ compiler, by gcc as cc1plus, or as "launch" before a whole command.
# It is for @purpose@.
standard=@standard@
older_standards=@older_standards@
known=@known@
serving=@serving@
chosen=@chosen@

name=${0##*/} here=${0%/*}

# Sets `verdict` for a list such as arch=compute_80,code=[sm_80,compute_80].
judge() {
    verdict=idle is_code=''
    # shellcheck disable=SC2141 # a backslash is meant
    IFS=',=[]"\ '
    for word in $1; do
        case $word in
        '' | arch) continue ;;
        code) is_code=yes && continue ;;
        sm_* | compute_* | lto_*) ;;
        *) verdict=serves && break ;; # native, all
        esac
        case " $known " in *" ${word#*_} "*) ;; *) verdict=refused && break ;; esac
        case $word in lto_*) word=sm_${word#*_} ;; esac
        case " $serving " in *" $word "*) [ -z "$is_code" ] || verdict=serves ;; esac
    done
    unset IFS
}

# Sets `option` and `value`, whether they are one argument or two. `option` is empty for the first
# of two, and for any argument that is not ours to change.
read_argument() {
    case $awaited in
    '') option=${1%%=*} value=${1#*=} ;;
    *) option=$awaited value=$1 ;;
    esac
    case $option in
    -gencode | --generate-code) option=-gencode ;;
    -arch | --gpu-architecture) option=-arch ;;
    -code | --gpu-code) option=-code ;;
    *) option='' ;;
    esac
    if [ "$option" ] && [ -z "$awaited" ] && [ "$value" = "$1" ]; then
        awaited=$option option=''
    else
        awaited=''
    fi
}

# -arch and -code count as one entry. Alone, -arch=sm_80 means machine code and PTX.
judge_pair() {
    case $arch in
    sm_*) judge "arch=$arch,code=${code:-$arch,compute_${arch#sm_}}" ;;
    *) judge "arch=$arch,code=${code:-$arch}" ;;
    esac
}

# Sets `keep` to the verdicts that stay, and `addition` to what replaces all the others. `keep` is
# empty where all stay.
plan_architectures() {
    awaited='' arch='' code='' verdicts=''
    for argument; do
        read_argument "$argument"
        case $option in
        -gencode) judge "$value" && verdicts="$verdicts $verdict" ;;
        -arch) arch=$value ;;
        -code) code=$value ;;
        esac
    done
    [ -z "$arch" ] || { judge_pair && verdicts="$verdicts $verdict"; }
    keep='serves idle' addition=''
    case $verdicts in
    *serves*) [ -z "$serving" ] || keep=serves ;;
    *idle*) ;;
    *refused*) addition=$chosen ;;
    esac
    for verdict in $verdicts; do
        case $keep in *"$verdict"*) ;; *) return ;; esac
    done
    keep=''
}

# Sets `argument`. It may be -std=c++17, the c++17 after --std, or a list for -Xcompiler.
raise_standard() {
    case $argument in -D* | -I*) return ;; esac
    for older in $older_standards; do
        case $argument in
        "c++$older" | -*"std=c++$older"* | -*"std=gnu++$older"*)
            argument=${argument%%"++$older"*}++$standard${argument#*"++$older"}
            ;;
        esac
    done
}

# Becomes the program that it stands in front of.
compile() {
    case $0 in
    */cxx/"$name") exec @cxx@ "$@" ;;
    */nvcc) exec @nvcc@ "$@" ;;
    */launch) exec env "$@" ;;
    esac
    # gcc says which program it would have started without us.
    IFS=: others=''
    for folder in $COMPILER_PATH; do [ "${folder%/}" = "$here" ] || others=$others:$folder; done
    COMPILER_PATH=${others#:}
    [ "$COMPILER_PATH" ] || unset COMPILER_PATH # an empty one means the current folder
    exec "$("$COLLECT_GCC" "-print-prog-name=$name")" "$@"
}

# Sets `status` and `errors`, and keeps the standard output in a file.
try() {
    errors=$(compile "$@" 2>&1 >"$output")
    status=$?
}

finish() {
    cat "$output"
    rm -f "$output"
    [ -z "$errors" ] || printf '%s\n' "$errors" >&2
    exit "$status"
}

set -f
# nvcc starts gcc, and so this script again. One standard must hold for all the steps of a file.
[ -z "${CUDA_DRIVER_CONFIG_COMPILING:-}" ] || compile "$@"
# PyTorch gives no definitions to nvcc's device link, which must have the objects' architectures.
case " $* " in
*TORCH_EXTENSION_NAME=* | *TORCH_API_INCLUDE_EXTENSION_H* | *' -dlink '*) ;;
*) compile "$@" ;;
esac
export CUDA_DRIVER_CONFIG_COMPILING=yes

keep=''
case $name in nvcc | launch) plan_architectures "$@" ;; esac
if [ "$keep" ]; then
    awaited=''
    for argument; do
        shift
        read_argument "$argument"
        if [ -z "$option" ]; then
            [ "$awaited" ] || set -- "$@" "$argument"
            continue
        fi
        if [ "$option" = -gencode ]; then judge "$value"; else judge_pair; fi
        case $keep in *"$verdict"*) set -- "$@" "$option=$value" ;; esac
    done
    # shellcheck disable=SC2086 # a list of flags
    set -- "$@" $addition
fi

has_older_standard=''
for own; do
    argument=$own
    case $argument in *++*) raise_standard ;; esac
    [ "$argument" = "$own" ] || has_older_standard=yes
done
[ "$has_older_standard" ] || compile "$@"

# Code that is sound in the project's own standard may not be in a later one, so its own comes first.
output=$(mktemp) || compile "$@"
try "$@"
# A status above 128 is a signal, as when memory runs out.
if [ "$status" = 0 ] || [ "$status" -gt 128 ]; then finish; fi
own_errors=$errors
for argument; do
    shift
    raise_standard
    set -- "$@" "$argument"
done
try "$@"
# Where both fail, the errors to mend are those of the standard that the file needs.
case $status:$own_errors in 0:* | *[Cc]++"$standard"*) ;; *) errors=$own_errors ;; esac
finish
