# A home that flags cannot name is passed over.
mock_default_toolkit 12.4
for awkward in 'a,b' 'a(b' 'a|b'; do
    exits 1 tool generate --prefix "$awkward"
    said "$awkward"
    mkdir "$awkward"
    assert grep -q "^$TMPDIR/" <<<"$(HOME=$WORK/$awkward under_run LIBRARY_PATH)"
done
