/* The one description of a character: the sheet pane, the full sheet and `show` all read it. */
#pragma once

#include "view/view.h"

/* In the order that the full sheet lists them. */
typedef enum {
    SECTION_STATS,
    SECTION_ABILITIES,
    SECTION_EQUIPMENT,
    SECTION_ITEMS,
    SECTION_CONDITIONS,
    SECTION_TRAITS,
    SECTION_MANIFESTATIONS,
    SECTION_AVATAR,
    SECTION_ADVOCATE,
    SECTIONS,
} Section;

typedef enum {
    ROW_STAT,
    ROW_ABILITY,
    ROW_TRAIT,
    ROW_MANIFESTATION,
    ROW_EFFECT,
    ROW_EQUIPMENT,
    ROW_CONDITION,
    ROW_ITEM,
    ROW_CHOICE, /* what its player has been asked to decide */

    ROW_FACT
} SheetRowKind;

/* What sets an ability off, if its user doesn't. */
typedef enum { PROMPTING_NONE, PROMPTING_TRIGGER, PROMPTING_REACTION } Prompting;

/* One thing on a sheet. */
typedef struct {
    RECORD_HEAD;
    SheetRowKind kind;
    Section section;
    Whole number;     /* abilities count from 1, Tatha's and then Manifest's; 0 for the rest */
    bool toggles, on; /* a channel, or equipment */
    bool shapes;      /* it has Variables or Restrictions */
    Prompting prompting;
    bool waits; /* for that prompting, and this seat can't use it until then */
    Alarm alarm;
    GPtrArray *summaries; /* of char *: what stands beside its name, the longest first */
    char *text;           /* its own description; or a trait's outlook */
    char *effect;         /* what it does, in words; or NULL */
    char *caution;        /* why using it would come to nothing, or NULL */
    char *source;         /* the Manifestation whose ability it is */
    GPtrArray *lines;     /* of char *: all that is known of it; the later ones are details */
    Gauge gauge, spare;   /* a stat; or the pool that pays, and the other */
    Whole intensity, max_intensity, endurance;
    GPtrArray *growth; /* of Gauge */
    Offer use;
    Offer more, less;                   /* intensity */
    Offer buy_intensity, buy_endurance; /* one step */
    Offer roll;                         /* a bare Power roll */
    Offer relief;                       /* dropping it, if that would ease an overload */
    GPtrArray *others;                  /* of Offer: what else can be done with it */
} SheetRow;

typedef struct {
    RECORD_HEAD;
    Whole id;
    char *title; /* "Odile · party · hurt" */
    char *note;  /* what stands out, for a frame */
    Alarm alarm;
    char *notes, *secrets;
    char *values;         /* "AC 16 · Str 3" */
    GPtrArray *modifiers; /* of char *: its own, and the channels that others keep on it */
    bool awaits_avatar, is_newcomer, can_build;
    char *points;   /* discretionary */
    char *channels; /* what is reserved and free; NULL if it has nothing to channel */
    Alarm channel_alarm;
    GPtrArray *excesses; /* of char *: each stat that is overloaded */
    GPtrArray *items;    /* those that can be used, in the order that they are drawn */
    GPtrArray *facts;    /* the SheetRows that can only be read */
    char *advocate;      /* the heading of that section */
    Offer learn, roll;
    Offer resume; /* the intensities that it last fought with, while all are at 0 */

} SheetView;

extern const Schema SHEET_VIEW_SCHEMA, SHEET_ROW_SCHEMA;

/* These take a NULL sheet, and give NULL for no such item. */
const SheetRow *sheet_numbered(const SheetView *sheet, Whole number);
const SheetRow *sheet_first(const SheetView *sheet, SheetRowKind kind);
/* Notes, which may be NULL, are split at each line break, and at each " · " beside a long part. */
GStrv notes_paragraphs(const char *notes);
/* Adds all that follows its title to an outline. */
void sheet_outline(const SheetView *sheet, GPtrArray *outline);
