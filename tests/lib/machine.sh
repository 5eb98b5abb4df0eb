# The words that mock machines are written in. A machine is a folder, $M, and each path given to
# these words is inside it. Variables hold outside paths, and so start with $M.

PROCESSOR=${PROCESSOR:-$(uname -m)}
case $PROCESSOR in
aarch64) TARGET=sbsa-linux OTHER=x86_64 OTHER_TARGET=x86_64-linux ;;
*) TARGET=$PROCESSOR-linux OTHER=aarch64 OTHER_TARGET=sbsa-linux ;;
esac
LIB=/usr/lib/$PROCESSOR-linux-gnu
ENV=/home/user/miniconda3/envs/work
VENV=/home/user/venv
SITE=$VENV/lib/python3.12/site-packages

# A Debian with no CUDA.
new_machine() {
    M=$WORK/${1:-machine}
    export MOCK_MACHINE="$M"
    OPTIONS=
    CARDS=0
    mkdir -p "$M$LIB" "$M/etc"
    ln -s usr/lib "$M/lib"
    mock_file /etc/os-release ID=debian
    mock_file /etc/ld.so.conf 'include /etc/ld.so.conf.d/*.conf'
}

folder_for() { [ -d "$M${1%/*}" ] || mkdir -p "$M${1%/*}"; }

mock_file() {
    folder_for "$1"
    printf '%b\n' "${2:-}" >"$M$1"
}

mock_empty_file() {
    folder_for "$1"
    : >"$M$1"
}

mock_script() {
    mock_file "$1" "#!/bin/sh\n$2"
    chmod +x "$M$1"
}

# mock_link NAME TARGET
mock_link() {
    folder_for "$1"
    ln -sfn "$2" "$M$1"
}

on_path() { PATH=$M$1:$PATH; }

patch_byte() { printf '%b' "$3" | dd of="$M$1" bs=1 seek="$2" conv=notrunc 2>/dev/null; }
make_32_bit() { patch_byte "$1" 4 '\001'; }

# make_for PROCESSOR FILE
make_for() {
    case $1 in aarch64) patch_byte "$2" 18 '\0267' ;; *) patch_byte "$2" 18 '\076' ;; esac
}

number() { echo $((${1%.*} * 1000 + ${1#*.} * 10)); }

mock_stub() {
    folder_for "$1"
    cp "$BUILD/tests/stub.so" "$M$1"
}

# mock_headers FOLDER VERSION
mock_headers() {
    folder_for "$1/cuda.h"
    local text
    text=$(<"$SOURCE/tests/mock/cuda.h")
    echo "${text/define CUDA_VERSION 0/define CUDA_VERSION $(number "$2")}" >"$M$1/cuda.h"
    for header in cuda_profiler_api.h cublas_v2.h cusparse.h cusolverDn.h; do mock_empty_file "$1/$header"; done
}

gcc_limit() { case $1 in 10.*) echo 8 ;; 11.[0-3]) echo 10 ;; 11.*) echo 11 ;; 12.[0-3]) echo 12 ;; 12.[4-6]) echo 13 ;; 12.*) echo 14 ;; 13.[0-3]) echo 15 ;; *) echo 16 ;; esac }

# nvcc_fails ROOT MESSAGE
nvcc_fails() { mock_file "$1/complaint" "$2"; }

# mock_nvcc ROOT VERSION [ARCHITECTURES]. It logs each call in /calls.
mock_nvcc() {
    mock_script "$1/bin/nvcc" "echo \"\$0 \$*\" >>\"\$MOCK_MACHINE/calls\"
case \$1 in
--version) echo 'Cuda compilation tools, release $2, V$2.1' ;;
--list-gpu-arch) for each in ${3:-}; do echo compute_\$each; done ;;
-v) echo \"#\$ _HERE_=\${0%/*}\" >&2; exit 1 ;;
-c) LIMIT=$(gcc_limit "$2") ROOT='$M$1' . '$SOURCE/tests/mock/compile.sh' ;;
esac"
    for part in bin/nvcc.profile bin/ptxas nvvm/bin/cicc; do mock_empty_file "$1/$part"; done
}

# mock_toolkit ROOT VERSION [nvidia|conda-forge|flat|debian|fedora]
mock_toolkit() {
    local include=targets/$TARGET/include lib=targets/$TARGET/lib
    case ${3:-nvidia} in
    flat) include=include lib=lib ;;
    debian) include=include lib=${LIB#/usr/} ;;
    fedora) include=include/cuda lib=lib64 ;;
    esac
    mkdir -p "$M$1/"{"$include/crt","$lib/stubs",bin,nvvm/bin}
    if [ "${3:-nvidia}" = nvidia ]; then
        mock_link "$1/include" "$include"
        mock_link "$1/lib64" "$lib"
    fi
    mock_headers "$1/$include" "$2"
    mock_empty_file "$1/$include/crt/host_config.h"
    mock_stub "$1/$lib/stubs/libcuda.so"
    mock_nvcc "$1" "$2"
}

mock_default_toolkit() {
    mock_toolkit "/usr/local/cuda-$1" "$1"
    mock_link /usr/local/cuda "cuda-$1"
}

# mock_compiler PATH FIRST_LINE_OF_VERSION
mock_compiler() { mock_script "$1" "echo '$2'"; }

# mock_conda PREFIX NAME-VERSION...
mock_conda() {
    local prefix="$1" package
    shift
    mock_empty_file "$prefix/conda-meta/history"
    for package; do mock_empty_file "$prefix/conda-meta/$package-h0_0.json"; done
    export CONDA_PREFIX="$M$prefix"
}

mock_venv() {
    mock_file $VENV/pyvenv.cfg 'include-system-site-packages = false'
    export VIRTUAL_ENV="$M$VENV"
}

mock_torch() {
    mock_venv
    mock_file $SITE/torch/version.py "__version__ = '2.4.0'\ncuda: Optional[str] = $1\nhip = None"
}

# mock_driver_file PATH VERSION CUDA [plain|compat|noted|wsl|tegra|slow|hang|dead|crash|stub]
mock_driver_file() {
    local mock=driver.so
    [ "${4:-}" != noted ] || mock=noted-driver.so
    folder_for "$1"
    cp "$BUILD/tests/$mock" "$M$1"
    printf '%-63s\n' "$2 $(number "$3") ${4:-plain}" >>"$M$1"
}

# mock_driver FOLDER VERSION CUDA [KIND]: the file and its two links.
mock_driver() {
    mock_driver_file "$1/libcuda.so.$2" "$2" "$3" "${4:-}"
    mock_link "$1/libcuda.so.1" "libcuda.so.$2"
    mock_link "$1/libcuda.so" libcuda.so.1
}

mock_driver_32_bit() {
    mock_driver "$@"
    make_32_bit "$1/libcuda.so.$2"
}

mock_remove() { for path; do rm -r "${M:?}$path"; done; }

# Sets ID, CAPABILITY and MODEL.
gpu_facts() {
    case $1 in
    K80) set -- 102d 3.7 'Tesla K80' ;;
    GTX1050) set -- 1c81 6.1 'NVIDIA GeForce GTX 1050' ;;
    P40) set -- 1b38 6.1 'Tesla P40' ;;
    V100) set -- 1db1 7.0 'Tesla V100' ;;
    T4) set -- 1eb8 7.5 'Tesla T4' ;;
    A100) set -- 20b0 8.0 'NVIDIA A100' ;;
    RTX3090) set -- 2204 8.6 'NVIDIA GeForce RTX 3090' ;;
    RTX4090) set -- 2684 8.9 'NVIDIA GeForce RTX 4090' ;;
    H100) set -- 2330 9.0 'NVIDIA H100' ;;
    B200) set -- 2901 10.0 'NVIDIA B200' ;;
    RTX5090) set -- 2b85 12.0 'NVIDIA GeForce RTX 5090' ;;
    FUTURE) set -- 7f00 19.0 'NVIDIA Future' ;;
    *) fail "no such mock GPU: $1" ;;
    esac
    ID=$1 CAPABILITY=$2 MODEL=$3
}

# mock_pci VENDOR DEVICE CLASS. Sets ADDRESS.
mock_pci() {
    CARDS=$((CARDS + 1))
    ADDRESS=0000:0$CARDS:00.0
    mock_file "/sys/bus/pci/devices/$ADDRESS/vendor" "0x$1"
    mock_file "/sys/bus/pci/devices/$ADDRESS/device" "0x$2"
    mock_file "/sys/bus/pci/devices/$ADDRESS/class" "0x$3"
}

mock_card() {
    gpu_facts "$1"
    mock_pci 10de "$ID" 030200
}

# mock_kernel VERSION GPU...: a loaded module. /hardware is what the mock driver sees.
mock_kernel() {
    local gpu
    mock_file /proc/driver/nvidia/version "NVRM version: NVIDIA UNIX x86_64 Kernel Module  $1  Sat Aug 19 01:15:15 UTC 2023\nGCC version:  gcc version 11.4.0"
    mock_file /hardware "$1"
    mock_empty_file /dev/nvidiactl
    shift
    for gpu; do
        mock_card "$gpu"
        mock_file "/proc/driver/nvidia/gpus/$ADDRESS/information" "Model: \t\t $MODEL\nIRQ: 10
GPU UUID: \t GPU-${CARDS}abc-0123\nDevice Minor: \t $((CARDS - 1))\nGPU Excluded:\t No"
        mock_empty_file /dev/nvidia$((CARDS - 1))
        echo "$CAPABILITY $MODEL" >>"$M/hardware"
    done
}

# mock_installed_driver VERSION CUDA GPU...
mock_installed_driver() {
    local version="$1"
    mock_driver "$LIB" "$1" "$2"
    shift 2
    mock_kernel "$version" "$@"
}

# mock_wsl VERSION CUDA GPU
mock_wsl() {
    local name
    for name in so so.1 so.1.1; do mock_driver_file /usr/lib/wsl/lib/libcuda.$name "$1" "$2" wsl; done
    gpu_facts "$3"
    mock_file /hardware "wsl\n$CAPABILITY $MODEL"
    mock_empty_file /dev/dxg
    mock_pci 1414 008e 030200
    mock_register /usr/lib/wsl/lib
}

# mock_register FOLDER: lists it in ld.so.conf.d, and runs the real ldconfig.
mock_register() {
    mock_file "/etc/ld.so.conf.d/$(echo "$1" | tr / -).conf" "$1"
    update_cache new
}

# update_cache new|old|compat
update_cache() {
    need ldconfig
    ldconfig --version 2>/dev/null | grep -qi 'libc' || skip "needs glibc's ldconfig"
    ldconfig -X -i -r "$M" -c "$1" 2>/dev/null
}

# They are to reach the mock machine's cache, and never this machine's. Inside it, paths lack $M.
let_fixes_run_ldconfig() {
    mv "$WORK/bin/ldconfig" "$WORK/ldconfig"
    mock_script /tools/ldconfig "sed -i 's|^$M||' '$M'/etc/ld.so.conf.d/*
exec '$WORK/ldconfig' -X -i -r '$M'"
    mock_script /tools/sudo 'exec "$@"'
    on_path /tools
}

# snapshot_of HOST VERSION CUDA GPU...: the snapshot of another machine.
snapshot_of() {
    local host="$1"
    shift
    (new_machine "$host" && mock_installed_driver "$@" && cuda-driver-config snapshot) | sed "s/host=[^ ]*/host=$host/"
}

# node HOST DRIVER CUDA GPUS [FIELD]: a line of a snapshot, with "-" for what is not known.
node() { echo "cdc-snapshot/1 host=$1 processor=$PROCESSOR driver=$2 cuda=$3 kernel=$2 gpus=$4 ${5:+$5 }end"; }

# mock_ready_toolkit VERSION: the default one, with its nvcc on PATH.
mock_ready_toolkit() {
    mock_default_toolkit "$1"
    PATH=$M/usr/local/cuda/bin:$WORK/bin
}

# apt_has PACKAGE...: on apt's lists, in NVIDIA's repository. The apt-cache logs each call in $M/calls.
apt_has() {
    folder_for /var/lib/apt/lists/x
    printf 'Package: %s\n' "$@" >>"$M/var/lib/apt/lists/nvidia_cuda_Packages"
    ln -sf "$SOURCE/tests/mock/apt-cache" "$WORK/bin/apt-cache"
}

# mock_torch_build RELEASE: with the code that PyTorch's own builds have.
mock_torch_build() {
    local each flags=
    mock_torch "'$1'"
    mock_stub "$SITE/torch/lib/libtorch_cuda.so"
    case $1 in 13.*) set -- 75 80 86 90 100 120 ;; 12.[89]) set -- 70 75 80 86 90 100 120 ;; *) set -- 50 60 70 75 80 86 90 ;; esac
    for each; do flags="$flags-gencode;arch=compute_$each,code=sm_$each;"; done
    mock_file "$SITE/torch/include/ATen/cuda/CUDAConfig.h" "#define NVCC_FLAGS_EXTRA \"$flags\""
}

# mock_compiler_limits GCC CLANG: the newest that the default toolkit's own header accepts.
mock_compiler_limits() {
    mock_file /usr/local/cuda/include/crt/host_config.h "#if __GNUC__ > $1\n\n#error -- unsupported GNU version!
#endif /* __GNUC__ > 99 */\n#if (__clang_major__ >= $(($2 + 1))) || (__clang_major__ < 3)\n#error -- unsupported clang version!\n#endif"
}
