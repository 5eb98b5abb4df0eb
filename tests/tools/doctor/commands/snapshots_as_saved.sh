snapshot_of old 535.104.05 12.2 V100 V100 >old.txt
snapshot_of new 580.82.07 13.0 H100 >new.txt
cat old.txt new.txt >nodes.txt
mock_default_toolkit 12.2
on_path /usr/local/cuda/bin
options --for nodes.txt

# As launchers, shells and editors leave them.
tool json >clean.json
cr=$(printf '\r')
for edit in 's/^/ 12: /' 's/^/node-7: /' 's|^|[pod/gpu-x/main] 2026-01-01T00:00:00Z |' "s/\$/$cr/" p \
    's/ driver=/ colour=green&/' 's/$/ later=1/' 's/^/Welcome!\n\n# a note\nLoading module: cuda\n/'; do
    sed "$edit" nodes.txt | cuda-driver-config json --for - >edited.json
    assert cmp clean.json edited.json
done
{ printf '\357\273\277' && tr -d '\n' <nodes.txt; } | cuda-driver-config json --for - >edited.json
assert cmp clean.json edited.json
prints '7.0 9.0' cuda-driver-config get compute_capabilities --for old.txt --for new.txt

# A comment ends with its line, and an error has the line's number, however lines end.
for ending in '\r' '\r\n' '\r\r\n'; do
    { echo '# the cluster' && cat nodes.txt; } | awk -v ORS="$ending" 1 >saved.txt
    cuda-driver-config json --for - <saved.txt >edited.json
    assert cmp clean.json edited.json
    head -c 40 old.txt >>saved.txt
    exits 2 cuda-driver-config json --for saved.txt
    said saved.txt:4:
done
