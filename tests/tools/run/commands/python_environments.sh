# The PyTorch that we read is the one that Python would import.
need python3
python=$(PATH=$HOST_PATH HOME=$HOST_HOME python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')
name=$("$python" -c 'import sys; print("python%d.%d" % sys.version_info[:2])')
rm "$WORK/bin/python3"
mock_toolkit /t 12.4
export CUDA_HOME="$M/t"
minor=0
plant() {
    mkdir -p "$1/torch"
    : >"$1/torch/__init__.py"
    echo "cuda = '11.$((minor += 1))'" >"$1/torch/version.py"
}
# agrees PYTHON OPTION...
agrees() {
    local wanted
    wanted=$("$1" -B -c 'import torch.version; print(torch.version.cuda)')
    shift
    ok cuda-driver-config json "$@"
    said "PyTorch was built with CUDA $wanted,"
}
"$python" -m venv --without-pip venv
"$python" -m venv --without-pip --system-site-packages open
plant "venv/lib/$name/site-packages"
agrees venv/bin/python --match-torch=venv/bin/python
exits 2 cuda-driver-config run --match-torch venv -- true
plant "$HOME/.local/lib/$name/site-packages"
agrees open/bin/python --match-torch=open
# A copy of the program does not name its version. An earlier Python's folder is left from an upgrade.
"$python" -m venv --without-pip --system-site-packages --copies copied
plant copied/lib/python3.0/site-packages
agrees copied/bin/python --match-torch=copied
agrees copied/bin/python --match-torch=copied/bin/python
VIRTUAL_ENV=$WORK/copied agrees copied/bin/python
PATH=$WORK/copied/bin:$PATH agrees python
sed -i 's/^version =.*/&.final.0/; s/^version /version_info /' copied/pyvenv.cfg # as virtualenv writes it
agrees copied/bin/python --match-torch=copied
plant linked
echo "$WORK/linked" >"open/lib/$name/site-packages/extra.pth"
agrees open/bin/python --match-torch=open
mv venv .venv
agrees .venv/bin/python

# A virtualenv first on PATH wins over CONDA_PREFIX, and PYTHONPATH over both.
plant "conda/lib/$name/site-packages"
CONDA_PREFIX=$WORK/conda PATH=$WORK/open/bin:$PATH agrees python
plant first
PYTHONPATH=$WORK/first PATH=$WORK/open/bin:$PATH agrees python
mv .venv venv

# pip's build isolation, and a shim, are asked.
mkdir isolation shims
echo "import sys; sys.path[:] = [each for each in sys.path if 'packages' not in each] + ['$WORK/first']" >isolation/sitecustomize.py
PYTHONPATH=$WORK/isolation PATH=$WORK/venv/bin:$PATH agrees python
printf '#!/bin/sh\nexec "%s" "$@"\n' "$WORK/venv/bin/python" >shims/python3
chmod +x shims/python3
PATH=$WORK/shims:$PATH agrees python3

# The rest by their files: pyenv, Debian's folders, and a Python with no lock.
finds() {
    ok tool json
    said "built with CUDA 11.$minor,"
}
mock_script /pyenv/shims/python3 'exit 1'
mock_script /pyenv/versions/3.13.1t/bin/python3.13t :
mock_link /pyenv/versions/3.13.1t/bin/python3 python3.13t
mock_file /pyenv/version 3.13.1t
plant "$M/pyenv/versions/3.13.1t/lib/python3.13t/site-packages"
PATH=$M/pyenv/shims:$PATH finds
folder_for /usr/bin/x
cp "$BUILD/tests/rows" "$M/usr/bin/python3.9"
mock_link /usr/bin/python3 python3.9
on_path /usr/bin
plant "$M/usr/lib/python3/dist-packages"
finds
plant "$HOME/.local/lib/python3.9/site-packages"
finds
minor=$((minor - 1))
PYTHONNOUSERSITE=1 finds
