/* The usual wording of d20 stat blocks, of 2014 and of 2024, as facts. */
#pragma once

#include "sheet/import/statblock.h"

/* One line in one spelling, which the readers below expect: "ft" for feet, and plain quotes. */
char *prose_plain(const char *text);

/* Reads a run such as "5 (1d6 + 2) fire damage, and the target is knocked prone", as far as it
 * holds every time. Returns where it stopped. `kinds` are the table's kinds of damage. */
const char *prose_toll(Toll *toll, unsigned *guesses, const char *text, const GPtrArray *kinds);
/* From a sentence of its own, such as "These effects last for 1 minute". */
void prose_later_duration(Affliction *condition, const char *text);
/* "If the target is a Large or smaller creature, ": what nearly every hero is. */
#define USUAL_TARGET                                                                               \
    "if (?:the target|it|the creature)(?: is|'s) "                                                 \
    "(?:(?:an?|or|and|nor|not|neither|other|than|that|isn't|is|smaller|size|medium|large|huge|"    \
    "gargantuan|creature|living|humanoid|beast|elf|undead|construct|ooze|plant|fiend|non-\\w+),? " \
    "){1,14}(?:(?<=, )|(?<!and |or |is |that )(?=it |the target))"

/* All that an action's own text says of its attack, save, area and healing. */
Deed prose_deed(const char *text, const GPtrArray *kinds);
/* "Recharge 5-6", "3/Day" or "Costs 2 Actions". It fills in only what `deed` lacks. */
void prose_usage(Deed *deed, const char *usage);
/* The other actions that a Multiattack or a legendary action makes. Theirs must be read first. */
void prose_attacks(Feature *feature, const GPtrArray *features);
/* The action that a name such as "Claws" means, or NULL. */
const Feature *prose_action_named(const char *words, const GPtrArray *features);

bool prose_is_spellcasting(const char *text);
/* Fills in the slots and spells that the block lacks, from "1st level (4 slots): …". */
void prose_spells(StatBlock *block, const char *text);
