mock_default_toolkit 12.4
ok tool generate --prefix "$P"
echo text >file

# Nothing of anyone else's is replaced, and no link is written through.
pc_file=$P/lib/pkgconfig/cuda-driver.pc
echo 'Name: mine' >"$pc_file"
exits 1 tool generate --prefix "$P"
said "$pc_file" 'did not write'
same "$(cat "$pc_file")" 'Name: mine'
ln -sf "$WORK/file" "$pc_file"
exits 1 tool generate --prefix "$P"
rm "$pc_file"
ln -sf "$WORK/file" "$P/lib/cuda-driver/description"
ln -sf "$WORK/file" "$P/lib/pkgconfig/.cuda-driver-pending"
ok tool generate --prefix "$P"
same "$(cat file)" text
mkdir outside
for folder in lib/cuda-driver lib/pkgconfig lib; do
    rm -rf "$P" && mkdir -p "$(dirname "$P/$folder")"
    ln -s "$WORK/outside" "$P/$folder"
    exits 1 tool generate --prefix "$P"
    said "through the link $P/$folder"
done
same "$(ls -A outside)" ''
rm -rf "$P" && mkdir -p "$P/lib64" && ln -s lib64 "$P/lib"
ok tool generate --prefix "$P"
