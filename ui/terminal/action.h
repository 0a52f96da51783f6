/* What the keys do. One list of actions feeds the key map, the footer and the help. */
#pragma once

#include "ui/terminal/ui.h"

typedef enum {
    FOR_GM = 1,
    FOR_PLAYER = 2,
    FOR_WATCHER = 4,
    FOR_ACTORS = FOR_GM | FOR_PLAYER,
    FOR_ALL = FOR_ACTORS | FOR_WATCHER
} KeyUsers;

typedef struct {
    const char *keys;  /* as the loop names them, separated by spaces */
    const char *shown; /* as people read them */
    const char *hint;  /* in the footer; NULL to leave it out */
    const char *help;
    KeyUsers audience;
    /* One of these: a function, a command to run, or a command to start the prompt with. */
    void (*run)(Ui *ui, const char *key);
    const char *command, *prompt;
    bool about_subject;           /* it needs a character */
    bool on_pages;                /* it also works while a page is in front */
    bool (*useful)(const Ui *ui); /* whether the footer shows it now; NULL for always */
} Action;

/* Lists of actions end with one that has no keys. */
bool action_is_open(const Ui *ui, const Action *action);
const Action *action_for(const Ui *ui, const Action *actions, const char *key);
void action_take(Ui *ui, const Action *action, const char *key);

/* Runs its command, or asks for the words that it lacks. Returns whether a command was accepted. */
bool offer_take(Ui *ui, const Offer *offer);
