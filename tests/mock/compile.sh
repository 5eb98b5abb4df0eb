# shellcheck shell=sh
# What the mock nvcc does with a source: it fails in the real one's words, or writes a placeholder.
refuse() {
    echo "$1" >&2
    exit 1
}
host=${NVCC_CCBIN:-gcc}
for flag in ${NVCC_PREPEND_FLAGS:-} "$@" ${NVCC_APPEND_FLAGS:-}; do
    case $flag in -ccbin=*) host=${flag#*=} ;; esac
done
[ -e "${0%/*}/nvcc.profile" ] || [ -d "${0%/*}/../lib/nvidia-cuda-toolkit" ] || refuse 'cc1plus: fatal error: cuda_runtime.h: No such file or directory'
said=$(PATH=$ROOT/bin:$PATH && "$host" --version 2>&1) || refuse 'nvcc fatal   : Failed to preprocess host compiler properties.'
major=${said##* }
case $said in
*clang*) ;;
*) [ "${major%%.*}" -le "$LIMIT" ] || refuse 'host_config.h:143:2: error: #error -- unsupported GNU version!' ;;
esac
[ ! -e "$ROOT/complaint" ] || refuse "$(cat "$ROOT/complaint")"
[ -e "$ROOT/nvvm/bin/cicc" ] || refuse 'sh: 1: cicc: not found'
echo placeholder >"$4"
