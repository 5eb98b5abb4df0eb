# The .deb, and the archive for old clusters, run by a real glibc 2.17.
need dpkg-deb dpkg-shlibdeps file tar gzip cpack lintian
need_tools glibc-2.17
real_toolkit 12.9
full_path
options --link stub
ok cpack --config "$BUILD/CPackConfig.cmake" -G DEB -B "$WORK"
ok dpkg-deb --field ./*.deb Package Depends
said cuda-driver-config libc6
ok lintian --fail-on error,warning ./*.deb
ok dpkg-deb -x ./*.deb deb
assert test -s deb/usr/share/zsh/vendor-completions/_cuda-driver-config
installation_works "$WORK/deb/usr/bin/cuda-driver-config"

ok "$SOURCE/packaging/build-archive" "$TOOLS/glibc-2.17" archive
ok tar xzf archive/*.tar.gz
program=$(ls "$WORK"/cuda-driver-config-*/bin/cuda-driver-config)
installation_works "$program"
same "$(runpath "$program")" ''
old=$(ls -d "$TOOLS"/glibc-2.17/*-conda-linux-gnu/sysroot/lib64)
prints 12.9 "$old/ld-2.17.so" --library-path "$old" "$program" get nvcc_version
same "$(find deb cuda-driver-config-* -name '*.pc' -o -name 'Find*')" ''
