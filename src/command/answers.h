/* The command that an answer makes, when a screen has asked for just one part of it. */
#pragma once

typedef enum {
    ANSWER_NO_COMMAND,
    ANSWER_WORDS, /* the rest of the stem */

    ANSWER_NAME,      /* a new one, which ends the stem */
    ANSWER_VALUE,     /* of a field; none takes it away */
    ANSWER_NEW_VALUE, /* of a new entry */
    ANSWER_NEW_TRAIT, /* max intensity, and then Endurance */
    ANSWER_TEXTS,     /* with ; between them */
    ANSWER_COUNT,     /* of the bestiary entry that the stem names */
    ANSWER_CHARACTER, /* a new party member's name; the stem is its health stat */
    ANSWER_MONSTER,   /* a new bestiary entry's name */
} Answer;

/* NULL if it makes none. */
char *answer_command(Answer kind, const char *stem, const char *answer);
