# A shell keeps the settings of env while the machine changes.
toolkit "$ENV" 12.4 conda-forge
toolkit /other 12.6 conda-forge
conda "$ENV"
eval "$(tool env)"
healthy
for change in 'conda /other' "empty /other/targets/$TARGET/include/cufft.h" 'cuda-driver-config clean'; do
    eval "$change"
    ok tool json --probe always
    said '"stale-settings"'
    fix_works stale-settings
done
ok cc "$SOURCE"/tests/consumer/*.c -lcuda -o plain
built_right plain 12.6
installed_driver 560.35.03 12.6 T4
findings stale-settings:warning
