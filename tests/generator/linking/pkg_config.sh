# With the system's pkg-config, and with the others where they are installed.
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 A100 T4
ok tool generate --prefix "$P" --link stub
for program in "$WORK/bin/pkg-config" "$TOOLS/pkgconf-2/bin/pkgconf" "$TOOLS/pkg-config-0.29/bin/pkg-config"; do
    [ -x "$program" ] || continue
    ask() { PKG_CONFIG_PATH=$P/lib/pkgconfig "$program" "$@" cuda-driver; }
    prints '' ask --validate
    prints 12.4 ask --modversion
    prints '75-real;80' ask --variable=architectures
    ok ask --atleast-version=12.1
    exits 1 ask --atleast-version=12.10
    same "$(ask --libs | one_line)" "-L$(ask --variable=libdir) -lcuda"
    same "$(ask --cflags | one_line)" "-I$M/usr/local/cuda-12.4/include"
done
same "$(ls "$(pc --variable=libdir)")" libcuda.a
need_tools pkgconf-2 pkg-config-0.29
