# From a wheel, the source archive and a git URL; then as a requirement of another build.
need_tools python
real_toolkit 12.9
clone_source
full_path
options --link stub
python=$TOOLS/python/bin/python
ok "$python" -m build -o dist clone
assert test -f dist/cuda_driver_config-*-py3-none-linux_*.whl
# That wheel is optimised. The two other builds need not be, which takes three times as long.
for origin in dist/*.whl dist/*.tar.gz "git+file://$WORK/clone"; do
    rm -rf venv
    ok "$python" -m venv --without-pip venv
    ok "$python" -m pip --python venv/bin/python install --config-settings=cmake.build-type=Debug "$origin"
    installation_works "$WORK/venv/bin/cuda-driver-config"
done
rm bin/cuda-driver-config
PATH=$WORK/venv/bin:$PATH consumer_builds 12.9

mkdir user
printf '%s\n' '[build-system]' 'requires = ["scikit-build-core", "cuda-driver-config"]' \
    'build-backend = "scikit_build_core.build"' '[project]' 'name = "user"' 'version = "1"' >user/pyproject.toml
cp -R "$SOURCE"/tests/consumer/* user/
ok "$python" -m pip install --find-links dist --target site ./user
built_right site/bin/direct 12.9
