/* What an action asks of its target, which no act can test. */
#include "sheet/import/prose/prose.h"

#define TARGET "(?:creature|target|humanoid|enem(?:y|ie))s?"
#define STATE "(?:" CONDITION "|sleeping|asleep|swallowed|engulfed|surprised|bloodied|dying|held)"
/* The words between a target and what is said of it, such as "within 5 ft". */
#define BETWEEN "(?:(?!\\b(?:not|no|isn't|aren't|unless|if|takes?)\\b)[^.:;]){0,60}?"
/* "prone creature" */
#define STATE_FIRST "(?<!not |non-|n't )\\b" STATE "(?:,? (?:or )?" STATE "){0,3} " TARGET "\\b"
/* "creature grappled by it", "creature that has the Prone condition", "target it is grappling" */
#define STATE_AFTER                                                                                \
    "(?<!no )\\b" TARGET "\\b(?! one | an? )" BETWEEN "\\b(?:" STATE                               \
    " by (?:the )?[\\w']+|(?:(?:that|who|which)(?: is| are|'s)(?: currently| "                     \
    "already)?|(?:with|has|have) the) " STATE                                                      \
    "(?: condition)?|(?:is|it's) (?:currently )?grappling|(?:with|has) \\d+ (?:or fewer )?hit "    \
    "points(?: or fewer)?)"
#define TYPE                                                                                       \
    "(?:aberration|beast|celestial|construct|demon|devil|dragon|elemental|elf|fey|fiend|plant|"    \
    "undead)"
/* From here on, a text says what is done to the target. */
#define OUTCOME                                                                                    \
    "(?:(?-i:Hit)[:. ]|\\bhit:|\\bfail(?:ure|ed|s)\\b|\\bmust\\b|\\btakes? \\d|\\bIf "             \
    "(?:the|this|both|it)[\\w ]* hits?\\b)"

enum { LONGEST_CHARACTER = 4 }; /* in bytes */

void prose_target(Deed *deed, const char *text)
{
    /* What is in brackets holds only at times. */
    g_autofree char *head = pattern_rewrite(OUTCOME ".*| ?\\([^()]*\\)", text, "");
    g_auto(Found) found = {0};
    if (pattern_find(&found, STATE_FIRST "|" STATE_AFTER, head))
        g_utf8_strncpy(deed->needs, found.groups[0], (sizeof deed->needs - 1) / LONGEST_CHARACTER);
    if (pattern_matches("\\bor (?:smaller|larger)\\b|"
                        "\\b(?:one|each|every|an?) (?:humanoid|beast|living|non-?\\w+ " TARGET ")|"
                        "\\b(?:isn't|aren't|is not) (?:an? )?" TYPE,
                        head))
        deed->guesses |= GUESS_ANY_TARGET;
    if (pattern_matches("\\b" TARGET "\\b[^.]{0,40}\\b(?:not|isn't|aren't) (?:already )?" STATE,
                        head))
        deed->guesses |= GUESS_EXEMPT;
}
