/* Taking other tools' markup out of text: HTML, links, dice rollers and Foundry's enrichers. */
#pragma once

/* The words that a reader of it would see. Lines and Markdown's emphasis are kept. */
char *markup_clean(const char *text);
/* The same, as one plain line. */
char *markup_line(const char *text);

/* Knows the numbers behind Foundry's [[/damage average]] and [[lookup @name]]. */
typedef struct Enricher Enricher;
struct Enricher {
    /* The words for a command such as "damage" or "lookup", or NULL. `label` may be empty. */
    char *(*words)(Enricher *enricher, const char *command, const char *arguments,
                   const char *label);
};

/* Puts words in the place of each enricher. `enricher` may be NULL. */
char *markup_enrich(const char *text, Enricher *enricher);
