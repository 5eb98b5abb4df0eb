prints '0 failed' "$BUILD/tests/rows"
