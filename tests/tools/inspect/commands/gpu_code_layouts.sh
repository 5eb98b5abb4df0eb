# Fat binaries that are written here word by word, so that no nvcc is needed.
keep_reports
words() {
    local word
    for word; do
        # shellcheck disable=SC2059 # the bytes are spelled in the format
        printf "$(printf '\\%03o' $((word & 255)) $((word >> 8 & 255)) $((word >> 16 & 255)) $((word >> 24)))"
    done
}
container() { words 0xBA55ED50 0x100001 "$(wc -c <"$1")" 0 && cat "$1"; }
AMPERE=(0x10008 80)

# noted RELEASE: machine code for 8.0, with its compiler's note.
noted() {
    { words 2 64 32 0 0 0 "${AMPERE[@]}" 0 0 0 0 0 0 0 0 && printf '%-32s' "tools, release $1, V"; } >entries
    container entries >"$1.fatbin"
}
noted 13.1
noted 13.2
{ words 2 64 8 0 8 0 "${AMPERE[@]}" 0 0 0x8000 0 0 0 9000 0 0 0; } >entries
container entries >compressed.fatbin
for minor in 0 2; do
    { cat entries && "$BUILD/tests/fatbin" ptx 90 9 $minor | tail -c +17; } >both
    container both >with-ptx-13.$minor.fatbin
done

# From CUDA 13.2, Orin runs the code for 8.0, as it does for PyTorch.
inspects no-kernel-image:error -- 13.1.fatbin --arch 8.7
inspects no-kernel-image:error -- with-ptx-13.0.fatbin --arch 8.7
inspects -- 13.2.fatbin with-ptx-13.2.fatbin --arch 8.7
inspects no-kernel-image:error -- 13.2.fatbin --arch 8.8
inspects unreadable-file:note -- compressed.fatbin --arch 8.7
said '"run": "unknown"'
inspects -- compressed.fatbin --arch 8.6

# group COUNT: as from --concat. 8.0 has a name, 9.0a has options, and 7.5 has no kernel.
group() {
    {
        words 0x100 296 8 0 8 64 1 0 0 0 0x8000 0 0 0 18900 0 "$1" 232
        words 2 0 9000 0 0 0 "${AMPERE[@]}" 64 4 0 0 0 0 0 0 0x75632e6b 0
        words 2 9000 9000 0 0 64 0x10008 90 0 0 0x100000 0 0 0 0 0 72 8 1 1 0 0
        words 2 18000 900 0 0 0 0x10008 75 0 0 0 0 0 0 0 0
        words 0 0
    } >entries
    container entries >group.fatbin
}
group 3
inspects -- group.fatbin --arch '8.0;8.7;9.0'
said '"machine_code": ["8.0", "9.0a"]'
inspects no-kernel-image:error -- group.fatbin --arch 7.5
mock_installed_driver 615.10 13.4 A100
inspects -- group.fatbin
mock_installed_driver 610.43.02 13.3 A100
inspects unreadable-file:note -- group.fatbin
said '"run": "unknown"'
# A list that does not add up may hide more code.
for count in 2 4; do
    group $count
    inspects unreadable-file:note -- group.fatbin --arch 7.5
done

# A card that programs cannot use needs no code.
new_machine two-cards
mock_installed_driver 615.10 13.4 A100 T4
group 3
inspects no-kernel-image:error -- group.fatbin
CUDA_VISIBLE_DEVICES=GPU-1abc inspects -- group.fatbin
