/* Pages: views that cover the main screen until Escape closes them. They stack. */
#pragma once

#include "ui/actions.h"

typedef struct Page Page;

typedef struct {
    const Action *actions;
    bool searchable;
    bool nests; /* several may be open at once; otherwise a new one replaces the old */
    void (*fill)(Ui *ui, Page *page, Panel *panel);
    /* The rest may be NULL. */
    void (*fill_aside)(Ui *ui, Page *page, Panel *panel); /* a second panel, on the right */
    void (*catch_up)(Ui *ui, Page *page);                 /* on opening, and with each new View */
    void (*search)(Page *page);                           /* after the search text has changed */
    void (*type)(Ui *ui, const char *key); /* takes text, which then never makes a move */
    void (*clear)(Page *page);
} PageKind;

struct Page {
    const PageKind *kind;
    Scroll scroll;
    Editor search;
    bool searching;
    const char *advice; /* for the footer; `fill` sets it for one frame */
};

/* Takes over `page`, which starts a zeroed struct with only its own members filled in. */
void page_open(Ui *ui, Page *page, const PageKind *kind);
void page_close(Ui *ui);
Page *page_front(const Ui *ui);
void pages_catch_up(Ui *ui);
void page_draw(Ui *ui, Box box);
bool page_press(Ui *ui, const char *key);
void page_click(Ui *ui, int choice);
/* Adds to the text being searched for. */
void page_search_for(Ui *ui, const char *text);
bool page_finds(const Page *page, const char *text);
/* "matching X" for the frame while there is a search, or else `otherwise`. */
const char *page_note(Ui *ui, const Page *page, const char *otherwise);
/* -1 for a key that means less or back, and otherwise 1. */
int key_direction(const char *key);

void text_page_open(Ui *ui, const char *title, const char *text);
void full_sheet_open(Ui *ui, const Character *who);
void help_open(Ui *ui);
void log_open(Ui *ui);
void bestiary_open(Ui *ui);
void preparation_open(Ui *ui);
void planner_open(Ui *ui);
void shaper_open(Ui *ui);
void chase_open(Ui *ui);
void odds_open(Ui *ui, const char *text);
/* With no character, it asks for a new one's name. */
void builder_open(Ui *ui, const Character *who);
void spending_open(Ui *ui, const Character *who);
void hosting_open(Ui *ui);
/* Tells why the host has ended, if it has. */
void hosting_collect(Ui *ui);

void character_form_open(Ui *ui, const Character *who);
void monster_form_open(Ui *ui, const char *name);
/* `key` is one of the world's: rules, base, professions or encounters. */
void world_form_open(Ui *ui, const char *key);
/* These ask for a name, make the thing, and open its form. */
void character_form_start(Ui *ui);
void monster_form_start(Ui *ui);

/* Lines as view_report gives them: headings at the margin, and facts indented. */
void report_lines_draw(Panel *panel, const Page *page, const GPtrArray *lines, guint first);
