AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -I$(srcdir) $(CORE_CFLAGS) \
	-DBINDIR='"$(bindir)"' -DPKGDATADIR='"$(pkgdatadir)"'
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wundef -Wvla
AM_CFLAGS = -std=c11 $(WARNINGS) $(WERROR) $(SANITIZERS)
ARFLAGS = cr

bin_PROGRAMS = tabletick tabletick-host
noinst_LIBRARIES = libcore.a libfront.a

# The core links with no terminal library, which tabletick-host and the tests prove.
libcore_a_SOURCES =

libfront_a_CPPFLAGS = $(AM_CPPFLAGS) $(SCREEN_CFLAGS)
libfront_a_SOURCES =

tabletick_SOURCES = src/cli/main.c
tabletick_LDADD = libfront.a libcore.a $(SCREEN_LIBS) $(CORE_LIBS)

# Its own program, so that the screen doesn't pay for loading libssh.
tabletick_host_CPPFLAGS = $(AM_CPPFLAGS) $(HOST_CFLAGS)
tabletick_host_LDADD = libcore.a $(HOST_LIBS) $(CORE_LIBS)
tabletick_host_SOURCES =

starterdir = $(pkgdatadir)/starter
dist_pkgdata_DATA = data/demo.moves
dist_starter_DATA = data/starter/professions.yaml data/starter/party.yaml data/starter/foes.yaml
