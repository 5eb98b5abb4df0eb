# A driver that has only its versioned name counts in a system folder beside a GPU, and elsewhere always.
mock_default_toolkit 12.2
mock_driver_file "$LIB/libcuda.so.535.113.01" 535.113.01 12.2
value driver_version ''
mock_driver_file /usr/lib64-nvidia/libcuda.so.530.30.02 530.30.02 12.1
value driver_version 530.30.02
mock_remove /usr/lib64-nvidia
mock_card RTX3090
value driver_version 535.113.01
