# hwloc, unmodified, finds CUDA and NVML through the .pc files alone.
. "$SOURCE/tests/lib/libraries.sh"
need_tools hwloc

hwloc_builds() {
    rm -rf hwloc && mkdir hwloc
    export PKG_CONFIG_PATH=$P/lib/pkgconfig
    builds_alone env -C hwloc "$TOOLS/hwloc/configure" --with-cuda-version="$(flags --modversion cuda)" \
        --enable-cuda --enable-nvml --enable-plugins=cuda,nvml --disable-opencl
    builds_alone make -j2 -C hwloc/hwloc hwloc_cuda.la hwloc_nvml.la

    ok without_system_cuda env -i ldd hwloc/hwloc/.libs/hwloc_cuda.so
    assert text_has "$(awk '/libcudart/ { print $3 }' stdout | xargs readlink -f)" "$ROOT/"
    ok without_system_cuda env -i ldd hwloc/hwloc/.libs/hwloc_nvml.so
    said 'libnvidia-ml.so.1 =>'
    never_said "libnvidia-ml.so.1 => $WORK"
    never_said "libnvidia-ml.so.1 => $TOOLS"
}

describe VIRTUAL_ENV "$TOOLS/small-libraries-12"
hwloc_builds
describe CONDA_PREFIX "$TOOLS/small-libraries-nvcc"
hwloc_builds
