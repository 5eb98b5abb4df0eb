# A toolkit, a driver and a PyTorch that are newer than every table go by their numbers.
. "$SOURCE/tests/lib/installers.sh"

# pytorch_for RELEASE: in a virtualenv, with no toolkit.
pytorch_for() {
    venv_with_stand_in
    mock_torch_build "$1"
}

for case in '13.9 595.45.04 13.2' '13.9 690.10 13.9' '16.1 820.10.02 16.1' '16.1 830.20 16.2'; do
    read -r release driver cuda <<<"$case"
    anew "$driver" "$cuda" H100
    pytorch_for "$release"
    value driver_cuda_version "$cuda"
    exits 1 tool check --match-torch
    said "==$release.*"
    never_said 'Ask for less'
    installs --match-torch
    installer_got "==$release.*"
    prints "$release" tool get version --match-torch
    ok tool json --match-torch --probe always
    said '"run": "yes"' '"pytorch": "yes"'
    never_said 'torch-m'
    installs --match-torch
    installed_nothing
done

# Of two such toolkits, PyTorch's own is chosen, and described.
mock_default_toolkit 16.0
value version 16.0
ok tool generate --prefix "$P" --match-torch
same "$(pc --modversion)" 16.1
ok pc --atleast-version 16.1

# A toolkit of the tables does not stand in for it, from pip or from conda, whatever the GPU.
anew 690.10 13.9 FUTURE
mock_ready_toolkit 13.2
pytorch_for 13.9
installs --match-torch
installer_got '==13.9.*'
anew 595.45.04 13.2 H100
mock_torch_build 13.9
stand_in "$WORK/bin/micromamba"
installs --match-torch
installer_got 'cuda-version=13.9'

# An older toolkit is told to follow PyTorch.
anew 820.10.02 16.1 H100
mock_ready_toolkit 13.2
pytorch_for 16.1
exits 1 tool check --strict
said torch-mismatch '==16.1.*'
never_said worse

# A driver that is too old for it is named by its CUDA, since no table has the driver's version.
anew 595.45.04 13.2 H100
mock_ready_toolkit 16.1
exits 1 tool check
said 'a driver for CUDA 16.1'

# With no PyTorch, the driver or --cuda gives the number.
anew 820.10.02 16.1 H100
venv_with_stand_in
installs
installer_got '==16.1.*'
anew
stand_in "$WORK/bin/micromamba"
installs --cuda 16.1
installer_got 'cuda-version=16.1'

# Only a table could say which release compiles for a GPU that it lacks.
anew
exits 1 tool check --arch 19.0 --require nvcc
said 'update this program'
