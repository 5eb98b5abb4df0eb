# Triton has a second ptxas for newer GPUs, with a variable of its own.
mock_default_toolkit 13.0
mock_installed_driver 580.65.06 13.0 RTX5090
sed -i 's/^12.0/12.1/' "$M/hardware"
mock_torch_build 13.0
for name in ptxas ptxas-blackwell; do mock_script "$SITE/triton/backends/nvidia/bin/$name" "echo 'release 12.8, V12.8.93'"; done
mock_script /usr/local/cuda-13.0/bin/ptxas "echo 'release 13.0, V13.0.88'"
options --probe always
same "$(under_run TRITON_PTXAS_BLACKWELL_PATH)|$(under_run TRITON_PTXAS_PATH)" "$M/usr/local/cuda-13.0/bin/ptxas|"
