# run puts first each of PyTorch's folders that LD_LIBRARY_PATH hides, and no other.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
mock_torch_build 12.4
for name in first second third; do
    mock_library "/old/lib$name.so" "char old_$name;"
    mock_library "$SITE/nvidia/$name/lib/lib$name.so" "char new_$name;"
done
# Of the third, it needs nothing that the old copy lacks.
mock_library "$SITE/torch/lib/libtorch_cuda.so" 'extern char new_first, new_second; void *used[] = {&new_first, &new_second};' \
    "$M$SITE"/nvidia/*/lib/*.so -Wl,--enable-new-dtags,-rpath,"$(printf '$ORIGIN/../../nvidia/%s/lib:' first second third)"'$ORIGIN'
export LD_LIBRARY_PATH=$M/old
IFS=: read -ra folders <<<"$(under_run LD_LIBRARY_PATH)"
same "${#folders[@]}" 3
for name in first second; do
    assert test "${folders[0]}" -ef "$M$SITE/nvidia/$name/lib" -o "${folders[1]}" -ef "$M$SITE/nvidia/$name/lib"
done
same "${folders[2]}" "$M/old"
