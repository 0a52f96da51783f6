/* The named conditions that an import brings with it. */
#pragma once

#include "game/state/table.h"
#include "sheet/import/deed.h"

typedef struct {
    const World *world; /* of the table that it is for */
    Table *d20;         /* with d20.yaml loaded, once that is needed */
    Table *table;       /* with those that are brought, and nothing else */
    bool lacks_d20;     /* the installation does */
} Brought;

Brought brought_new(const World *world);
void brought_clear(Brought *brought);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Brought, brought_clear)

/* Brings d20.yaml's condition of that name, if it has one and the table has none. */
void bring_condition(Brought *brought, const char *name);
/* Brings a copy of it that this save ends, and returns its name: "Stunned (Con 13)". NULL if the
 * table has no room. */
char *bring_condition_ended_by(Brought *brought, const char *name, const Save *save);
/* The `conditions` of a sheet file; empty if there are none. */
char *brought_text(const Brought *brought, GError **error);
