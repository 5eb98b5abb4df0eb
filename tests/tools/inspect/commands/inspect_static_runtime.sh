# A runtime that is linked in is judged by its number, also where that is later than any that is known.
keep_reports
for cuda in 12 13 14 15; do node "cuda$cuda" - "$cuda.0" '1*8.6:RTX3090' >"$cuda.txt"; done
"$BUILD/tests/fatbin" code 86 1 7 >86.fatbin

# runtime NAME FUNCTION ROWS NEWEST: a library with a kernel and a runtime, whose table of the driver's functions has
# so many rows. One of them is for a function of the release NEWEST.
runtime() {
    mock_library "/$1.so" '__asm__(".pushsection .nv_fatbin,\"a\"\n.incbin \"86.fatbin\"\n.popsection");
        const char words[] = "CUDA driver version is insufficient for CUDA runtime version '"$2"'";
        const struct { const char *name; long flags, release; } table[] =
            {{words, 0, 2000}, {words, 0, '"$4"'}, [2 ... '"$3"' - 1] = {words, 0, 11020}};'
}
runs() {
    inspects -- "$M/$1.so" --for "$2.txt"
    said '"run": "yes"'
}

runtime thirteen cuMemGetDefaultMemPool 500 13010
runs thirteen 13
inspects driver-too-old:error -- "$M/thirteen.so" --for 12.txt
said 'built with CUDA 13.'

runtime fourteen cuMemGetDefaultMemPool 500 14000
runs fourteen 14
runs fourteen 15
for cuda in 12 13; do
    inspects driver-too-old:error -- "$M/fourteen.so" --for $cuda.txt
    said 'built with CUDA 14.'
done

# Without the table only the least that it can be is known. A few numbers are no such table.
runtime unnumbered cuMemGetDefaultMemPool 20 14000
inspects driver-too-old:error -- "$M/unnumbered.so" --for 12.txt
said 'built with CUDA 13 or later.'
for cuda in 13 14; do
    inspects unreadable-file:note -- "$M/unnumbered.so" --for $cuda.txt
    said '"run": "unknown"'
done

# An older runtime is known by the function that it lacks.
runtime twelve cuLibraryLoadData 20 12000
runs twelve 12
runs twelve 13
