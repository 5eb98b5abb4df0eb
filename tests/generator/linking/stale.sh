. "$SOURCE/tests/lib/cmake_stale.sh"
