/* Regular expressions over a stat block's words. They all ignore letter case. */
#pragma once

#include "base/number.h"

#include <glib.h>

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
/* A group that is digits, with any sign and spaces; or 0. */
Whole found_number(const Found *found, int group);

/* One line, with plain spaces and signs, and without Markdown's emphasis. */
char *words_plain(const char *text);
