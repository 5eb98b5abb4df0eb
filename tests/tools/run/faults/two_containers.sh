# Two containers share a home, and each shows its own virtualenv at one path.
need_sandbox
mock_venv
mkdir -p "$M$VENV"
for name in first second; do
    mock_toolkit "/$name/lib/python3.12/site-packages/nvidia/cu13" 13.0 flat
    mock_file "/$name/pyvenv.cfg"
    mock_empty_file "/$name/lib/python3.12/site-packages/nvidia/cu13/include/$name.h"
done
inside() { bwrap --dev-bind / / --bind "$M/$1" "$M$VENV" "${@:2}"; }

inside first cuda-driver-config get cuda_home >first.home &
inside second cuda-driver-config get cuda_home >second.home
wait $!
refute cmp -s first.home second.home
for name in first second; do inside $name cuda-driver-config run -- env >$name.env; done
for name in first second; do
    prints "$(cat $name.home)" inside $name cuda-driver-config get cuda_home
    ok inside $name sh -c 'test -f "$0"' "$(cat $name.home)/include/$name.h"
    ok inside $name sh -c 'test -f "$0"' "$(sed -n 's/^C_INCLUDE_PATH=//p' $name.env)/$name.h"
done

# A path does not depend on the folder's inode, or each fresh CI machine would miss ccache.
for name in first second; do
    ok tool clean --prefix "$HOME/.local/share/cuda-driver-config"
    inside $name cuda-driver-config get cuda_home >$name.home
done
assert cmp first.home second.home
