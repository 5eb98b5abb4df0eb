# CUDA_DRIVER_CONFIG_FROM stands for --from, unless an option says otherwise.
mock_default_toolkit 13.0
mock_toolkit /sw/cuda/11.8 11.8
mock_toolkit /sw/cuda/12.4 12.4
for release in 11.8 12.4; do ok tool generate --prefix "$WORK/$release" --toolkit "$M/sw/cuda/$release" --arch 8.0; done
for typed in "$WORK/11.8" "\"$WORK/11.8/\" "; do CUDA_DRIVER_CONFIG_FROM=$typed value version 11.8; done
CUDA_DRIVER_CONFIG_FROM='' value version 13.0
export CUDA_DRIVER_CONFIG_FROM=$WORK/11.8
value architectures 80-real
prints 12.4 tool get version --from "$WORK/12.4"
prints 13.0 tool get version --cuda 13
prints 11.8 tool get version --cuda '>=11'
prints 80-real tool get architectures --cuda '>=11'

# An option that changes one thing keeps the site's other choices.
prints 90-real tool get architectures --arch 9.0
prints 11.8 tool get version --arch 9.0
for option in --portable --link=lazy; do
    prints 11.8 tool get version $option
    prints 80-real tool get architectures $option
done

# The site's description is not copied into a conda package.
mock_toolkit /host 12.6 conda-forge
CONDA_BUILD=1 PREFIX=$M/host ok tool generate --prefix "$M/host"
prints 12.6 tool get version --from "$M/host"

CUDA_DRIVER_CONFIG_FROM=$WORK/none exits 1 tool get version
said "CUDA_DRIVER_CONFIG_FROM names $WORK/none"
CC=$OTHER-linux-gnu-gcc exits 1 tool get version
said "CC builds for $OTHER"

project asks "list(APPEND CMAKE_MODULE_PATH \"$SOURCE/cmake\")" 'find_package(CUDADriver ${REQUEST})' \
    'message("found=${CUDADriver_FOUND} ${CUDADriver_VERSION} ${CUDADriver_ARCHITECTURES}.")'
for program in "$WORK/bin/cuda-driver-config" OFF; do
    ok configure_afresh asks -DCUDADriver_PROGRAM="$program" -DCMAKE_PREFIX_PATH="$WORK/12.4"
    said 'found=TRUE 11.8 80-real.'
    ok configure_afresh asks -DCUDADriver_PROGRAM="$program" -DCUDADriver_ROOT="$WORK/12.4"
    said 'found=TRUE 12.4 80-real.'
    ok configure_afresh asks -DCUDADriver_PROGRAM="$program" -DREQUEST=12
    said found=FALSE 'is of CUDA 11.8'
    CUDA_DRIVER_CONFIG_FROM=$WORK/none ok configure_afresh asks -DCUDADriver_PROGRAM="$program"
    said found=FALSE CUDA_DRIVER_CONFIG_FROM
done
ok configure_afresh asks -DCUDADriver_OPTIONS=--cuda=13
said 'found=TRUE 13.0'
ok configure_afresh asks -DCUDADriver_OPTIONS=--arch=8.6
said 'found=TRUE 11.8 86-real.'

if has_tools; then
    same "$(under_run CUDA_HOME) $(under_run CUDAARCHS)" "$M/sw/cuda/11.8 80-real"
    prints 11.8 tool run --arch 8.6 -- cuda-driver-config get version

    # A site that described its nodes keeps their architectures, though the file of snapshots is gone.
    mock_installed_driver 550.54.15 12.4 T4
    tool snapshot >nodes.txt
    CUDA_HOME=$M/sw/cuda/12.4 CUDA_DRIVER_CONFIG_FROM='' ok tool generate --prefix "$WORK/nodes" --for nodes.txt
    rm nodes.txt
    CUDA_DRIVER_CONFIG_FROM=$WORK/nodes prints 12.4 tool get version --portable
    for option in --probe=auto --portable; do CUDA_DRIVER_CONFIG_FROM=$WORK/nodes prints 75 tool get architectures $option; done

    # Without the variable, run says that it passes over the description.
    unset CUDA_DRIVER_CONFIG_FROM
    PKG_CONFIG_PATH=$WORK/11.8/lib/pkgconfig ok tool run -- sh -c :
    said 'a description of CUDA 11.8' "--from $WORK/11.8"
    PKG_CONFIG_PATH=$WORK/11.8/lib/pkgconfig ok tool run --cuda 13 -- sh -c :
    never_said 11.8
fi
