/* The line at the foot of the screen: a command after ":", or the answer to one question. */
#pragma once

#include "command/answers.h"
#include "seat/seat.h"
#include "ui/terminal/editor.h"

typedef struct Ui Ui;

typedef struct {
    Answer answer; /* the command that it makes, with the prompt's stem */
    /* Called after that command is accepted. May be NULL. */
    void (*then)(Ui *ui, const char *answer);
    const char *verb; /* if not NULL, the label is this and whom the answer would affect */

} Question;

typedef struct {
    bool open;
    bool asking; /* a question, and not for a command */
    Question question;
    char *label, *stem;
    char *help; /* shown while the answer is empty; may be NULL */
    Editor editor;
    bool untouched; /* the first character typed replaces the suggested answer */

    GPtrArray *history;
    guint recalled; /* a place in the history; its length for the line being typed */
    char *draft;

    GPtrArray *offers; /* of completion, or NULL */
    size_t offer_start;
    bool offer_goes_on;
    int offer; /* the one that Tab has reached, or NO_CHOICE */

    char *preview; /* NULL until it is worked out for the present text */
    PreviewKind preview_kind;
} Prompt;

Prompt prompt_new(void);
void prompt_clear(Prompt *prompt);

/* Opens it for a command, with the cursor between `before` and `after`. */
void prompt_open(Ui *ui, const char *before, const char *after);
void prompt_ask(Ui *ui, Question question, const char *label, const char *stem,
                const char *suggestion);
/* Returns whether the key meant anything. */
bool prompt_press(Ui *ui, const char *key);
void prompt_paste(Ui *ui, const char *text);
/* Works out the preview, and what could come next, if they are out of date. */
void prompt_foresee(Ui *ui);
