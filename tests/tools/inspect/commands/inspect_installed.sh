# What is installed in the active environment outranks what a wheel's requirements predict.
. "$SOURCE/tests/lib/mock_wheels.sh"
prefer_unzip
keep_reports
mock_venv
# installed NAME-VERSION FILES REQUIREMENT...: FILES are those of its RECORD.
installed() {
    mock_file "$SITE/$1.dist-info/METADATA" "Name: ${1%-*}\n$(for each in "${@:3}"; do echo "Requires-Dist: $each"; done)"
    mock_file "$SITE/$1.dist-info/RECORD" "$(for each in $2; do echo "$each,sha256=0,1"; done)"
}
# needs LIBRARY FLAG...
needs() { mock_library /pack/pack/m.so 'extern int log_level; void *PyInit_m = &log_level;' "$@"; }
# judged 'FINDING...' REQUIREMENT...
judged() {
    wheel pack "${@:2}"
    # shellcheck disable=SC2086 # any number of findings
    inspects $1 -- dist/pack.whl
}
mock_file /pack/pack/__init__.py 'from . import m'

# A library that a requirement's requirement brings.
mock_library /away/liblogger.so 'int log_level;'
needs "$M/away/liblogger.so" -Wl,-rpath,'$ORIGIN/../notes/lib'
judged library-missing:warning middle
said 'may come through middle'
installed middle-2.0 '' 'Leaf.Notes>=1; extra == "with_log"' middle
judged library-missing:error middle
judged library-missing:warning 'middle<2'
judged library-missing:warning 'middle[with-log]'
said 'may come through leaf-notes'
mock_library "$SITE/notes/lib/liblogger.so" 'int log_level;'
installed leaf_notes-1.0 notes/lib/liblogger.so
judged '' 'middle[with-log]'
said '"load": "yes"'
# Its symbols are checked.
mock_library "$SITE/notes/lib/liblogger.so" 'int other;'
judged symbol-missing:error 'middle[with-log]'
# One that is missing may yet come from a package that is not installed.
judged symbol-missing:warning 'middle[with-log]' absent
mock_library "$SITE/notes/lib/liblogger.so" 'int log_level;'

# It needs no run-time path where a library that is loaded first needs it too.
mock_library "$SITE/middle/libmiddle.so" 'int nothing;' "$M/away/liblogger.so" -Wl,-rpath,'$ORIGIN/../notes/lib'
installed middle-2.0 middle/libmiddle.so leaf-notes
needs "$M$SITE/middle/libmiddle.so" "$M/away/liblogger.so"
judged 'library-missing:warning library-missing:warning' middle
mock_file /pack/pack/__init__.py 'import libmiddle\nlibmiddle.load_library()\nfrom . import m'
judged library-missing:note middle
mock_file /pack/pack/__init__.py 'from . import m'

# A package may keep it outside site-packages.
mock_library "$VENV/lib/libdata.so" 'int log_level;'
installed shared-1.0 ../../libdata.so
needs "$M$VENV/lib/libdata.so" -Wl,-rpath,'$ORIGIN/../../..'
judged '' shared

# Beside the installed wheel, a library that nothing requires is there by luck.
needs "$M/away/liblogger.so" -Wl,-rpath,'$ORIGIN/../notes/lib'
judged library-missing:error
installed pack-1 pack/m.so
judged library-missing:warning
said 'This environment has it'

# A package that should have it by its name turns out not to.
mock_library /away/libplain.so 'int log_level;'
needs "$M/away/libplain.so" -Wl,-rpath,'$ORIGIN/../plain'
judged library-missing:note plain
installed plain-1.0 ''
judged library-missing:error plain
mock_remove "$SITE/pack-1.dist-info"

# PyTorch brings the libraries of its own CUDA alone.
mock_library /away/libcudart.so.12 'int log_level;'
needs "$M/away/libcudart.so.12"
mock_torch "'12.4'"
judged library-missing:note torch
mock_torch "'13.0'"
judged library-missing:warning torch
said 'PyTorch that is installed is for CUDA 13.0' --match-torch
LD_LIBRARY_PATH=$M/away exits 1 tool inspect --strict dist/pack.whl
judged library-missing:note 'torch>=2.8' # which pip would put in its place
installed torch-2.4.0 ''
installed pack-1 pack/m.so
judged library-missing:error torch
