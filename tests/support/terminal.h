/* A program on a pty, with a terminal emulator to read its screen. Benchmarks use it too. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <sys/types.h>
#include <vterm.h>

typedef struct {
    pid_t process;
    int pty;
    VTerm *emulator;
    GString *received; /* every byte that the program has sent */
    GString *text;
    bool ended;
} Terminal;

/* `arguments` ends with NULL. */
Terminal *terminal_start(const char *const *arguments, int width, int height);
void terminal_type(Terminal *terminal, const char *keys);
void terminal_resize(Terminal *terminal, int width, int height);
/* Takes in what arrives within that many milliseconds. Returns whether anything did. */
bool terminal_read(Terminal *terminal, int milliseconds);
/* The screen as lines, valid until the next call. */
const char *terminal_text(Terminal *terminal);
/* Reads until the screen shows the text, or no longer does. Gives up only on a hang. */
bool terminal_await(Terminal *terminal, const char *text, bool present);
/* Reads to the end, and returns the status that waitpid gives. */
int terminal_finish(Terminal *terminal);
/* Hangs up on a program that is still running. */
void terminal_free(Terminal *terminal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Terminal, terminal_free)
