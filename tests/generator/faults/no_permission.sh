# An ordinary user is asked for a prefix, and told of one that cannot be written.
need_ordinary_user
mock_default_toolkit 12.4
exits 2 tool generate
ok tool generate --prefix "$P"
chmod -R a-w "$P"
exits 1 tool generate --prefix "$P" --arch 8.0
said "$P/lib/" 'Permission denied'
