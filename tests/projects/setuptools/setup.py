import os

from setuptools import Extension, setup

libraries = os.path.join(os.environ["CUDA_HOME"], "lib64")
module = Extension(
    "main",
    ["module.cpp"],
    define_macros=[("TORCH_EXTENSION_NAME", "main")],
    extra_compile_args=["-std=c++17"],
    library_dirs=[libraries],
    libraries=["cudart"],
)
setup(name="main", py_modules=[], ext_modules=[module])
