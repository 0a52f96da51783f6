#include "ui/terminal/terminal.h"

#include <curses.h>
#include <langinfo.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Mouse buttons, their long reports, and bracketed paste. */
#define MODES_ON "\033[?1002h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2004l\033[?1006l\033[?1002l"

static const int CRASHES[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};

/* A process has one terminal, and a crash handler can reach only what is static. */
static struct {
    SCREEN *screen;
    pid_t owner;
    struct termios found;
    char *farewell;
    struct sigaction crash_actions[G_N_ELEMENTS(CRASHES)];
    attr_t attributes[ROLES];
    Canvas shown;
} terminal;

static void send_text(const char *text)
{
    while (*text) {
        const ssize_t sent = write(STDOUT_FILENO, text, strlen(text));
        if (sent <= 0)
            return;
        text += sent;
    }
}

static const char *capability(const char *name)
{
    const char *value = tigetstr(name);
    return value ? value : "";
}

bool terminal_check(GError **error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fail(error,
                    "The screen needs a terminal; without one, use tabletick do, show or log");
    const char *type = g_getenv("TERM") ? g_getenv("TERM") : "";
    int status = 0;
    /* Newer terminals are often missing from terminfo, and all of them speak xterm. */
    if (*type && setupterm(type, STDOUT_FILENO, &status) != OK)
        g_setenv("TERM", "xterm-256color", TRUE);
    else if (*type)
        del_curterm(cur_term);
    const bool known = *type && setupterm(NULL, STDOUT_FILENO, &status) == OK;
    const bool able = known && *capability("cup");
    if (known)
        del_curterm(cur_term);
    return able || fail(error, "This terminal can't move its cursor; set TERM to one that can, "
                               "such as xterm-256color");
}

static void restore_in_crash(int number)
{
    if (getpid() == terminal.owner) {
        send_text(terminal.farewell);
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.found);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(CRASHES); i++)
        sigaction(CRASHES[i], &terminal.crash_actions[i], NULL);
    raise(number);
}

/* A direct-colour terminal reads a colour's number as its red, green and blue. */
static int colour_number(int of_256)
{
    enum { CUBE = 16, GREYS = 232, DIRECT_COLOURS = 1 << 24 };
    static const int LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (COLORS < DIRECT_COLOURS || of_256 < CUBE)
        return of_256;
    if (of_256 >= GREYS)
        return (8 + 10 * (of_256 - GREYS)) * 0x010101;
    const int cell = of_256 - CUBE;
    return LEVELS[cell / 36] << 16 | LEVELS[cell / 6 % 6] << 8 | LEVELS[cell % 6];
}

static void choose_colours(void)
{
    const char *unwanted = g_getenv("NO_COLOR");
    const bool able = has_colors() && start_color() == OK && use_default_colors() == OK;
    const bool coloured = able && !(unwanted && *unwanted);
    const bool rich = coloured && COLORS >= 256;
    for (Role role = ROLE_PLAIN; role < ROLES; role++) {
        const Style *style = &STYLES[role];
        const int colour = rich ? colour_number(style->rich) : style->basic;
        attr_t attributes = (style->bold ? A_BOLD : 0) | (style->reverse ? A_REVERSE : 0) |
                            (style->faint && !rich ? A_DIM : 0);
        if (coloured && colour != DEFAULT_COLOUR &&
            init_extended_pair((int)role, colour, DEFAULT_COLOUR) == OK)
            attributes |= COLOR_PAIR(role);
        terminal.attributes[role] = attributes;
    }
    /* A QR code's colours are no decoration, so NO_COLOR leaves them. */
    const bool many = COLORS >= 256;
    if (able && init_extended_pair(ROLE_PAPER, many ? colour_number(16) : COLOR_BLACK,
                                   many ? colour_number(231) : COLOR_WHITE) == OK)
        terminal.attributes[ROLE_PAPER] = COLOR_PAIR(ROLE_PAPER);
}

void terminal_open(void)
{
    terminal.owner = getpid();
    tcgetattr(STDIN_FILENO, &terminal.found);
    terminal.screen = newterm(NULL, stdout, stdin);
    terminal.farewell =
        g_strconcat(MODES_OFF "\033[m", capability("cnorm"), capability("rmcup"), NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(CRASHES); i++)
        sigaction(CRASHES[i], &(struct sigaction){.sa_handler = restore_in_crash},
                  &terminal.crash_actions[i]);
    /* Until it has once been left and resumed, ncurses makes a write for each move of the cursor.
     */
    endwin();
    doupdate();
    raw();
    noecho();
    nonl();
    typeahead(-1);

    choose_colours();

    send_text(MODES_ON);
}

void terminal_close(void)
{
    send_text(MODES_OFF);
    endwin();
    delscreen(terminal.screen);
    for (size_t i = 0; i < G_N_ELEMENTS(CRASHES); i++)
        sigaction(CRASHES[i], &terminal.crash_actions[i], NULL);
    g_clear_pointer(&terminal.farewell, g_free);
    g_free(terminal.shown.cells);
}

void terminal_suspend(void)
{
    struct sigaction ours;
    send_text(MODES_OFF);
    endwin();
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    terminal_resume();
}

void terminal_resume(void)
{
    endwin();
    doupdate();
    send_text(MODES_ON);
    terminal_forget();
}

void terminal_prepare(Canvas *canvas)
{
    enum { MOST_CELLS_ACROSS = 500, MOST_CELLS_DOWN = 200 };
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const int width = MIN(size.ws_col ? size.ws_col : COLS, MOST_CELLS_ACROSS);
    const int height = MIN(size.ws_row ? size.ws_row : LINES, MOST_CELLS_DOWN);
    if (width != COLS || height != LINES) {
        resize_term(height, width);
        terminal_forget();
    }
    canvas->ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    canvas_reset(canvas, width, height);
}

static bool looks_alike(const Cell *one, const Cell *other)
{
    return memcmp(one, other, offsetof(Cell, target)) == 0;
}

static void show_cell(const Cell *cell, int x, int y)
{
    const attr_t attributes = terminal.attributes[cell->role] ^ (cell->highlighted ? A_REVERSE : 0);
    const wchar_t text[] = {(wchar_t)cell->text[0], (wchar_t)cell->text[1], (wchar_t)cell->text[2],
                            0};
    cchar_t character;
    setcchar(&character, text, attributes & ~A_COLOR, (short)PAIR_NUMBER(attributes), NULL);
    mvadd_wch(y, x, &character);
}

/* Handing ncurses only what changed makes a frame several times quicker. */
static void show_row(const Cell *cells, Cell *shown, int width, int y)
{
    if (memcmp(cells, shown, width * sizeof *cells) == 0)
        return;
    for (int x = 0; x < width; x++)
        if (cells[x].text[0] && !looks_alike(&cells[x], &shown[x]))
            show_cell(&cells[x], x, y);
    memcpy(shown, cells, width * sizeof *cells);
}

void terminal_show(const Canvas *canvas)
{
    Canvas *shown = &terminal.shown;
    if (shown->width != canvas->width || shown->height != canvas->height) {
        canvas_reset(shown, canvas->width, canvas->height);
        erase();
    }
    for (int y = 0; y < canvas->height; y++)
        show_row(canvas_cell(canvas, 0, y), canvas_cell(shown, 0, y), canvas->width, y);
    const bool typing = canvas->cursor_x >= 0;
    leaveok(stdscr, !typing);
    if (typing)
        move(canvas->cursor_y, canvas->cursor_x);
    refresh();
    curs_set(typing);
}

void terminal_forget(void)
{
    canvas_reset(&terminal.shown, 0, 0);
    clearok(curscr, TRUE);
}

void terminal_ring(void)
{
    send_text("\a");
}
