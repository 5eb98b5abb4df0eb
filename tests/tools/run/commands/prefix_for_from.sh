# --prefix, typed for --from, replaces a description. It says so, and how to get that back.
mock_default_toolkit 12.4
ok tool generate --prefix "$P" --arch 8.6
ok tool run --prefix "$P" --arch 8.6 -- sh -c :
refute test -s "$WORK/stderr"
ok tool run --prefix "$P" -- sh -c :
said 'architectures was 86-real and is now' --from
ok eval "$(sed -n 's/.*earlier one again: //p' "$WORK/stderr")"
prints 86-real pc --variable=architectures
