# Each shell's completion offers the program's own words.
# shellcheck disable=SC2016 # code for other shells
in_bash() {
    bash -c '. "$0"; COMP_WORDS=(cuda-driver-config "$@"); COMP_CWORD=$#
        _cuda_driver_config cuda-driver-config "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf "%s\n" "${COMPREPLY[@]}"' "$SOURCE/packaging/completion.bash" "$@"
}
# zsh has compadd only inside its line editor.
in_zsh() {
    zsh -fc 'compadd() { print -l -- ${(P)2} }; _files() { }; words=(cuda-driver-config "$@"); CURRENT=$#words; . "$0"' "$SOURCE/packaging/completion.zsh" "$@"
}
in_fish() { fish -c 'source $argv[1]; complete -C $argv[2]' "$SOURCE/packaging/completion.fish" "cuda-driver-config $*"; }

for shell in bash zsh fish; do
    need $shell
    same "$(in_$shell c | sort | one_line)" 'check clean'
    same "$(in_$shell get torch)" torch_arch_list
    same "$(in_$shell doctor --sha)" --share
    same "$(in_$shell env --sha)" ''
    same "$(in_$shell generate --link '' | sort | one_line)" 'auto driver lazy stub'
    same "$(in_$shell generate --prefix doc)" ''
done
