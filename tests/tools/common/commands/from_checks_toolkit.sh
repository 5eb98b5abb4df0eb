# Each reader of a description first checks that its toolkit is still there, at the same version.
mock_venv
wheels=$SITE/nvidia/cu13
mock_toolkit "$wheels" 13.0 flat
ok tool generate --prefix "$P" --arch 8.6
options --from "$P"
all_refuse() {
    local command
    for command in 'get nvcc' env 'run -- sh -c :' 'run --cuda 13.0 -- sh -c :' "generate --prefix $WORK/copy"; do
        # shellcheck disable=SC2086 # a command line
        exits 1 tool $command
        said stale-description "$1" "generate --prefix $P --arch=8.6"
        refute test -s "$WORK/stdout"
    done
    refute test -e "$WORK/copy"
    ok tool json
    said '"version": "13.0"' '"code": "stale-description"' '"link": "no"'
}

# While nothing has changed, nvcc is not started.
rm "$M/calls"
value version 13.0
refute test -e "$M/calls"
ok tool json
never_said stale-description

mv "$P/lib/cuda-driver/toolkit-"* away
exits 1 tool get cuda_home
said stale-description 'has gone'
ok cuda-driver-config generate --prefix "$P" --arch 8.6

echo '# a later patch of the same release' >>"$M$wheels/bin/nvcc"
value nvcc_version 13.0
mock_nvcc "$wheels" 13.10
all_refuse 'nvcc_version was 13.0 and is now 13.10'
mock_toolkit "$wheels" 13.5 flat
all_refuse 'version was 13.0 and is now 13.5'
mock_toolkit "$wheels" 13.0 flat
value version 13.0
mock_remove "$wheels/bin/nvcc"
all_refuse 'nvcc has gone'
mv "$M$VENV" "$M/moved"
all_refuse 'cuda.h has gone'
