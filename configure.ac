AC_PREREQ([2.69])
AC_INIT([Tabletick], [3.0.0], [], [tabletick])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.15 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_SEARCH_LIBS([pow], [m])
AC_SEARCH_LIBS([forkpty], [util])

AC_ARG_WITH([platform],
    [AS_HELP_STRING([--with-platform=linux|posix], [the calls to use; linux where they are found])],
    [], [with_platform=linux
         AC_CHECK_FUNCS([inotify_init1 timerfd_create memfd_create closefrom prctl], [],
             [with_platform=posix])])
AS_CASE([$with_platform], [linux|posix], [], [AC_MSG_ERROR([--with-platform is linux or posix])])
AM_CONDITIONAL([LINUX], [test "$with_platform" = linux])

PKG_CHECK_MODULES([CORE], [glib-2.0 >= 2.72 gmp jansson >= 2.13 yaml-0.1 sqlite3 >= 3.35])
AC_SEARCH_LIBS([csv_init], [csv], [], [AC_MSG_ERROR([libcsv is missing])])
PKG_CHECK_MODULES([SCREEN], [tickit >= 0.4.1 ncursesw libqrencode])
PKG_CHECK_MODULES([HOST], [libssh >= 0.9 libmicrohttpd >= 0.9.74])
PKG_CHECK_MODULES([TEST], [check >= 0.15 vterm], [],
    [AC_MSG_WARN([Check or libvterm is missing, so make check and make bench will not build])])

# Warnings from the libraries' own headers are not ours to fix.
CORE_CFLAGS=$(echo " $CORE_CFLAGS" | sed 's/ -I/ -isystem /g')

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
    [AC_SUBST([SANITIZERS], ["-fsanitize=address,undefined -fno-sanitize-recover=all"])])

# A program in the build tree finds its data beside itself.
AC_CONFIG_LINKS([
    data/demo.moves:data/demo.moves
    data/d20.yaml:data/d20.yaml
    data/starter/professions.yaml:data/starter/professions.yaml data/starter/library.yaml:data/starter/library.yaml
    data/starter/conditions.yaml:data/starter/conditions.yaml
    data/starter/party.yaml:data/starter/party.yaml
    data/starter/maps.yaml:data/starter/maps.yaml
    data/starter/foes.yaml:data/starter/foes.yaml])
AC_CONFIG_COMMANDS([data/web], [test -e data/web || ln -s "$ac_abs_top_srcdir/ui/web" data/web])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
