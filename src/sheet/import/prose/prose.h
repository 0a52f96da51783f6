/* The usual wording of d20 stat blocks, of 2014 and of 2024, as facts. */
#pragma once

#include "sheet/import/patterns.h"
#include "sheet/import/statblock.h"

/* Dice or else a count, and then the unit. */
#define DURATION "(?:(\\d{1,2}d\\d{1,2})|(\\d{1,3}|an?|" COUNT ")) (round|minute|hour|day)s?"
/* "3/", "twice a " or "three times per ". */
#define USES_PER                                                                                   \
    "\\b(once|twice|thrice|\\d{1,3}(?= ?/| ?per)|" COUNT                                           \
    "(?= times| uses?))(?: times| uses?)?(?: ?/ ?| ?per ?| an? | each | every )"
#define LIMIT_OF_USES                                                                              \
    "(?:\\brecharges?:? (?:(?:on (?:a )?)?\\d(?: ?(?:-|or|to) ?6)?\\b|(?:after|on|with)[\\w "      \
    "]{0,30} rest|(?:at|after|in|when) \\w+)|" USES_PER "(?:\\w+ "                                 \
    "){0,3}?(?:turn|round|minute|hour|day|night|week|month|year|rest|encounter|combat|fight|"      \
    "battle)s?\\b|\\bagain (?:until [\\w ]{0,40} rest|until (?:the next )?dawn|for \\w+ \\w+))"

/* One line in one spelling, which the readers below expect: "ft" for feet, and plain quotes. */
char *prose_plain(const char *text);

/* Reads a run such as "5 (1d6 + 2) fire damage, and the target is knocked prone", as far as it
 * holds every time. Returns where it stopped. `kinds` are the table's kinds of damage. */
const char *prose_consequence(Consequence *consequence, unsigned *guesses, const char *text,
                              const GPtrArray *kinds);
/* A DURATION as a clause has it: "for 10" or "for 1 hour". */
char *prose_lasts(const char *duration);
/* From a sentence of its own, such as "These effects last for 1 minute". */
void prose_later_duration(Affliction *condition, const char *text);
/* "If the target is a Large or smaller creature, ": what nearly every hero is. */
#define USUAL_TARGET                                                                               \
    "if (?:the target|it|the creature)(?: is|'s) "                                                 \
    "(?:(?:an?|or|and|nor|not|neither|other|than|that|isn't|is|smaller|size|medium|large|huge|"    \
    "gargantuan|creature|living|humanoid|beast|elf|undead|construct|ooze|plant|fiend|non-\\w+),? " \
    "){1,14}(?:(?<=, )|(?<!and |or |is |that )(?=it |the target))"

/* All that an action's own text says of its attack, save, area and healing. */
Deed prose_deed(const char *written, const GPtrArray *kinds);
/* With "takes 7 damage unless it succeeds on a save" and the like in the usual order. */
char *prose_saves_first(const char *text);
/* What it asks of its target, such as "one prone creature". */
void prose_target(Deed *deed, const char *text);
/* "Recharge 5-6", "3/Day" or "Costs 2 Actions". It fills in only what `deed` lacks. */
void prose_usage(Deed *deed, const char *usage);
/* The words in an action's own text that limit all of it, such as "Once per day". */
bool prose_find_limit(Found *found, const char *text);
/* Takes that limit, unless `deed` has one. */
void prose_limit(Deed *deed, const char *text);
/* The other actions that a Multiattack or a legendary action makes. Theirs must be read first. */
void prose_attacks(Feature *feature, const GPtrArray *features);
/* Adds the action that a Multiattack "also uses", if that is free and has one target. */
void prose_also_uses(Feature *feature, const GPtrArray *features);
/* The action that a name such as "Claws" means, or NULL. */
const Feature *prose_action_named(const char *words, const GPtrArray *features);

bool prose_is_spellcasting(const char *text);
/* Fills in the slots and spells that the block lacks, from "1st level (4 slots): …". */
void prose_spells(StatBlock *block, const char *text);
