# A file that the user may not read is an error, whatever its name.
need_permissions_to_count
for name in program pack.whl; do
    echo text >$name
    chmod 0 $name
    inspects unreadable-file:error -- $name
    said 'not readable by you'
done
