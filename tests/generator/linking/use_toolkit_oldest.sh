need_tools cmake-3.16
use_program cmake "$TOOLS/cmake-3.16/bin/cmake"
. "$SOURCE/tests/lib/cmake_use_toolkit.sh"
