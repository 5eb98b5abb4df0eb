# What generate does to a prefix, and what it leaves alone.
mock_default_toolkit 12.4
state() { (cd "$P" && find . -exec ls -dil {} + && find . -type f -exec cat {} +); }
ok tool generate --prefix "$P"
find "$P" ! -type l -exec touch -t 200101010000 {} +
before=$(state)
ok tool generate --prefix "$P"
same "$(state)" "$before"

# A file size limit stands in for a full disk.
exits 1 sh -c 'ulimit -f 1 && exec cuda-driver-config generate --prefix "$0" --arch 8.0' "$P"
said "cannot write $P/lib/" 'too large'
prints toolkit pc --variable=architectures_source
same "$(find "$P" -name '.cuda-driver-pending*')" ''

exits 1 sh -c 'cuda-driver-config snapshot >/dev/full'
said 'standard output: No space left'
mkfifo pipe
exits 1 sh -c 'exec 3<>pipe 4>pipe 3<&-; cuda-driver-config snapshot >&4'
said 'standard output: Broken pipe'
prints 12.4 sh -c 'cuda-driver-config get nvcc_version <&- 2>&-'

echo text >file
exits 1 tool generate --prefix file/below
said "$WORK/file/below" 'Not a directory'
