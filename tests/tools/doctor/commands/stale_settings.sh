# A shell keeps the settings of env while the machine changes.
mock_toolkit "$ENV" 12.4 conda-forge
mock_toolkit /other 12.6 conda-forge
mock_conda "$ENV"
eval "$(tool env)"
healthy
for change in 'mock_conda /other' "mock_empty_file /other/targets/$TARGET/include/cufft.h" 'cuda-driver-config clean'; do
    eval "$change"
    ok tool json --probe always
    said '"stale-settings"'
    fix_works stale-settings
done
ok cc "$SOURCE"/tests/consumer/*.c -lcuda -o plain
built_right plain 12.6
mock_installed_driver 560.35.03 12.6 T4
findings stale-settings:warning

# Plain compilers reach a toolkit that is used as it lies through links, which can fall behind it.
new_machine installer
unset CONDA_PREFIX
mock_default_toolkit 12.4
eval "$(tool env)"
mock_empty_file /usr/local/cuda-12.4/include/cufft.h
fix_works stale-settings

# A distribution's toolkit needs no such links.
new_machine debian
mock_toolkit /usr 12.4 debian
fix_works stale-settings
