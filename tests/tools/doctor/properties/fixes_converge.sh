# On generated machines, carrying out the printed fixes never returns to an earlier state, and ends
# within three rounds in a clean check, or in advice that needs a person.
. "$SOURCE/tests/lib/managers.sh"
export XDG_CACHE_HOME="$WORK/cache"

generate_machine() {
    local release
    export HOME="$M/home/user"
    pick none '470.182.03 11.4' '535.104.05 12.2' '570.124.06 12.8' '595.45.04 13.2'
    # shellcheck disable=SC2086 # a version and a release
    [ "$PICK" = none ] || { release=$PICK && pick V100 T4 RTX4090 RTX5090 && mock_installed_driver $release "$PICK"; }
    for _ in 1 2; do
        pick none 11.8 12.1 12.6 12.9 13.0
        [ "$PICK" = none ] || { mock_default_toolkit "$PICK" && on_path /usr/local/cuda/bin; }
    done
    pick none empty-conda conda venv wheels torch torch
    case $PICK in
    empty-conda) mock_conda "$ENV" && export MAMBA_EXE=micromamba ;;
    conda) pick 12.1 12.9 13.2 && mock_toolkit "$ENV" "$PICK" conda-forge && mock_conda "$ENV" && on_path "$ENV/bin" && export MAMBA_EXE=micromamba ;;
    venv) venv_with_pip ;;
    wheels) venv_with_pip && mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4 ;;
    torch) venv_with_pip && pick 11.8 12.4 12.8 13.0 && mock_torch_build "$PICK" ;;
    esac
    pick none conda apt
    [ "$PICK" != conda ] || export MAMBA_EXE=micromamba
    [ "$PICK" != apt ] || apt_has cuda-toolkit-{11-4,11-8,12-{0..9},13-{0..2}}
    pick 7 7 13 15
    mock_compiler /usr/bin/gcc "gcc (GCC) $PICK.1.0" && on_path /usr/bin
    pick none none CUDA_HOME="$M/gone" CUDA_PATH="$M/usr/local/cuda-12.1/bin" LD_LIBRARY_PATH="$M/usr/local/cuda/lib64/stubs" CUDAARCHS=8.6
    [ "$PICK" = none ] || export "${PICK?}"
    pick '' '' '--cuda 12' '--require nvcc' --match-torch '--require-header cufft.h' '--arch 12.0'
    options "$PICK"
}

converges() {
    local round fixes fix
    for round in 0 1 2 3; do
        tool check >"$M/round-$round" || true
        fixes=$(sed -n 's/.* Fix: \([^A-Z]\)/\1/p' "$M/round-$round" | awk '!seen[$0]++')
        [ -n "$fixes" ] || return 0
        { cat "$M/round-$round" && env; } | cksum >>"$M/states"
        if [ $round = 3 ] || [ -n "$(sort "$M/states" | uniq -d)" ]; then
            fail "$M ($OPTIONS) does not settle: $(tail "$M"/round-*)"
        fi
        while read -r fix; do
            eval "$fix" >/dev/null 2>&1 || fail "$M: the fix failed: $fix"
            echo "$fix" >>"$WORK/carried-out"
        done <<<"$fixes"
    done
}

need cksum
for machine in $(seq "${MACHINES:-120}"); do
    (SEED=$((machine * 7919)) && roll 2 && new_machine "m$machine" && generate_machine && converges) || exit 1
done
# The machines are broken in enough ways to mean something.
for kind in 'micromamba create' 'micromamba install' 'apt install' 'pip install' 'export CUDA_HOME' NVCC_CCBIN; do
    assert grep -q "$kind" carried-out
done
