# Words for tests of --install: the parts of a mock toolkit, and installers that bring them.

COMMON_PARTS='cccl cublas cufft curand cusolver cusparse nvrtc nvml nvtx profiler'
TOOLKITS=$HOME/.local/share/cuda-driver-config/toolkits

# mock_parts ROOT INCLUDE RELEASE PART...: by their names in pip's cuda-toolkit[...].
mock_parts() {
    local root="$1" include="$2" release="$3" part
    for part in "${@:4}"; do
        case $part in
        cudart)
            folder_for "$include/cuda.h"
            sed "s/define CUDA_VERSION 0/define CUDA_VERSION $(number "$release")/" "$SOURCE/tests/mock/cuda.h" >"$M$include/cuda.h"
            ;;
        nvcc)
            mock_nvcc "$root" "$release"
            sed -i "s|ROOT='[^']*'|ROOT=\${0%/*}/..|" "$M$root/bin/nvcc" # an installer may move it
            mock_file "$include/crt/host_config.h"
            ;;
        crt | nvvm) ;;
        cccl) mock_file "$include/thrust/version.h" ;;
        cublas) mock_file "$include/cublas_v2.h" ;;
        cusolver) mock_file "$include/cusolverDn.h" ;;
        nvtx) mock_file "$include/nvtx3/nvToolsExt.h" ;;
        profiler) mock_file "$include/cuda_profiler_api.h" ;;
        *) mock_file "$include/$part.h" ;;
        esac
    done
}

# mock_wheels RELEASE PART...: in the virtualenv.
mock_wheels() { mock_parts "$SITE/nvidia/cu13" "$SITE/nvidia/cu13/include" "$@"; }

# stand_in PATH: a python, uv or conda. See tests/mock/installer.sh.
stand_in() {
    mkdir -p "${1%/*}"
    printf '#!%s\nWORK=%q SOURCE=%q\n. "$SOURCE/tests/mock/installer.sh"\n' "$BASH" "$WORK" "$SOURCE" >"$1"
    chmod +x "$1"
}

venv_with_stand_in() {
    mock_venv
    mock_empty_file "$VENV/bin/pip"
    mkdir -p "$M$SITE"
    stand_in "$M$VENV/bin/python"
}

# halfway COMMANDS: what the stand-ins do once they have written the compiler, and nothing else yet.
halfway() { echo "$1" >"$WORK/halfway"; }

# installs OPTION...: `run --install` then executes a command, which gets an nvcc. Sets ROOT.
# shellcheck disable=SC2120 # the options may be left out
installs() {
    rm -f "$WORK/installs"
    ok tool run --install "$@" -- sh -c 'nvcc --version && echo "$CUDA_HOME" >"$0"' "$WORK/cuda_home" "${BUILD_WORDS:-}"
    offer readlink
    ROOT=$(dirname "$(dirname "$(readlink -f "$(cat "$WORK/cuda_home")/include/cuda.h")")")
    ROOT=${ROOT%/targets/*}
}

# fails_to_install OPTION...: and the command is not run.
# shellcheck disable=SC2120
fails_to_install() {
    rm -f "$WORK/installs"
    exits 1 tool run --install "$@" -- sh -c 'touch "$0"' "$WORK/was_run" "${BUILD_WORDS:-}"
    refute test -e "$WORK/was_run"
}

installed_nothing() { refute test -e "$WORK/installs"; }
installer_got() { assert grep -qF -- "$1" "$WORK/installs"; }
has_no_nvcc() { exits 1 tool get nvcc --require nvcc; }

# A machine and a home with nothing on them but this driver: anew VERSION CUDA GPU
anew() {
    rm -rf "$M" "$HOME/.local" "$WORK"/{halfway,installs} "$WORK"/bin/{micromamba,uv,python3}
    unset VIRTUAL_ENV CONDA_PREFIX CUDA_HOME BUILD_WORDS
    new_machine
    [ $# = 0 ] || mock_installed_driver "$@"
}

# Registries of tiny packages, for the real installers

# pack wheel|conda OUT NAME VERSION REQUIREMENT...: with the files in /package.
pack() {
    mkdir -p "$M/package"
    "$TOOLS/python/bin/python" -S "$SOURCE/tests/mock/registries.py" "$1" "$M/package" "${@:2}"
    mock_remove /package
}

# wheel_index RELEASE...: as on PyPI, cuda-toolkit pins a wheel for each of its extras.
wheel_index() {
    local release part extras
    for release; do
        extras=()
        for part in nvcc cudart crt nvvm $COMMON_PARTS; do
            mock_parts /package/nvidia/cu13{,/include} "$release" "$part"
            [ "$part" != cublas ] || { mock_empty_file /package/nvidia/cu13/lib/large && head -c 4000000 /dev/zero >"$M/package/nvidia/cu13/lib/large"; }
            pack wheel "$WORK/index" "nvidia-$part" "$release.1"
            extras+=("nvidia-$part==$release.1; extra == '$part'")
        done
        pack wheel "$WORK/index" cuda-toolkit "$release.1" "${extras[@]}"
    done
    export PIP_NO_INDEX=1 PIP_FIND_LINKS=$WORK/index PIP_NO_COMPILE=0 UV_FIND_LINKS=$WORK/index UV_OFFLINE=1
}

need_uv() {
    need_tools packagers python
    use_program uv "$TOOLS/packagers/bin/uv"
    export UV_PYTHON=$TOOLS/python/bin/python
}

# A port of this machine on which nothing listens.
closed_port() { "$TOOLS/python/bin/python" -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'; }
