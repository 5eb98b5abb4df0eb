# --install with the real micromamba and conda, from a channel of tiny packages.
. "$SOURCE/tests/lib/installers.sh"
need_tools micromamba recipes python
CHANNEL=$WORK/channels/conda-forge/noarch
for release in 12.4 13.2; do
    pack conda "$CHANNEL" cuda-version $release
    for each in cuda-nvcc:nvcc cuda-cudart-dev:cudart cuda-driver-dev:crt cuda-cccl:cccl cuda-nvrtc-dev:nvrtc cuda-nvml-dev:nvml \
        cuda-nvtx-dev:nvtx cuda-profiler-api:profiler lib{cublas-dev:cublas,cufft-dev:cufft,curand-dev:curand,cusolver-dev:cusolver,cusparse-dev:cusparse}; do
        mock_parts /package "/package/targets/$TARGET/include" $release "${each#*:}"
        pack conda "$CHANNEL" "${each%:*}" $release "cuda-version $release"
    done
done
pack conda "$CHANNEL" cuda-version 13.4 # it comes before the rest of its release
pack conda "$CHANNEL" bystander 1.0
pack conda "$WORK/channels/other/noarch" stranger 1.0 # from a channel that the install does not name
# The user's default channel stops any call that uses it, as Miniconda's do until they have consent.
channels_at() { printf '%s\n' "channel_alias: $1" 'channels: [unusable]' 'remote_max_retries: 0' 'notify_outdated_conda: false' >"$HOME/.condarc"; }
export MAMBA_ROOT_PREFIX=$WORK/mamba CONDA_PKGS_DIRS=$WORK/mamba/pkgs
packages() { ls "$CONDA_PREFIX"/conda-meta/*.json; }
active_with() {
    export CONDA_PREFIX=$WORK/active
    rm -rf active "$TOOLKITS"
    ok "$TOOLS/micromamba/bin/micromamba" create -y -p "$CONDA_PREFIX" --override-channels -c conda-forge -c other stranger "$@"
    packages >before
}

mock_installed_driver 550.54.15 12.4 A100
for CONDA_EXE in "$TOOLS/micromamba/bin/micromamba" "$TOOLS/recipes/bin/conda"; do
    export CONDA_EXE
    channels_at "file://$WORK/channels"
    active_with bystander=1.0
    pack conda "$CHANNEL" bystander 2.0
    installs
    same "$ROOT" "$CONDA_PREFIX"
    same "$(packages | grep -Ff before)" "$(cat before)"

    # The package cuda-version would have to change.
    active_with cuda-version=13.2
    installs
    same "$ROOT" "$TOOLKITS/cuda-12.4"
    same "$(packages)" "$(cat before)"

    # The printed fix works too.
    active_with bystander
    use_program conda "$CONDA_EXE"
    fails conda install -y -p "$CONDA_PREFIX" -c conda-forge cuda-nvcc
    options --require nvcc
    CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true fix_works requirement-unmet
    options
done

unset CONDA_PREFIX
export CONDA_EXE=$TOOLS/micromamba/bin/micromamba
anew 620.10 13.5 A100
rm -r mamba # its cache would serve
channels_at "http://127.0.0.1:$(closed_port)"
fails_to_install
has_no_nvcc
# The channel has not got this driver's release yet.
channels_at "file://$WORK/channels"
installs
same "$ROOT" "$TOOLKITS/cuda-13"
value nvcc_version 13.2
