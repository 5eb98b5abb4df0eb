need_tools cmake-newest
use_program cmake "$TOOLS/cmake-newest/bin/cmake"
. "$SOURCE/tests/lib/cmake_earlier_releases.sh"
