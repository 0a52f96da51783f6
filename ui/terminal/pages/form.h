/* A form over any record. Each edit is one command. */
#pragma once

#include "ui/terminal/ui.h"

void character_form_open(Ui *ui, Whole id);
void monster_form_open(Ui *ui, const char *name);
/* `key` is one of the world's: rules, base, professions or encounters. `entry` may be NULL. */
void world_form_open(Ui *ui, const char *key, const char *entry);
/* These ask for a name, make the thing, and open its form. */
void character_form_start(Ui *ui);
void monster_form_start(Ui *ui);
