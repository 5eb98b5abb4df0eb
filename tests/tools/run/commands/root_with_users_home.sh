# As under sudo -E.
[ "$(id -u)" = 0 ] || skip "needs root"
need chown
mock_default_toolkit 12.4
chown 65534 "$HOME"
ok tool run -- sh -c :
same "$(ls -A "$HOME")" ''
