# --install with the real pip and uv, from an index of tiny wheels.
. "$SOURCE/tests/lib/installers.sh"
need_uv
need_sandbox
need_permissions_to_count
mock_installed_driver 580.65.06 13.0 A100
export UV_LINK_MODE=copy
wheel_index 13.0
pack wheel index nvidia-curand 1.0
mock_file /package/patched.h
mock_file /package/deleted.h
pack wheel index nvidia-patched 1.0
pack wheel index bystander 1.0
pack wheel index bystander 2.0
use_program python3 "$("$UV_PYTHON" -c 'import os, sys; print(os.path.realpath(sys.executable))')"
ok python3 -m venv by_pip
ok uv venv by_uv
packages() { ls -d "$VIRTUAL_ENV"/lib/*/site-packages/*.dist-info; }
site() { echo "$1"/lib/python3*/site-packages; }

for installer in pip uv; do
    export VIRTUAL_ENV=$WORK/by_$installer
    use_program uv "$TOOLS/packagers/bin/uv"
    ok uv pip install --python "$VIRTUAL_ENV" bystander==1.0 nvidia-curand==1.0 nvidia-patched
    echo '/* mine */' >"$(site "$VIRTUAL_ENV")/patched.h"
    rm "$(site "$VIRTUAL_ENV")/deleted.h"
    [ $installer = uv ] || rm bin/uv
    packages >before

    registry=http://127.0.0.1:$(closed_port)/simple
    PIP_NO_INDEX=0 PIP_FIND_LINKS='' PIP_RETRIES=0 PIP_INDEX_URL=$registry \
        UV_OFFLINE=0 UV_FIND_LINKS=$TMPDIR UV_HTTP_RETRIES=0 UV_DEFAULT_INDEX=$registry fails_to_install
    said '--install has failed'
    has_no_nvcc
    same "$(ls -A "$TOOLKITS")" ''

    # NVIDIA's release wants another cuRAND than the environment has, which stays.
    PIP_USER=1 installs
    same "$ROOT" "$(site "$TOOLKITS/cuda-13.0")/nvidia/cu13"
    same "$(packages)" "$(cat before)"
    rm -r "$TOOLKITS" "$(site "$VIRTUAL_ENV")"/nvidia_curand*
    packages >before

    # The disk fills up among the wheels, and is then cleared.
    mkdir "$(site "$VIRTUAL_ENV")/nvidia"
    ok bwrap --dev-bind / / --size 6000000 --tmpfs "$(site "$VIRTUAL_ENV")/nvidia" sh -exc '
        head -c 3000000 /dev/zero >"$0/filler"
        cuda-driver-config run --install -- sh -c : && exit 1
        cuda-driver-config get nvcc --require nvcc && exit 1
        rm "$0/filler"
        cuda-driver-config run --install -- nvcc --version
        test "$(wc -c <"$0/cu13/lib/large")" = 4000000' "$(site "$VIRTUAL_ENV")/nvidia"
    said 'No space left on device' 'did not finish' 'release 13.0'
    same "$(packages | grep -Ff before)" "$(cat before)"
    refute test -e "$TOOLKITS"
done

# Settings that would send the packages elsewhere, and a space in the temporary folder's name.
mkdir 'a b'
remove_wheels() { rm -r "$(site "$VIRTUAL_ENV")"/{nvidia,nvidia_*,cuda_toolkit*}; }
for setting in uv:target uv:prefix pip:target pip:prefix pip:root; do
    export VIRTUAL_ENV=$WORK/by_${setting%:*}
    remove_wheels
    printf '[pip]\n%s = "%s"\n' "${setting#*:}" "$WORK/elsewhere" >uv.toml
    printf '[global]\n%s = %s\n' "${setting#*:}" "$WORK/elsewhere" >pip.conf
    PIP_CONFIG_FILE=$WORK/pip.conf TMPDIR="$WORK/a b" installs
    same "$ROOT" "$(site "$VIRTUAL_ENV")/nvidia/cu13"
    refute test -e elsewhere
    said /a%20b/ # the newest uv would take the space, and older ones do not
done
remove_wheels
rm uv.toml

# An environment that is not the user's to write in.
chmod a-w "$VIRTUAL_ENV"
installs
same "$ROOT" "$(site "$TOOLKITS/cuda-13.0")/nvidia/cu13"

# As Debian's Python is without python3-venv.
unset VIRTUAL_ENV
rm -r "$TOOLKITS" bin/uv
mkdir debian
echo 'raise ModuleNotFoundError("No module named ensurepip")' >debian/ensurepip.py
PYTHONPATH=$WORK/debian installs
same "$ROOT" "$(site "$TOOLKITS/cuda-13.0")/nvidia/cu13"
