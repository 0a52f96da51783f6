/* Typing at the real program, and reading its screen. */
#pragma once

#include "tests/support/sitting.h"
#include "tests/support/terminal.h"

#define ESC "\033"
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define END "\033OF"
#define HOME "\033OH"
#define BACK "\003"

/* The terminal that the macros below act on. */
extern Terminal *screen;

/* Runs a shell command on a new terminal, and waits for its first frame. */
Terminal *screen_open(const char *command, int width, int height);
/* The GM's screen on the test's table, at 80 by 24. */
void screen_open_gm(void);
void screen_await(const char *file, int line, const char *text, bool present);
/* Quits, and checks that the program ended well: the sanitizers report through its status. */
void screen_quit(void);
/* Clicks on the first place where the text is shown. */
void click_on(const char *text);

#define TYPE(keys) terminal_type(screen, keys)
#define SEE(text) screen_await(HERE, text, true)
#define GONE(text) screen_await(HERE, text, false)
/* Types, and waits for the text. */
#define PRESS(keys, text) (TYPE(keys), SEE(text))
