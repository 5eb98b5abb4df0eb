# Colour only on a terminal, and not under NO_COLOR. Text is wrapped at its width.
mock_default_toolkit 12.4
escape=$(printf '\033')
ok tool doctor
never_said "$escape"
never_said Waiting
need script stty
ok env script -qc 'cuda-driver-config doctor' /dev/null
said "${escape}[1;32mYes"
ok env NO_COLOR=1 script -qc 'cuda-driver-config doctor' /dev/null
said 'to the driver? Yes'
never_said "$escape"

# A terminal is told what is waited for, and for how long. The line is erased afterwards.
said 'Waiting up to 60 s for nvcc to compile a trial kernel...'
assert grep -qE $'kernel[.]+\r +\rCan I' "$WORK/stdout"
ok env script -qc 'cuda-driver-config check --timeout 90' /dev/null
said 'Waiting up to 90 s'

# widest COLUMNS ARGUMENT...: paths and commands are never broken, and so are left out.
widest() {
    NO_COLOR=1 env script -qc "stty cols $1; cuda-driver-config ${*:2}" /dev/null | tr '\r' '\n' |
        awk '!/\/|cuda-driver-config/ && length > most { most = length } END { print most }'
}
for command in doctor 'run --help'; do
    assert test "$(widest 60 "$command")" -le 60
    assert test "$(widest 100 "$command")" -gt 80
done
