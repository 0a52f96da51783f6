/* A form over any record, built from its field descriptions. Each edit is one command. */
#pragma once

#include "sheet/edit.h"
#include "ui/pages/pages.h"

/* The root is a character, a bestiary entry, or with neither, the world. */
typedef struct {
    Page page;
    Whole character;
    char *monster_name;
    Character *monster;
    GPtrArray *path; /* from the root to what is shown */
} Form;

typedef enum { LINE_VALUE, LINE_ENTRY, LINE_NEW_ENTRY } LineKind;

/* One choice of a form: a field, an entry of a list, or the end of that list. */
typedef struct {
    LineKind kind;
    const Record *record;
    const Field *field;
    const Record *entry;
    bool keyless; /* the form's path already ends at this field */
} Line;

/* Takes over `path`. */
void form_open(Ui *ui, Whole character, const char *monster, GPtrArray *path);
/* The character that the form is about, or NULL if it is about the world. */
Character *form_character(const Ui *ui, const Form *form);
/* The line at the cursor; its field is NULL if there is none. */
Line form_line(Ui *ui, const Form *form);
/* A value as it is shown and typed. */
const char *form_value(Ui *ui, const Record *record, const Field *field);

extern const Action FORM_ACTIONS[];
/* Typing on a line starts to change it, as in a spreadsheet. */
void form_type(Ui *ui, const char *key);
