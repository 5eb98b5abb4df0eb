. "$SOURCE/tests/lib/cmake_earlier_releases.sh"
