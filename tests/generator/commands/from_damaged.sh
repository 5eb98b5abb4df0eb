# A description that is damaged, or of another format.
mock_default_toolkit 12.4
file=$P/lib/cuda-driver/description
ok tool generate --prefix "$P"
cp "$file" whole
while IFS='|' read -r edit problem; do
    sed "$edit" whole >"$file"
    exits 1 tool get version --from "$P"
    said "$problem"
done <<'END'
s/^format 1/format 2/|it has format 2
s/^format 1/format 0/|it is cut off or damaged
s/^id .*/id %zz/|line 3 is damaged
s,^id .*,cdc-snapshot/1 host=a,|line 3 is damaged
/^id /d|it is damaged
/^processor /d|it is damaged
/^value libdir /d|it is damaged
/^value library /d|it is damaged
END

dd of="$file" bs=1048576 seek=1024 count=0 2>/dev/null
exits 1 tool get version --from "$P"
said 'larger than the limit'
