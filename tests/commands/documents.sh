# The help, the man page, the completion and the docs name the same things as the code.
cuda-driver-config --help >help.txt
sed 's/\\-/-/g; s/\\f[BIR]/ /g' "$SOURCE/docs/cuda-driver-config.1.in" >man.txt
listed=$(sed -n 's/^  \([a-z-][a-z-]*\).*/\1/p' help.txt | sort)
same "$(awk 'listed { print $2 } { listed = $0 == ".TP" }' man.txt | sort)" "$listed"
for word in $listed $(cuda-driver-config get 2>&1 | sed 's/.*: //'); do
    assert grep -q -- "\`${word}[\` []" "$SOURCE/docs/reference.md"
done
refute grep '.\{81\}' help.txt

need bash
complete_line() {
    bash -c '. "$0"; COMP_WORDS=(cuda-driver-config "$@"); COMP_CWORD=$#
        _cuda_driver_config cuda-driver-config "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf "%s\n" "${COMPREPLY[@]}"' "$SOURCE/packaging/completion.bash" "$@"
}
same "$({ complete_line '' && complete_line check --; } | sort)" "$listed"
same "$(complete_line get torch)" torch_arch_list
same "$(complete_line generate --link '' | one_line)" 'auto driver stub'
same "$(complete_line generate --prefix '')" ''
