# Two users with one cache folder each get what they need, and neither uses the other's files.
[ "$(id -u)" = 0 ] || skip "needs root"
need setpriv chown
mock_default_toolkit 12.4
cp "$BUILD/tests/cuda-driver-config" program
chmod a+rx "$WORK"
mkdir -m 777 shared shared/cuda-driver-config
chmod 1777 "$TMPDIR"
chown 1001 shared/cuda-driver-config
for user in 1001 1002 1001; do
    XDG_CACHE_HOME=$WORK/shared ok setpriv --reuid=$user --regid=$user --clear-groups ./program run -- sh -c 'echo "$LIBRARY_PATH"'
    same "$(find "$(cut -d: -f1 "$WORK/stdout")" -maxdepth 0 -printf %U)" $user
done
