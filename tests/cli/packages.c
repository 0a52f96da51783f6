/* The scripts' package managers, with stand-ins that only say what they were asked. */
#include "tests/support/shell.h"

static const char *const MANAGERS[][2] = {
    {"brew", "brew install --quiet glib\n"},
    {"dnf",
     "dnf install --assumeyes --quiet glib2-devel\ndnf install --assumeyes --quiet ncurses-term\n"},
    {"pacman", "pacman --sync --needed --noconfirm glib2\n"},
};

TEST_ROWS(each_manager_is_asked_for_its_own_names, MANAGERS)
{
    write_file("manager",
               "#!/bin/sh\ncase $1 in list|--query) exit 1;; esac\necho \"${0##*/} $*\"\n");
    write_file("sudo", "#!/bin/sh\nexec \"$@\"\n");
    RUN(format("chmod +x manager sudo && mv manager %s && ln -s \"$(command -v dirname)\" .",
               MANAGERS[row][0]));
    HOLDS(RUN("bash -c 'PATH=$PWD; source " SOURCE_FOLDER
              "/scripts/common.sh; need libglib2.0-dev ncurses-term' 2>&1"),
          MANAGERS[row][1]);
}
