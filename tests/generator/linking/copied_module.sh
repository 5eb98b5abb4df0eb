. "$SOURCE/tests/lib/cmake_copied_module.sh"
