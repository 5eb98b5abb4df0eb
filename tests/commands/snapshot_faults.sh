# A node whose driver cannot load or start says so in its snapshot.
default_toolkit 12.4
kernel 550.54.15 RTX4090
while read -r folder version fault level load; do
    driver "$folder" "$version" 12.4
    cuda-driver-config snapshot >node.txt
    assert grep -q " fault=$fault end" node.txt
    options --for node.txt
    findings "$fault:$level"
    verdicts yes "$load" no
    options
    remove "$folder/libcuda.so.$version" "$folder/libcuda.so.1" "$folder/libcuda.so"
done <<END
$LIB 570.124.06 kernel-mismatch error no
/usr/local/nvidia/lib64 550.54.15 driver-not-loadable error no
END

driver "$LIB" 550.54.15 12.4
cuda-driver-config snapshot >good.txt
cuda-driver-config snapshot --probe never >untried.txt
remove /hardware
cuda-driver-config snapshot >refusing.txt
for row in good:yes untried:unknown refusing:no; do
    options --for "${row%:*}.txt"
    verdicts yes yes "${row#*:}"
done
