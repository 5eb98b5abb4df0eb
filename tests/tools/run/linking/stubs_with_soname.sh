# EasyBuild's stubs folder has a libcuda.so.1, and a project hints at that folder.
mock_default_toolkit 12.4
mock_link /usr/local/cuda/lib64/stubs/libcuda.so.1 libcuda.so
project finder "find_library(L cuda HINTS \"$M/usr/local/cuda/lib64/stubs\")" \
    'add_executable(found ${C}/main.c ${C}/report.c)' 'target_link_libraries(found ${L})'
for node in login compute; do
    [ $node = login ] || mock_installed_driver 550.54.15 12.4 T4
    ok tool run -- cmake -S finder -B $node
    ok tool run -- cmake --build $node
    built_right $node/found 12.4
done
