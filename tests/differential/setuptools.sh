# An extension of PyTorch's that is sound in C++17 alone, beside headers that need C++20.
. "$SOURCE/tests/lib/differential.sh"
real_toolkits
on_wheels
python=$WORK/venv/bin/python
printf '%s\n' '#if __cplusplus < 202002L' '#error C++20 is required' '#endif' >new.cpp
cp new.cpp new.cu
head -n 5 "$SOURCE/tests/projects/setuptools/module.cpp" >old.cu
for compiler in gcc clang conda-gcc conda-clang; do
    with_compiler $compiler
    does_no_harm setuptools "$python setup.py build_ext"
    assert grep -q 'c++17' under-run/flags
    # With each compiler, a file that needs the later standard gets it.
    ok "${AROUND[@]}" env "$FOUND_BY" cuda-driver-config run -- sh -c '$CXX -DTORCH_EXTENSION_NAME=new -std=c++17 -c new.cpp' pip install
done
with_compiler gcc
for file in new.cu old.cu; do
    ok "${AROUND[@]}" env "$FOUND_BY" cuda-driver-config run -- sh -c "\$CUDA_HOME/bin/nvcc -DTORCH_EXTENSION_NAME=new -std=c++17 -c $file" pip install
done
