# The generator alone says what it lacks, and its refusals name their cause.
generator_alone
mock_default_toolkit 12.4
for arguments in doctor check json env 'run -- sh -c :' inspect explain "generate --install --prefix $P"; do
    lacked=${arguments#generate }
    # shellcheck disable=SC2086 # a command line
    exits 2 cuda-driver-config $arguments
    said "generator alone, and lacks ${lacked%% *}." -DCUDA_DRIVER_CONFIG_TOOLS=ON
    refute test -s "$WORK/stdout"
    refute test -e "$P"
done
ok cuda-driver-config --help
same "$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' "$WORK/stdout" | sort | one_line)" 'clean generate get snapshot'
never_said --install

# refused OPTIONS CAUSE...
refused() {
    options "$1"
    refuses
    said "${@:2}" Fix:
}
refused '--cuda 13' 'CUDA 13 is required' 12.4 'Install a CUDA toolkit that meets'
refused '--require-header cufft.h' cufft.h "Install the toolkit's package"
refused '--require gpu' 'An NVIDIA GPU is required'
refused '--link driver' 'driver'
refused '--arch 12.0' '--arch asks for 120'
refused --match-torch 'PyTorch' '--match-torch=PREFIX'
mock_torch "'11.8'"
refused --match-torch 'PyTorch was built with CUDA 11.8'
unset VIRTUAL_ENV
mock_remove /usr/local/cuda/bin/nvcc
refused '--require nvcc' nvcc
mock_remove /usr/local
refused '' '[no-link-library]' 'Install a CUDA toolkit.'
