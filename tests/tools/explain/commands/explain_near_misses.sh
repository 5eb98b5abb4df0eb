# Lines that come close to a known message, or to a limit, are not taken for more than they are.
mock_default_toolkit 13.0
options --probe never

# A missing file that is not CUDA's does not make a stale build folder.
echo "make: *** No rule to make target 'src/main.c', needed by 'app'.  Stop." >log
exits 1 tool explain log
never_said stale-build-folder

# A line that fits is quoted from its start, however late the message comes in it.
echo "first-word $(printf 'word %.0s' {1..50}) /usr/bin/ld: cannot find -lcuda" >log
ok tool explain log
said 'Line 1: first-word'

# A signature is no source archive.
printf '%s\n' 'Downloading odd-1.2.tar.gz.asc' 'error: subprocess-exited-with-error' \
    'File "/tmp/pip-build-env-a1/build_meta.py"' "ModuleNotFoundError: No module named 'torch'" >log
ok tool explain log
said build-isolation
never_said odd==
