# inspect asks the driver, and has no use for a trial compile or link.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100
"$BUILD/tests/fatbin" code 80 1 7 >code.fatbin
for name in cc gcc g++; do mock_script "/tools/$name" 'echo "$0" >>"$MOCK_MACHINE/calls"; exit 1'; done
on_path /tools
inspects -- code.fatbin
said '"run": "yes"'
refute grep -e /tools/ -e nvcc "$M/calls"
tool doctor >/dev/null || true
assert grep -q /tools/cc "$M/calls"
