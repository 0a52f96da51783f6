/* Asking for a draft's real dice by name, one after another, at the foot of its page. */
#pragma once

#include "ui/terminal/pages/page.h"

typedef struct {
    bool asking;
    Whole typed; /* so far; 0 for nothing */
} DiceAsker;

typedef enum { ASKER_WAITS, ASKER_CHANGED, ASKER_DONE } AskerStep;

/* After ASKER_CHANGED the draft must be worked out again; and it is done if no die is next. */
AskerStep asker_press(Ui *ui, DiceAsker *asker, GPtrArray *given, const RealDie *next,
                      const char *key);
/* Fills the panel with those given and the one that is asked for. Sets the page's footer. */
void asker_draw(Ui *ui, const DiceAsker *asker, Page *page, Panel *panel, const GPtrArray *given,
                const RealDie *next);
