# A changed GPU makes a description stale, and doctor finds a copied one unasked.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
mock_conda "$ENV"
ok tool generate
healthy
mock_remove /sys /proc
CARDS=0
mock_kernel 550.54.15 T4
options --from "$CONDA_PREFIX"
exits 1 tool doctor
said stale-description 'was 8.0 and is now 7.5' 'to the driver? No'

options
cp -R "$CONDA_PREFIX" "$M/copy"
export CONDA_PREFIX="$M/copy"
findings stale-description:error
said 'copied here'
fix_works stale-description

# generate takes the driver's CUDA from a table, and check asks the driver. That is no change.
new_machine second
unset CONDA_PREFIX
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.5 A100
ok tool generate --prefix "$P"
options --from "$P"
value driver_cuda_version 12.4
prints 12.5 cuda-driver-config get driver_cuda_version --probe always
ok tool check

# In WSL2 the driver has three names and no version, so there its CUDA counts.
new_machine third
mock_default_toolkit 12.4
mock_wsl 550.54.15 12.4 T4
ok tool generate --prefix "$P"
options --from "$P"
sed -i '/^value driver_library/s/libcuda.so.1$/libcuda.so.1.1/' "$P/lib/cuda-driver/description"
ok tool check
mock_wsl 570.124.06 12.8 T4
exits 1 tool check
said 'driver_cuda_version was 12.4 and is now 12.8'

# A driver that has moved or gone is a change, with or without a toolkit.
new_machine fourth
mock_installed_driver 550.54.15 12.4 A100
ok tool generate --prefix "$P"
options --from "$P"
ok tool check
folder=$(tool get libdir)
mv "$folder" away
exits 1 tool check
said "$folder has gone"
mv away "$folder"
mock_driver /new 550.54.15 12.4
LD_LIBRARY_PATH=$M/new exits 1 tool check
said "and is now $M/new/libcuda.so.1"
mock_remove /new "$LIB"/libcuda.so{,.1,.550.54.15}
exits 1 tool check
said 'libcuda.so.1 and is now empty'
