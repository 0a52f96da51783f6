/* Regular expressions over a stat block's words. They all ignore letter case. */
#pragma once

#include "base/number.h"

#include <glib.h>

#define DICE "\\d{0,5}d\\d{1,7}(?: ?[-+] ?\\d{1,7}(?:d\\d{1,7})?){0,4}"
#define COUNT "(?:\\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
#define SCORE                                                                                      \
    "(?:Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)" \
    "?)"
#define KIND                                                                                       \
    "(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|"      \
    "slashing|thunder)"
#define CONDITION                                                                                  \
    "(?:blinded|charmed|confused|cursed|deafened|diseased|frightened|grappled|incapacitated|"      \
    "paralyzed|"                                                                                   \
    "petrified|poisoned|prone|restrained|slowed|stunned|unconscious)"

/* The whole match, and then each group; "" for one that took no part. */
typedef struct {
    char *groups[8];
    const char *start, *end; /* within the text */
} Found;

void found_clear(Found *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Found, found_clear)

/* `pattern` must be a literal: it is compiled once, and known again by its address. */
bool pattern_find(Found *found, const char *pattern, const char *text);
bool pattern_matches(const char *pattern, const char *text);
char *pattern_replace(const char *pattern, const char *text, const char *with);
/* These two search all of the text, however long. `with` may name groups, as in \1. */
char *pattern_rewrite(const char *pattern, const char *text, const char *with);
char *pattern_rewrite_by(const char *pattern, const char *text, GRegexEvalCallback write,
                         gpointer data);
/* Each rule in turn: a pattern, and what takes its place. */
char *pattern_rewrite_each(const char *const rules[][2], size_t count, const char *text);
/* A group that is digits, with any sign and spaces; or 0. */
Whole found_number(const Found *found, int group);

/* A count in digits or in words, up to twelve, or "twice"; anything else, such as "a", is 1. */
Whole count_of_word(const char *word);

/* One line, with plain spaces and signs, and without Markdown's emphasis. */
char *words_plain(const char *text);
