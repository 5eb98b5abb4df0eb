# A Python module's run-time path leads from its own place to NVIDIA's wheels.
[[ $COMPILER != *musl* ]] || skip 'needs a compiler that reads LIBRARY_PATH, as musl-gcc does not'
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.9
for part in cuda_runtime/lib/libcudart.so.12 cublas/lib/libcublas.so.12; do
    mock_library "$SITE/nvidia/$part" 'int runtime(void) { return 0; }'
done
absolute=$M$SITE/nvidia/cuda_runtime/lib
echo 'int runtime(void); int module(void) { return runtime(); }' >module.c
# module_has RUNPATH OUTPUT [WORD...]: the words stand for the command that would start the compiler.
module_has() {
    mkdir -p "$(dirname "$2")"
    ok tool run -- sh -c 'cc -shared -fPIC module.c -lcudart -o "$0"' "${@:2}"
    same "$(runpath "$2")" "$1" "${*:2}"
}
lib=nvidia/cuda_runtime/lib
any_depth="\$ORIGIN/$lib:\$ORIGIN/../$lib:\$ORIGIN/../../$lib:\$ORIGIN/../../../$lib"

module_has "$absolute" libordinary.so
module_has "$absolute" libordinary.so python -m mesonbuild.mesonmain compile -C build
module_has "$any_depth:$absolute" m.cpython-312-x86_64-linux-gnu.so
module_has "$any_depth:$absolute" libopened.so pip install .
_PYPROJECT_HOOKS_BUILD_BACKEND=mesonpy module_has "$any_depth:$absolute" libopened.so
module_has "\$ORIGIN/$lib:$absolute" build/lib.linux-x86_64-cpython-312/m.so
module_has "\$ORIGIN/../../../../$lib:$absolute" build/lib.linux-x86_64-cpython-312/a/b/c/d/m.so
# A wheel of one's own project is for others, and names no folder of its builder.
mkdir project
touch project/pyproject.toml
for command in 'pip wheel .' 'pip wheel -w dist project' 'python -m build' 'uv build' 'python setup.py bdist_wheel'; do
    module_has "$any_depth" libopened.so "$command"
done
for command in 'pip wheel -w ./dist pycuda' 'pip wheel ./pycuda.tar.gz' 'pip install -e .' 'python setup.py build_ext --inplace'; do
    module_has "$any_depth:$absolute" libopened.so "$command"
done
options --portable
module_has "$any_depth" libopened.so pip install .
options

# An environment of the user's is named, even where it looks like one of Poetry's.
for folder in /tmp/tmp.A1b2C3d4E5/.venv /home/user/tmp_project/.venv; do
    folder_for "$folder"
    cp -R "$M$VENV" "$M$folder"
    VIRTUAL_ENV=$M$folder ok tool get runpath
    said "$M$folder/lib/python3.12/site-packages/$lib"
done

# The environment of an isolated build will be gone, and is named nowhere.
for folder in /tmp/pip-build-env-a1b2/overlay /tmp/tmpa1b2c3_d/.venv /home/user/.cache/uv/builds-v0/.tmpA1; do
    folder_for "$folder"
    cp -R "$M$VENV" "$M$folder"
    export VIRTUAL_ENV="$M$folder"
    value runpath ''
    module_has "$any_depth" m.abi3.so
done

# An nvcc among the build's requirements comes before the system's, and after one that the user names.
mock_default_toolkit 12.4
on_path "$folder/bin"
value version 12.4
mock_toolkit "$folder/lib/python3.12/site-packages/nvidia/cu13" 13.0 flat
value version 13.0
CUDA_HOME=$M/usr/local/cuda value version 12.4
