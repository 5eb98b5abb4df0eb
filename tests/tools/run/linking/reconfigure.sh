. "$SOURCE/tests/lib/cmake_reconfigure.sh"
