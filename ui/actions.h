/* What the keys do. One list of actions feeds the key map, the footer and the help. */
#pragma once

#include "ui/ui.h"

typedef enum {
    FOR_GM = 1,
    FOR_PLAYER = 2,
    FOR_WATCHER = 4,
    FOR_ACTORS = FOR_GM | FOR_PLAYER,
    FOR_ALL = FOR_ACTORS | FOR_WATCHER
} Audience;

typedef struct {
    const char *keys;  /* as the loop names them, separated by spaces */
    const char *shown; /* as people read them */
    const char *hint;  /* in the footer; NULL to leave it out */
    const char *help;
    Audience audience;
    /* One of these: a function, a command to run, or a command to start the prompt with. */
    void (*run)(Ui *ui, const char *key);
    const char *command, *prompt;
    bool about_subject; /* it needs a character, whose name follows the prompt's command */
    bool on_pages;      /* it also works while a page is in front */
    bool (*useful)(const Ui *ui); /* whether the footer shows it now; NULL for always */
} Action;

/* Lists of actions end with one that has no keys. */
extern const Action MAIN_ACTIONS[];

bool action_is_open(const Ui *ui, const Action *action);
const Action *action_for(const Ui *ui, const Action *actions, const char *key);
void action_take(Ui *ui, const Action *action, const char *key);

/* Hands input to whichever of the prompt, the front page and the panes it is for. */
void input_key(Ui *ui, const char *key);
void input_paste(Ui *ui, const char *text);
/* A click, or with `turn`, the wheel. */
void input_mouse(Ui *ui, int x, int y, int turn);
