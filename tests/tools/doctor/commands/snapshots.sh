# What doctor says of other nodes, and a build for them.
snapshot_of old 535.104.05 12.2 V100 V100 >old.txt
snapshot_of new 580.82.07 13.0 H100 >new.txt
cat old.txt new.txt >nodes.txt
sed s/host=old/host=twin/ old.txt >>nodes.txt

mock_default_toolkit 13.0
mock_installed_driver 580.82.07 13.0 RTX3090
options --for nodes.txt
findings driver-too-old:error gpu-too-old:error
said 'Nodes: old, twin.' '2 nodes 2 x Tesla V100'
mock_toolkit /usr/local/cuda-12.2 12.2
healthy
links 12.2
ok cuda-driver-config check --from "$P"

seq 10000 | sed "s|.*|$(sed 's/host=old/host=n\&/' old.txt)|" >many.txt
options --for many.txt
ok tool doctor
said '10000 nodes' 'and 9988 more'
