/* Pages: views that cover the main screen until Escape closes them. They stack. */
#pragma once

#include "ui/terminal/action.h"

typedef struct Page Page;

typedef struct {
    const Action *actions;
    bool searchable;
    bool search_chooses; /* Enter ends a search by taking what is under the cursor */
    int aside_width;     /* 0 for most of the page */
    bool lists_names;    /* a name may be typed at it, so the main screen's letters do nothing */
    bool hosts_play;     /* a fight can be run from it: all the main screen's other keys work */
    bool nests;          /* several may be open at once; otherwise a new one replaces the old */
    void (*fill)(Ui *ui, Page *page, Panel *panel);
    /* The rest may be NULL. */
    void (*fill_aside)(Ui *ui, Page *page, Panel *panel); /* a second panel, on the right */
    void (*catch_up)(Ui *ui, Page *page);                 /* on opening, and with each new View */
    void (*search)(Page *page);                           /* after the search text has changed */
    void (*type)(Ui *ui, const char *key); /* takes text, which then never makes a move */
    bool (*press)(Ui *ui, Page *page, const char *key); /* sees each key first, and may take it */
    void (*click_space)(Ui *ui, Page *page, Space space);
    void (*clear)(Page *page);
} PageKind;

struct Page {
    const PageKind *kind;
    Scroll scroll;
    Editor search;
    bool searching;
    int rows_needed;    /* if not 0, the log may have the rest */
    int aside_width;    /* in place of its kind's, unless it is 0 */
    const char *advice; /* for the footer; `fill` sets it for one frame */
    const Action *keys; /* likewise, for the footer to show in place of its kind's */
};

/* Takes over `page`, which starts a zeroed struct with only its own members filled in. */
void page_open(Ui *ui, Page *page, const PageKind *kind);
void page_close(Ui *ui);
Page *page_front(const Ui *ui);
bool page_takes_main_keys(const Page *page);
void pages_catch_up(Ui *ui);
void page_draw(Ui *ui, Box box);
void page_start_search(Page *page, const char *text);
/* Returns whether the key meant anything. */
bool page_press_in_search(Page *page, const char *key);
/* Adds to the text being searched for. */
void page_search_for(Ui *ui, const char *text);
bool page_finds(const Page *page, const char *text);
/* "matching X" for the frame while there is a search, or else `otherwise`. */
const char *page_note(Ui *ui, const Page *page, const char *otherwise);
/* -1 for a key that means less or back, and otherwise 1. */
int key_direction(const char *key);
