# Work that takes more than a second shows its progress, on a terminal alone.
need script stty
mock_library /good.so 'void run(void) {}'
on_terminal() { ok env script -qc "stty cols 80; cuda-driver-config inspect $1" /dev/null; }

# Its fourth argument is the folder to unpack into.
mock_script /slow/unzip "sleep 1.2; cp '$M/good.so' \"\$4\""
on_path /slow
printf 'PK\5\6%018d' 0 | tr 0 '\000' >pack.whl
on_terminal pack.whl
said 'Inspecting good.so'
ok tool inspect pack.whl
never_said Inspecting

# However narrow the terminal is.
ok env script -qc 'stty cols 1; cuda-driver-config inspect pack.whl' /dev/null
refute grep -q $'\r\r[^\n]' "$WORK/stdout"

# Ctrl-C leaves nothing behind.
mock_script /slow/unzip "cp '$M/good.so' \"\$4\"; touch '$WORK/started'; sleep 30"
cp pack.whl second.whl
cuda-driver-config inspect pack.whl second.whl &
until [ -e started ]; do sleep 0.05; done
kill -TERM $!
refute wait $!
same "$(ls -A "$TMPDIR")" ''
