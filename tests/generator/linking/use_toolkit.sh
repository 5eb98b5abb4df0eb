. "$SOURCE/tests/lib/cmake_use_toolkit.sh"
