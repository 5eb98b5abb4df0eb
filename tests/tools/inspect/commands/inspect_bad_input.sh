# What cannot be read gets one line, and the rest is still judged.
keep_reports
mock_library /good.so 'void run(void) {}'
mock_library /gone.so 'void run(void) {}'
mock_library /pack/needy.so 'void run(void); void PyInit_needy(void) { run(); }' "$M/gone.so"
head -c 2000 "$M/good.so" >cut.so
echo text >notes.txt
echo MZ >windows.dll
mkfifo pipe
cp "$M/good.so" "$M/other.so"
make_for "$OTHER" /other.so
inspects unreadable-file:error library-missing:error -- cut.so "$M/pack/needy.so"
said 'cut.so is cut off'
for row in 'notes.txt|is no program'  'pipe|not a regular file' "$M/other.so|is for $OTHER"; do
    inspects unreadable-file:warning -- "${row%|*}" "$M/good.so"
    said "${row#*|}" '"load": "unknown"'
done
: >empty.so
echo 'version https://git-lfs.github.com/spec/v1' | tee pointer.so >pointer.whl
mkfifo pipe.whl
for row in 'windows.dll|does not read those' 'empty.so|is empty' 'pointer.so|Git LFS' 'pointer.whl|Git LFS' 'pipe.whl|not a regular file'; do
    inspects unreadable-file:error -- "${row%|*}"
    said "${row#*|}"
done
exits 2 tool inspect absent.so
exits 2 tool inspect
mkdir -p "deep/$(seq -s / 70)"
inspects unreadable-file:error -- deep
said 'more than 64 folders deep'

need_python
python3 -m zipfile -c pack.whl "$M/pack"
head -c 100 pack.whl >cut.whl
cat notes.txt pack.whl >prefixed.whl # unzip warns of this
for unpacker in python unzip; do
    kept=$REPORTS
    [ $unpacker = python ] || kept= # not every host has unzip
    REPORTS=$kept inspects library-missing:error unreadable-file:error -- pack.whl cut.whl prefixed.whl
    said "\"path\": \"$WORK/pack.whl/pack/needy.so\"" 'prefixed.whl/pack/needy.so' 'cut off, or is not a zip file'
    same "$(ls -A "$TMPDIR")" ''
    rm -f bin/python3
    offer unzip || break
done
rm -f bin/unzip
inspects unreadable-file:error -- pack.whl
said 'neither python3 nor unzip'

# A file that is written to while it is read. strace holds the reader back meanwhile.
if offer strace && strace -o /dev/null sh -c : 2>/dev/null; then
    cp "$M/good.so" changing.so
    (while [ -e changing.so ] && [ ! -e finished ]; do echo >>changing.so && sleep 0.01; done) &
    ASAN_OPTIONS=detect_leaks=0 exits 1 strace -o /dev/null -P "$WORK/changing.so" -e inject=pread64:delay_exit=200000 cuda-driver-config inspect changing.so
    said 'changed while it was read'
    touch finished
    wait
fi
