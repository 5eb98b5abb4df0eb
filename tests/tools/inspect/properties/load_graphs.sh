# On generated graphs of libraries, inspect never contradicts glibc's loader or Python's import.
need_python
real_machine
bare_python
export ASAN_OPTIONS=verify_asan_link_order=0
ok python3 "$SOURCE/tests/tools/inspect/properties/load_graphs.py" cuda-driver-config 1 60
