/* Working out what a draft's choices come to, on the table as one seat sees it. */
#pragma once

#include "view/drafts/crafting.h"
#include "view/drafts/creation.h"
#include "view/filter.h"

/* Empties a draft's list of knobs, and returns what it held. */
GPtrArray *knobs_take(GPtrArray **knobs);
/* Keeps the value that the knob of this name had among `earlier`. */
Knob *knobs_add(GPtrArray *knobs, const GPtrArray *earlier, const char *name, Whole most,
                const char *about);
/* With no name yet, it takes the first ability worth planning. */
void collab_work_out(CollabDraft *collab, Sight sight);
void build_work_out(Build *build, Sight sight);
void crafting_work_out(Crafting *crafting, Sight sight);
void creation_work_out(Creation *creation, Sight sight);
