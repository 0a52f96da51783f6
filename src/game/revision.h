/* Changing the sheet of a character in play: what follows from an edit, and which of play's gains
 * survive a sheet that is loaded again. */
#pragma once

#include "game/scene.h"

/* An export holds the state of play, so its numbers are a moment's and not the character's own. */
bool sheet_is_snapshot(const Character *sheet);
/* Applies what differs between the sheet as last loaded and as it is now. `old` may be NULL. */
bool character_reload(Scene *scene, Character *who, const Character *old, const Character *sheet);
/* Brings a character from a sheet file to the table. Returns it, or NULL if refused. */
const Character *character_load(Scene *scene, const Character *sheet);
/* Checks and completes an edit of any part of `who`. */
bool character_edited(Scene *scene, Character *who, const Character *before);

/* Carries a change of settings to everyone at the table. */
void settings_changed(Scene *scene, const Settings *before);

/* Has those settled anew on whom a changed condition or terrain may bear. */
void meanings_changed(Table *table);
