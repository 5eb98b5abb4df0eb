# What serves tools that cannot run under run.
mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat

# GitHub's runner takes each line as a name, a sign, and the value as it stands.
export PKG_CONFIG_PATH='/a "b" $c'
ok tool env --shell github --arch 8.6
mapfile -t lines <"$WORK/stdout"
refute grep -v '^[A-Za-z_]*=' "$WORK/stdout"
same "$(env "${lines[@]}" | sort | grep -v '^_=\|^CUDA_DRIVER_CONFIG_ENV=')" \
    "$(tool run --arch 8.6 -- env | sort | grep -v '^_=\|^CUDA_DRIVER_CONFIG_ENV=')"
echo /earlier >github-path
GITHUB_PATH=$WORK/github-path ok tool env --shell github
refute grep ^PATH= "$WORK/stdout"
same "$(one_line <github-path)" "/earlier $(tool get cuda_home)/bin"
GITHUB_PATH=$WORK/absent/path exits 1 tool env --shell github
said GITHUB_PATH
PKG_CONFIG_PATH=$'/one\nNODE_OPTIONS=two' exits 1 tool env --shell github
said PKG_CONFIG_PATH 'line break'
refute test -s "$WORK/stdout"
exits 2 tool doctor --shell github

for options in '0 --cuda=13' '1 --cuda=12'; do
    tool json --probe always "${options#* }" >wanted
    for command in doctor check; do
        exits "${options% *}" tool $command --json --probe always "${options#* }"
        assert cmp wanted "$WORK/stdout"
    done
done

prints 13.0 tool get version --strict --prefix unused
said 'get has no use for --strict, which is for doctor, check, inspect' 'no use for --prefix'
ok tool run --arch 8.6 --cuda 13 -- cuda-driver-config snapshot
never_said 'no use'

# clangd's file is written, replaced and removed like the others.
ok tool generate --prefix "$P"
assert grep -qF -- "--cuda-path=$(pc --variable=cuda_home)" "$P/share/cuda-driver/clangd.yaml"
ok tool clean --prefix "$P"
same "$(find "$P" ! -type d)" ''
