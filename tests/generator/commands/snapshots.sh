# snapshot and --for.
snapshot_of old 535.104.05 12.2 V100 V100 >old.txt
snapshot_of new 580.82.07 13.0 H100 >new.txt
same "$(cat old.txt)" "cdc-snapshot/1 host=old processor=$PROCESSOR driver=535.104.05 cuda=12.2 kernel=535.104.05 gpus=2*7.0:Tesla%20V100 end"
cat old.txt new.txt >nodes.txt
sed s/host=old/host=twin/ old.txt >>nodes.txt

mock_default_toolkit 13.0
mock_installed_driver 580.82.07 13.0 RTX3090
options --for nodes.txt
ok tool generate --prefix "$P"
said '[driver-too-old]' '[gpu-too-old]' 'Nodes: old, twin.'
mock_toolkit /usr/local/cuda-12.2 12.2
value version 12.2
value architectures '70-real;90'
value architectures_source snapshots
value link_kind stub
value driver_version 535.104.05
value driver_library ''
prints 13.0 env CUDA_HOME="$M/usr/local/cuda" cuda-driver-config get version --for nodes.txt
