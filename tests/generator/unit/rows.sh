prints '0 failed' "$BUILD/tests/generator-rows"
