# The help, the manual page and the reference name the same things as the code.
cuda-driver-config --help >help.txt
cuda-driver-config --manual >manual.1
cmp manual.1 "$SOURCE/docs/cuda-driver-config.1.in" || fail 'run: build/cuda-driver-config --manual >docs/cuda-driver-config.1.in'
for word in $(sed -n '/^Commands:/,$ s/^  \([a-z-][a-z-]*\).*/\1/p' help.txt) $(cuda-driver-config --complete get ''); do
    assert grep -q -- "\`${word}[\` []" "$SOURCE/docs/reference.md" "$SOURCE"/docs/tools/*.md
done
refute grep '.\{81\}' help.txt
same "$(sed -n '/^Commands:/ { n; s/^  \([a-z]*\).*/\1/p; }' help.txt)" generate
same "$(sed -n '/^Further options of run:/ { n; s/^  \([a-z-]*\).*/\1/p; }' help.txt)" --keep-flags

ok cuda-driver-config clean --help
said Example: --prefix
never_said --arch
for slip in 'docter:doctor' 'check --stirct:--strict' 'get architecture:architectures'; do
    # shellcheck disable=SC2086 # a command line
    exits 2 cuda-driver-config ${slip%:*}
    assert grep -qi -- "did you mean.*${slip#*:}" "$WORK/stderr"
done

mock_default_toolkit 12.6
for spelling in cu126 v12.6 cuda-12.6; do prints 12.6 tool get version --cuda $spelling; done


need man
ok env PATH="$HOST_PATH" MANWIDTH=80 man --warnings -l manual.1
said --share 'Example: cuda-driver-config inspect'
refute test -s "$WORK/stderr"
