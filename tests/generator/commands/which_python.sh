# The PyTorch that is judged is the one that Python or uv would import.
need_python
real_machine
with_torch() {
    python3 -m venv --without-pip "$1"
    site=$(echo "$PWD/$1"/lib/python3*/site-packages)
    mkdir "$site/torch"
    echo "cuda = '$2'" >"$site/torch/version.py"
}
sees() {
    exits 1 cuda-driver-config get version --match-torch --toolkit "$M/old"
    said "PyTorch was built with CUDA $1"
}
mock_toolkit /old 11.8
mkdir -p project/src base/conda-meta
touch project/pyproject.toml
with_torch project/.venv 12.4
inner=$site
(cd project && CONDA_PREFIX=$WORK/base sees 12.4)
(cd project/src && sees 12.4)
(cd project && mv .venv other && UV_PROJECT_ENVIRONMENT=other sees 12.4 && mv other .venv)

# As `uv run --with` makes it.
python3 -m venv --without-pip overlay
echo "import site; site.addsitedir('$inner')" >"$(echo overlay/lib/python3*/site-packages)/_uv_ephemeral_overlay.pth"
PATH=$WORK/overlay/bin:$PATH sees 12.4

# A conda environment with no Python of its own.
user_site=$(python3 -c 'import site; print(site.getusersitepackages())')
mkdir -p "$user_site/torch"
echo "cuda = '12.6'" >"$user_site/torch/version.py"
CONDA_PREFIX=$WORK/base sees 12.6
