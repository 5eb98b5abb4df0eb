snapshot_of old 535.104.05 12.2 V100 V100 >old.txt
snapshot_of new 580.82.07 13.0 H100 >new.txt
cat old.txt new.txt >nodes.txt
mock_default_toolkit 12.2
options --for nodes.txt

# Cut anywhere, a snapshot is an error with its line, and never a node that is dropped.
for length in $(seq 1 $(($(wc -c <old.txt) - 2))); do
    { cat new.txt && head -c "$length" old.txt; } >cut.txt
    exits 2 cuda-driver-config get version --for cut.txt
    said cut.txt:2:
done
for edit in 's/^.\{20\}//' 's/cuda=12.2/cuda=x/' 's/ kernel=[^ ]*//' 's/2\*7.0/2*7/' 's/%20/%2/' 's|/1 |/2 |' \
    's/ driver=.*/ cdc-snapshot\/1 host=x/'; do
    { cat new.txt && sed "$edit" old.txt; } >damaged.txt
    exits 2 cuda-driver-config get version --for damaged.txt
    said damaged.txt:2:
done
echo 'srun: error: no nodes' >none.txt
exits 2 tool get version --for none.txt
said 'none.txt: there is no snapshot'
exits 2 tool get version --for /dev/zero
said '64 MiB'

sed "s/processor=[^ ]*/processor=$OTHER/" new.txt >foreign.txt
options --for old.txt --for foreign.txt
refuses
said "these nodes have $OTHER: new"
