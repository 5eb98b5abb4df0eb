# The commands that --install runs are those that a refusal or `doctor` printed.
. "$SOURCE/tests/lib/installers.sh"

# runs_fix TEXT OPTION...: $FIX holds this text. --install only appends its own options to a command.
runs_fix() {
    local step printed=() ran=() i
    assert grep -qF -- "$1" <<<"$FIX"
    while read -r step; do
        [[ $step == export\ * || $step == eval\ * ]] || printed+=("$step")
    done <<<"${FIX// && /$'\n'}"
    installs "${@:2}"
    while read -r step; do
        [[ $step == *--dry-run* ]] || ran+=("${step#"$WORK/bin/"}")
    done < <(sed -n 's/.*running: //p' "$WORK/stderr")
    same "${#ran[@]}" "${#printed[@]}"
    for i in "${!printed[@]}"; do
        same "$(sed 's/ --\(yes\|target\).*//' <<<"${ran[i]}")" "${printed[i]}"
    done
}

# runs_as_printed TEXT OPTION...: the same for the fix of a refusal.
runs_as_printed() {
    exits 1 tool run --require nvcc "${@:2}" -- true
    FIX=$(sed -n 's/^ *Fix: //p' "$WORK/stderr")
    runs_fix "$@"
}

# An empty virtualenv, and one with PyTorch's wheels.
anew 580.65.06 13.0 A100
venv_with_stand_in
runs_as_printed 'cuda-toolkit[cudart,nvcc,' --require-header npp.h
anew 595.45.04 13.2 A100
venv_with_stand_in
mock_torch_build 13.2
mock_wheels 13.2 cudart cublas cufft cusolver cusparse nvrtc nvtx cccl
runs_as_printed 'cuda-toolkit[nvcc,cudart,crt,nvvm,curand,profiler,nvml]==13.2.*' --match-torch

# Only the system's Python, beside no toolkit and beside one of another release.
anew 580.65.06 13.0 A100
stand_in "$WORK/bin/python3"
runs_as_printed "python3 -m venv $TOOLKITS/cuda-13.0"
anew 580.65.06 13.0 A100
stand_in "$WORK/bin/uv"
mock_default_toolkit 12.4
runs_as_printed "uv venv --no-project $TOOLKITS/cuda-13.0" --cuda 13

# An empty conda environment, one that has only the headers, and none.
anew 550.54.15 12.4 A100
stand_in "$WORK/bin/micromamba"
mock_conda "$ENV"
runs_as_printed "micromamba install -p $M$ENV"
mock_remove "$ENV/bin/nvcc" "$ENV/targets/$TARGET/include/cufft.h"
runs_as_printed 'cuda-version=12.4 cuda-nvcc=12.4 libcufft-dev'
anew 550.54.15 12.4 A100
stand_in "$WORK/bin/micromamba"
runs_as_printed "micromamba create -p $TOOLKITS/cuda-12.4"
runs_as_printed nvidia/label/cuda-11.8.0 --cuda 11.8

# The wheels of CUDA 12 have no nvcc, so both take CUDA 13.
anew 580.65.06 13.0 A100
venv_with_stand_in
mock_parts "$SITE/nvidia/cuda_runtime"{,/include} 12.4 cudart
runs_as_printed '==13.0.*'

# Releases that the table has no row for are asked of the installer.
for release in 13.9 16.1; do
    anew
    venv_with_stand_in
    mock_file "$SITE/torch/version.py" "cuda = '$release'"
    runs_as_printed "==$release.*" --match-torch
done
anew
stand_in "$WORK/bin/micromamba"
runs_as_printed cuda-version=15.2 --cuda 15.2
anew 905.10.02 19.1 A100
stand_in "$WORK/bin/micromamba"
runs_as_printed 'cuda-version>=19.0,<=19.1'
# This driver's release had no toolkit.
anew 565.57.01 12.7 A100
stand_in "$WORK/bin/micromamba"
runs_as_printed cuda-version=12.6
runs_as_printed cuda-version=12.8 --cuda '>12.6'

# A driver that is too old for the toolkit. Without conda, the release must also accept the g++ that is here.
for pair in 15:13.0 16:13.4; do
    (
        anew 580.65.06 13.0 A100
        stand_in "$WORK/bin/uv"
        mock_default_toolkit 14.0
        mock_compiler /tools/gcc "gcc (GCC) ${pair%:*}.1.0"
        mock_compiler /tools/g++ "g++ (GCC) ${pair%:*}.1.0"
        on_path /tools
        fix_of driver-too-old
        runs_fix "==${pair#*:}.*"
    )
done

# With no g++ at all.
anew 550.54.15 12.4 A100
stand_in "$WORK/bin/micromamba"
mock_toolkit /opt/cuda-12.4 12.4
rm "$WORK/bin/gcc"
runs_as_printed "micromamba create -p $TOOLKITS/gcc-13"
