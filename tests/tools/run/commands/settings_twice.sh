mock_default_toolkit 12.4
mock_toolkit /opt/other 11.8
mock_installed_driver 550.54.15 12.4 RTX3090
# Twice is the same as once, and what was set is not taken for the user's choice on another node.
export CUDA_PATH="$M/opt/other/"
eval "$(tool env)"
env | sort >once
eval "$(tool env)"
env | sort >twice
assert cmp once twice
same "$CUDA_HOME" "$M/opt/other"
mock_remove /sys /proc /dev /hardware
eval "$(tool env)"
same "${CUDAARCHS-unset}" unset
mock_kernel 550.54.15 T4
value architectures 75
export CUDAARCHS=80
eval "$(tool env)"
same "$CUDAARCHS $CUDA_COMPUTE_CAP" '80 80'
