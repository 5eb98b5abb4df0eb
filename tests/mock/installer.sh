# Stands in for python, uv and conda, as far as --install uses them. It logs each call in $WORK/installs.
# Where $WORK/refuses matches a call, that fails at once. Where $WORK/replaces exists, conda's plan
# replaces a package. $WORK/meanwhile is what happens while the program asks Python a question.
M=
# shellcheck source=/dev/null
. "$SOURCE/tests/lib/machine.sh"
# shellcheck source=/dev/null
. "$SOURCE/tests/lib/installers.sh"
set -e

if [ "$1" = -c ]; then
    [ ! -e "$WORK/no_ensurepip" ] || echo "ModuleNotFoundError: No module named 'ensurepip'"
    # shellcheck source=/dev/null
    [ ! -e "$WORK/meanwhile" ] || . "$WORK/meanwhile"
    exit
fi
echo "$0 $*" | tee -a "$WORK/installs"
echo "${CONDA_OVERRIDE_CUDA:-}" >"$WORK/solved_for"
if [ -e "$WORK/refuses" ] && grep -qf "$WORK/refuses" <<<"$0 $*"; then exit 1; fi
[[ $* != *--constraint* ]] || cp "${@: -1}" "$WORK/constraints"

# bring ROOT INCLUDE RELEASE PART...
bring() {
    [[ " $* " != *' nvcc '* ]] || mock_parts "$1" "$2" "$3" nvcc cudart
    # shellcheck source=/dev/null
    [ ! -e "$WORK/halfway" ] || . "$WORK/halfway"
    mock_parts "$@"
}

# shellcheck disable=SC2046 # lists of parts
case $* in
'-m venv '* | 'venv '*)
    mock_file "$3/pyvenv.cfg"
    stand_in "$3/bin/python"
    mock_file "$3/bin/pip"
    ;;
*'pip install '*)
    python=$0
    [ "$3" != --python ] || python=$4
    root=${python%/bin/python}/lib/python3.12/site-packages/nvidia/cu
    [[ $* =~ cuda-toolkit.([a-z,]*).==([0-9]*[.][0-9]*) ]]
    root=$root${BASH_REMATCH[2]%.*}
    bring "$root" "$root/include" "${BASH_REMATCH[2]}" $(tr , ' ' <<<"${BASH_REMATCH[1]}")
    ;;
*--dry-run*)
    echo "{\"actions\": {\"LINK\": [{}], \"UNLINK\": [$([ ! -e "$WORK/replaces" ] || echo '{}')]}}"
    ;;
*gxx_*)
    [[ $* =~ gxx_[^=]*=([0-9]*) ]]
    mock_compiler "$3/bin/$PROCESSOR-conda-linux-gnu-g++" "g++ (conda) ${BASH_REMATCH[1]}.1.0"
    ;;
*)
    mock_file "$3/conda-meta/history"
    [[ $* =~ (cuda-version\>?=|label.cuda-)([0-9]*[.][0-9]*) ]]
    release=${BASH_REMATCH[2]}
    parts=$(for part in nvcc cudart $COMMON_PARTS npp; do [[ ${*:4} != *$part* && $* != *cuda-toolkit=* ]] || echo "$part"; done)
    # shellcheck disable=SC2086
    bring "$3" "$3/targets/$TARGET/include" "$release" $parts
    ;;
esac
