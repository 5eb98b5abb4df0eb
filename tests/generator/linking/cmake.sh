. "$SOURCE/tests/lib/cmake_package.sh"
