AC_INIT([differential], [1])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_CC
LT_INIT([disable-static])
AC_CHECK_LIB([m], [sin])
AC_SUBST([CUDA_HOME])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
