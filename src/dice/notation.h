/* Dice notation: its tree, and the one parser that rolls, odds, sheets and amounts share. */
#pragma once

#include "base/fault.h"
#include "base/name.h"
#include "base/number.h"

/* From `least` to `most`, both included. */
typedef struct {
    Whole least, most;
} Range;

typedef enum {
    MODIFIER_KEEP_HIGHEST,
    MODIFIER_KEEP_LOWEST,
    MODIFIER_DROP_HIGHEST,
    MODIFIER_DROP_LOWEST,
    MODIFIER_REROLL_ONCE,
    MODIFIER_REROLL,
    MODIFIER_EXPLODE,
    MODIFIER_CLAMP,
    MODIFIER_COUNT,
} ModifierKind;

typedef struct {
    ModifierKind kind;
    Whole count; /* of dice to keep or drop */
    Range range; /* the faces that match, or that a clamp allows */
} Modifier;

typedef enum {
    TERM_NUMBER,
    TERM_DICE,
    TERM_POWER,
    TERM_SYNC,
    TERM_TOTAL,
    TERM_BRACKETS,
    TERM_NEGATE,
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_MAX,
    TERM_MIN,
} TermKind;

/* How much each Sync adds to a total: `times` over `over`, rounded down. Both 0 for plain 1. */
typedef struct {
    Whole times, over;
} Worth;

typedef struct Term Term;
struct Term {
    TermKind kind;
    Whole count; /* of dice, or the number itself */
    Range faces;
    GArray *modifiers; /* of Modifier, for TERM_DICE */
    Whole armor;
    Worth worth;
    char *label;
    char *name; /* that its number is read from, or NULL */
    Symbol symbol;
    Term *count_of; /* the brackets that its count of dice was read from, or NULL */
    Term *left, *right;
    Range bounds; /* no roll falls outside these, so rolling needs no overflow checks */
};

typedef struct {
    Term *term;
    Whole dice;   /* how many are written */
    Whole target; /* of `vs`, or UNSET */
    bool has_names;
    guint terms; /* how many, if it has names */
    char *label;
} Expression;

Expression *expression_parse(const char *text, GError **error);
/* As above, for an AMOUNT: it has no label and no `vs`. */
Expression *expression_parse_amount(const char *text, GError **error);
/* Reads an amount in which names stand for numbers that are given later. With an `end`, it stops
 * where the amount does, and sets that to the next word. With `twice`, each term of dice is rolled
 * twice over. */
Expression *expression_parse_named(const char *text, bool twice, const char **end, GError **error);
/* The one name that is all of it, or NULL. */
const Term *expression_lone_name(const Expression *expression);
/* Adds each Term that is a name. */
void term_names(const Term *term, GPtrArray *names);

/* What the names in an amount stand for just now. */
typedef struct Namer Namer;
struct Namer {
    Whole (*look_up)(Namer *namer, const Term *name);
};

/* An amount with its names' numbers filled in. It borrows from the amount, which is not changed. */
typedef struct {
    Expression expression;
    Term few[8], *many;
} BoundExpression;

/* NULL if those numbers take it past a limit. The result lasts as long as `room`. */
const Expression *expression_bind(const Expression *expression, Namer *namer, BoundExpression *room,
                                  GError **error);
static inline void bound_expression_clear(BoundExpression *room)
{
    if (room->many)
        g_free(room->many);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BoundExpression, bound_expression_clear)
#define BOUND_ROOM(name)                                                                           \
    g_auto(BoundExpression) name;                                                                  \
    (name).many = NULL

/* Reads "2" or "1/2". */
bool worth_parse(const char *text, Worth *worth);
Figure worth_text(Worth worth);
/* The column, from 1, at which parsing failed; or 0 if the fault has no one place. */
int expression_fault_column(const GError *error);
bool expression_check_amount(const char *text, GError **error);
/* An expression is a g_atomic_rc_box, so that copies of a sheet can share it. */
void expression_free(Expression *expression);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Expression, expression_free)

/* How the input was read, in one spelling. */
char *expression_text(const Expression *expression);
/* Called after each term of dice is written, to add its faces. */
typedef struct TermWriter TermWriter;
struct TermWriter {
    GString *text;
    void (*after_dice)(TermWriter *writer);
};
void term_write(const Term *term, TermWriter *writer);

void term_free(Term *term);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Term, term_free)
/* Works out `bounds` from those of the term's parts. Fails if it could overflow or divide by 0. */
bool term_bound(Term *term, GError **error);
/* The first term that is of d20s, or NULL. */
const Term *term_first_d20(const Term *term);
/* The same, unless that term adds several up. */
const Term *expression_lone_d20(const Expression *expression);
/* Applies one of the four operators, max or min. */
Whole term_operate(TermKind kind, Whole left, Whole right);
const Modifier *term_modifier(const Term *term, guint index);

bool modifier_selects(const Modifier *modifier);
/* Which of `count` dice, in rising order, a keep or a drop leaves. May be empty. */
Range modifier_kept(const Modifier *modifier, Whole count);

bool range_holds(Range range, Whole value);
Whole range_size(Range range);
Range range_overlap(Range one, Range other);
