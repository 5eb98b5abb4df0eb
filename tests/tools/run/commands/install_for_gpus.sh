# --install goes by the GPUs that the programs will get.
. "$SOURCE/tests/lib/installers.sh"

# CUDA 13 has dropped the card for the screen.
workstation() {
    anew 580.82.07 13.0 RTX4090 GTX1050
    mock_ready_toolkit 13.0
    # shellcheck disable=SC2086 # a list of parts
    mock_parts /usr/local/cuda /usr/local/cuda/include 13.0 $COMMON_PARTS
    stand_in "$WORK/bin/micromamba"
}
workstation
CUDA_VISIBLE_DEVICES=0 installs
installed_nothing
MOCK_BARRED=nvidia1 installs
installed_nothing
installs
installer_got cuda-version=12.9
same "$(<"$WORK/solved_for")" ''

# A login node has no driver, so conda is told that of the oldest node.
anew
stand_in "$WORK/bin/micromamba"
{ node a 570.124.06 12.8 '1*8.0:A100' && node b 550.54.15 12.4 '1*8.0:A100'; } >"$WORK/nodes"
options --for "$WORK/nodes" --require nvcc
fix_of requirement-unmet
assert text_matches "$FIX" '^export CONDA_OVERRIDE_CUDA=.?12.4.? && micromamba create'
installs
same "$(<"$WORK/solved_for")" 12.4
rm -r "$TOOLKITS"
CONDA_OVERRIDE_CUDA=12.2 installs
same "$(<"$WORK/solved_for")" 12.2
