# An environment that belongs to someone else gets nothing. The toolkit goes into a folder of our own.
need_permissions_to_count
. "$SOURCE/tests/lib/installers.sh"
anew 550.54.15 12.4 A100
stand_in "$WORK/bin/micromamba"
mock_conda "$ENV"
chmod a-w "$M$ENV"
installs
never_said 'cannot write'
same "$ROOT" "$TOOLKITS/cuda-12.4"
refute grep -q "$M$ENV" installs
