# shellcheck shell=sh
# Sourced by the tests' cc for the program's trials. It adds the flags that make the real compiler
# search the mock machine's system folders, in gcc's order, and stop before it reaches this machine's.
system="$MOCK_MACHINE/usr/lib/$PROCESSOR-linux-gnu:$MOCK_MACHINE/usr/lib64:$MOCK_MACHINE/usr/lib"
early='' late=''
IFS=:
for folder in ${LIBRARY_PATH:-}; do
    case $folder in */lib) early=$early:$folder ;; *) late=$late:$folder ;; esac
done
all=$early:$system:$late:$MOCK_MACHINE/usr/local/lib:$POISON
for folder in $all; do
    [ -z "$folder" ] || set -- "$@" "-L$folder"
done
unset IFS
C_INCLUDE_PATH=${C_INCLUDE_PATH:+$C_INCLUDE_PATH:}$MOCK_MACHINE/usr/local/include:$MOCK_MACHINE/usr/include

# A trial's program is compiled once, by the build, and only linked here. The C library, which
# takes most of a link's time, is left out, and ld need not read it for the mock driver's sake either.
# Any other source is compiled as usual.
program=''
while IFS= read -r line; do program=$program$line; done <trial.c
case $program in
'int cuInit(unsigned);int main(void) { return cuInit(0); }') object=calls-driver.o ;;
'int main(void) { return 0; }') object=calls-nothing.o ;;
*) return ;;
esac
shift
set -- "$MOCKS/$object" "$@"
case $REAL_COMPILER in *musl*) ;; *) set -- "$@" -nostdlib -Wl,-e,main,--allow-shlib-undefined ;; esac
