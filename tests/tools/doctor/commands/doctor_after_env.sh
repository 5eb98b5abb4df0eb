# After env, doctor and check judge the toolkit that it named. Other commands choose anew.
mock_default_toolkit 13.0
mock_toolkit /usr/local/cuda-12.4 12.4
snapshot_of node 550.54.15 12.4 A100 >nodes.txt
mock_installed_driver 550.54.15 12.4 A100
exits 1 tool doctor
for option in --cuda=12 --for=nodes.txt "--toolkit=$M/usr/local/cuda-12.4"; do
    eval "$(tool env "$option")"
    ok tool doctor --strict
    said 'kernels run? Yes' 'CUDA 12.4 in'
    ok tool check --strict
    value version 13.0
    exits 1 tool check --cuda 13
done

# The user's own CUDA_HOME is hidden behind the settings, and so is no fault.
export CUDA_HOME="$M/usr/local/cuda"
eval "$(tool env --cuda 12)"
ok tool check --strict
