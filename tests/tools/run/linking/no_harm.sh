# A build that works by hand gives the same under run. tests/differential has many more, on real toolkits.
. "$SOURCE/tests/lib/differential.sh"
on_mock_wheels
export CC=cc
by_make
by_cmake
