# A node whose driver cannot load or start says so in its snapshot.
mock_default_toolkit 12.4
mock_kernel 550.54.15 RTX4090
while read -r folder version fault level load; do
    mock_driver "$folder" "$version" 12.4
    cuda-driver-config snapshot >node.txt
    assert grep -q " fault=$fault end" node.txt
    options --for node.txt
    findings "$fault:$level"
    verdicts link=yes load="$load" run=no
    options
    mock_remove "$folder/libcuda.so.$version" "$folder/libcuda.so.1" "$folder/libcuda.so"
done <<END
$LIB 570.124.06 kernel-mismatch error no
/usr/local/nvidia/lib64 550.54.15 driver-not-loadable error no
END

mock_driver "$LIB" 550.54.15 12.4
cuda-driver-config snapshot >good.txt
cuda-driver-config snapshot --probe never >untried.txt
mock_remove /hardware
cuda-driver-config snapshot >refusing.txt
for row in good:yes untried:unknown refusing:no; do
    options --for "${row%:*}.txt"
    verdicts link=yes load=yes run="${row#*:}"
done
