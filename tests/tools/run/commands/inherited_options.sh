# The options of run hold for the program's own calls beneath it.
mock_default_toolkit 12.4
mock_toolkit /usr/local/cuda-11.8 11.8
snapshot_of node 550.54.15 12.4 H100 >nodes.txt
mock_installed_driver 550.54.15 12.4 T4
inner() { cuda-driver-config run "${@:2}" -- sh -c "cuda-driver-config $1"; }
prints 80-real inner 'get architectures' --portable --arch 8.0
prints stub inner 'get link_kind' --portable
prints 11.8 inner 'get version' --cuda 11
prints 90 inner 'get architectures' --for - <nodes.txt
prints 12.4 inner 'get version --cuda 12' --toolkit "$M/usr/local/cuda-11.8"
prints 86 inner 'get architectures --arch 86' --arch 8.0
prints driver inner 'get link_kind --link driver' --portable
ok inner snapshot --portable --arch 8.0
said 'Tesla%20T4'
ok tool generate --prefix "$P" --cuda 11
prints 11.8 inner 'get version' --from "$P"
eval "$(tool env --cuda 11 --arch 8.0)"
value version 12.4
