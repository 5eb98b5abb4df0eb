replays "$BUILD/tests/generator-replay"
