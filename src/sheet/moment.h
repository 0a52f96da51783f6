/* The clock and the fight as a sheet file holds them, with names where the table has ids. */
#pragma once

#include "game/scene.h"

extern const Schema MOMENT_SCHEMA;

Record *moment_of(const Table *table);
/* Takes a table on which no time has passed to that moment. Any other stays where it is. */
bool moment_restore(Scene *scene, const Record *moment);
