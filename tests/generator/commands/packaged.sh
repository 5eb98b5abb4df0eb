# In a conda build, a description in $PREFIX is of that environment alone, wherever it is installed.
# shellcheck disable=SC2046 # flags are lists of words
mock_toolkit /builder/host 12.4 conda-forge
mock_toolkit /builder/build 12.4 conda-forge
mock_empty_file /builder/host/conda-meta/history
mock_installed_driver 550.54.15 12.4 T4
export CONDA_BUILD=1 PREFIX=$M/builder/host BUILD_PREFIX=$M/builder/build CUDAARCHS=61
find "$PREFIX" ! -type d | sort >before
ok tool generate --prefix "$PREFIX"
exits 2 tool generate --prefix "$PREFIX" --no-portable
written=$(find "$M/builder/host" ! -type d | sort | grep -vxFf before)
assert test "$(wc -l <<<"$written")" -le 12
# shellcheck disable=SC2086 # a list of files
refute grep -e builder/build -e "$WORK/bin" -e 550.54 -e T4 -e 'architectures.61' $written
refute grep 'cuda-12.4.pc' <<<"$written"

# A recipe that has the package in its host environment, and no program.
project kernels 'find_package(CUDADriver REQUIRED ${ASKED})' 'message("from ${CUDADriver_INCLUDEDIR} kind ${CUDADriver_LINK_KIND}")'
ok configure_afresh kernels -DCMAKE_PREFIX_PATH="$PREFIX" -DCUDAToolkit_ROOT="$BUILD_PREFIX"
said "from $PREFIX/targets"
mock_toolkit /builder/other 12.4
fails configure_afresh kernels -DCMAKE_PREFIX_PATH="$PREFIX" -DCUDAToolkit_ROOT="$M/builder/other"
said 'belongs to another CUDA toolkit'
ok configure_afresh kernels -DCMAKE_MODULE_PATH="$SOURCE/cmake" -DCUDADriver_PROGRAM=OFF
said "from $PREFIX/targets"

fails configure_afresh kernels -DCMAKE_PREFIX_PATH="$PREFIX" -DASKED=nvcc
said 'Fix: Install cuda-driver-config'
ln -s "$WORK/bin/cuda-driver-config" "$BUILD_PREFIX/bin/"
ok configure_afresh kernels -DCMAKE_PREFIX_PATH="$PREFIX" -DASKED=nvcc
said "from $PREFIX/targets"
unset CONDA_BUILD PREFIX BUILD_PREFIX CUDAARCHS

# conda moves the files, and rewrites the prefix in those that are text.
P=$M/home/user/env
mkdir -p "${P%/*}"
mv "$M/builder/host" "$P"
grep -rlI "$M/builder/host" "$P/lib" | xargs sed -i "s,$M/builder/host,$P,g"
mock_remove /builder
mock_default_toolkit 13.0
ok cc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
built_right program 12.4
consumer_builds 12.4 -DCMAKE_PREFIX_PATH="$P"
prints "$P/targets/$TARGET/include" tool get includedir --from "$P"
prints '' tool get nvcc --from "$P"
if has_tools; then
    tool check --from "$P" >"$WORK/stdout" 2>"$WORK/stderr" || true
    never_said stale
    CONDA_PREFIX=$P ok tool check
    never_said stale
    ok tool run --from "$P" -- cc "$SOURCE"/tests/consumer/*.c -lcuda -o plain
    built_right plain 12.4
fi

# With the program in the environment too, a project gets all that is installed there.
fails configure_afresh kernels -DCMAKE_PREFIX_PATH="$P" -DASKED=nvcc
said 'Fix: Install cuda-driver-config'
ln -s "$WORK/bin/cuda-driver-config" "$P/bin/"
ok configure_afresh kernels -DCMAKE_PREFIX_PATH="$P" -DASKED=nvcc
said "from $P/targets" 'kind driver'
ok configure_afresh kernels -DCMAKE_PREFIX_PATH="$P" -DCUDADriver_OPTIONS=--link=stub
said "from $P/targets" 'kind stub'
fails configure_afresh kernels -DCMAKE_PREFIX_PATH="$P" -DCUDADriver_OPTIONS=--cuda=13
said 'failed (1)' 12.4
