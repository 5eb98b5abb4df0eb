# The folders that a build tree links through outlast a new driver.
mock_default_toolkit 12.4
mock_toolkit /usr/local/cuda-11.8 11.8
mock_installed_driver 550.54.15 12.4 T4
before=$(under_run LIBRARY_PATH)
mock_remove "$LIB/libcuda.so.550.54.15" /sys /proc
mock_installed_driver 570.124.06 12.8 T4
same "$(under_run LIBRARY_PATH)" "$before"
