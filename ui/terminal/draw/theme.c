#include "ui/terminal/draw/theme.h"

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* Mid-tones on the terminal's own background, so that they read on light and dark alike. */
const Style STYLES[ROLES] = {
    [ROLE_PLAIN] = {DEFAULT_COLOUR, DEFAULT_COLOUR, .bold = false},
    [ROLE_DIM] = {244, DEFAULT_COLOUR, .faint = true},
    [ROLE_STRONG] = {DEFAULT_COLOUR, DEFAULT_COLOUR, .bold = true},
    [ROLE_FRAME] = {242, DEFAULT_COLOUR, .faint = true},
    [ROLE_ACCENT] = {32, CYAN, .bold = true},
    [ROLE_GOOD] = {35, GREEN, .bold = true},
    [ROLE_WARNING] = {166, MAGENTA, .bold = true},
    [ROLE_DANGER] = {197, RED, .bold = true},
    [ROLE_BANNER] = {166, MAGENTA, .bold = true, .reverse = true},
    [ROLE_HEALTH] = {35, GREEN, .bold = false},
    [ROLE_BANDWIDTH] = {33, BLUE, .bold = false},
    [ROLE_CHANNEL] = {135, MAGENTA, .bold = false},
    [ROLE_LOSS] = {203, RED, .bold = false},
    [ROLE_ENDURANCE] = {37, CYAN, .bold = false},
    [ROLE_BURST] = {172, YELLOW, .bold = false},
    [ROLE_NOTE] = {98, MAGENTA, .bold = false},
    [ROLE_FOE] = {167, RED, .bold = false},
    [ROLE_STRUCK] = {197, RED, .bold = true, .reverse = true},
    [ROLE_PAPER] = {DEFAULT_COLOUR, DEFAULT_COLOUR, .bold = false},
};

static const struct {
    const char *glyphs;
    char twin;
} TWINS[] = {
    {"█▉▊▋▌▇▆▅", '#'}, {"▍▎▏▄▃▂", ':'}, {"▓", '='},   {"▒", '%'}, {"░▁", '.'}, {"╭╮╰╯±▞", '+'},
    {"─·−–—", '-'},    {"│‖", '|'},     {"▶›→", '>'}, {"←", '<'}, {"↑", '^'},  {"↓", 'v'},
    {"●★", '*'},       {"○", 'o'},      {"…", '~'},   {"×", 'x'}, {"’", '\''},
};

gunichar ascii_twin(gunichar character)
{
    for (size_t i = 0; i < G_N_ELEMENTS(TWINS); i++)
        if (g_utf8_strchr(TWINS[i].glyphs, -1, character))
            return TWINS[i].twin;
    if (character >= U'⠀' && character <= U'⣿')
        return ':';
    gunichar base = 0;
    g_unichar_fully_decompose(character, TRUE, &base, 1);
    return base < 0x7f ? base : '?';
}
