# A home with a space in its name, and one that cannot execute files.
. "$SOURCE/tests/lib/differential.sh"
need mount
real_toolkits
on_wheels
with_compiler gcc
mkdir 'a home'
HOME="$WORK/a home" by_cmake

# noexec FOLDERS COMMAND...
printf '%s\n' '#!/bin/sh' 'for folder in $1; do mount --bind $folder $folder && mount -o remount,bind,noexec $folder || exit; done' \
    'shift' 'exec "$@"' >bin/noexec
chmod +x bin/noexec
sandbox=("${AROUND[@]}" --unshare-user --uid 0 --cap-add ALL)
"${sandbox[@]}" noexec "$HOME" true || skip 'needs user namespaces that may mount'
AROUND=("${sandbox[@]}" noexec "$HOME")
by_make
by_cmake
does_no_harm setuptools "$WORK/venv/bin/python setup.py build_ext"
ok "${AROUND[@]}" env "$FOUND_BY" cuda-driver-config generate --prefix "$HOME/.local"
said 'cannot execute files'

# With nowhere to put a script, run says so before it starts the command. Here /tmp is no way out.
ok "${sandbox[@]}" --remount-ro / --bind "$WORK" "$WORK" noexec "$HOME $TMPDIR" env "$FOUND_BY" cuda-driver-config run -- sh -c 'echo started >&2'
same "$(cut -c 1-60 "$WORK/stderr" | one_line)" 'cuda-driver-config: warning: what is linked gets no run-time started'
