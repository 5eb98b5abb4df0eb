# shellcheck shell=bash
# Completion for cuda-driver-config. Its words come from the program, and so cannot drift from it.

_cuda_driver_config() {
    if [[ $3 == -- ]]; then
        mapfile -t COMPREPLY < <(compgen -c -- "$2")
    else
        mapfile -t COMPREPLY < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2")
    fi
}

complete -o default -F _cuda_driver_config cuda-driver-config
