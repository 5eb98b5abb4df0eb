replays "$BUILD/tests/tools-replay"
# No folder of inputs is left without a parser.
same "$({ "$BUILD/tests/generator-replay" && "$BUILD/tests/tools-replay"; } | sort -u)" "$(ls "$SOURCE/tests/fuzz/corpus")"
