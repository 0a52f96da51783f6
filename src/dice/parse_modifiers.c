#include "dice/parse_modifiers.h"

#include "base/limits.h"

#include <string.h>

typedef enum { TAKES_COUNT, TAKES_FACES, TAKES_FLOOR, TAKES_CEILING } Operand;

/* A spelling comes before any that it starts with. */
static const struct {
    const char *spelling;
    ModifierKind kind;
    Operand operand;
} SPELLINGS[] = {
    {"kh", MODIFIER_KEEP_HIGHEST, TAKES_COUNT}, {"kl", MODIFIER_KEEP_LOWEST, TAKES_COUNT},
    {"k", MODIFIER_KEEP_HIGHEST, TAKES_COUNT},  {"dh", MODIFIER_DROP_HIGHEST, TAKES_COUNT},
    {"ph", MODIFIER_DROP_HIGHEST, TAKES_COUNT}, {"dl", MODIFIER_DROP_LOWEST, TAKES_COUNT},
    {"pl", MODIFIER_DROP_LOWEST, TAKES_COUNT},  {"d", MODIFIER_DROP_LOWEST, TAKES_COUNT},
    {"ro", MODIFIER_REROLL_ONCE, TAKES_FACES},  {"rr", MODIFIER_REROLL, TAKES_FACES},
    {"!", MODIFIER_EXPLODE, TAKES_FACES},       {"x", MODIFIER_EXPLODE, TAKES_FACES},
    {"e", MODIFIER_EXPLODE, TAKES_FACES},       {"min", MODIFIER_CLAMP, TAKES_FLOOR},
    {"mi", MODIFIER_CLAMP, TAKES_FLOOR},        {"max", MODIFIER_CLAMP, TAKES_CEILING},
    {"ma", MODIFIER_CLAMP, TAKES_CEILING},      {"cs", MODIFIER_COUNT, TAKES_FACES},
};

static bool at_comparison(const Scanner *scanner)
{
    return *scanner->at && strchr("<>=", *scanner->at);
}

static bool read_face(Scanner *scanner, Whole *face)
{
    const char *start = scanner->at;
    if (!scanner_number(scanner, face))
        return false;
    return *face <= LIMIT_SIDES ||
           scanner_fail(scanner, start, "The limit for a face is %s", whole_text(LIMIT_SIDES).text);
}

static bool read_comparison(Scanner *scanner, Range *range)
{
    const bool less = scanner_take(scanner, "<");
    const bool greater = !less && scanner_take(scanner, ">");
    const bool strict = !scanner_take(scanner, "=");
    Whole face = 0;
    if (!read_face(scanner, &face))
        return false;
    *range = less      ? (Range){-FOREVER, face - strict}
             : greater ? (Range){face + strict, FOREVER}
                       : (Range){face, face};
    return true;
}

/* A bare comparison counts successes in one tool and tests the total in another. */
static bool refuse_comparison(Scanner *scanner, const char *start)
{
    const char *where = scanner->at;
    Range range = {0, 0};
    if (!read_comparison(scanner, &range))
        return false;
    g_autofree char *dice = g_strchomp(g_strndup(start, where - start));
    const Whole target = range.least == -FOREVER ? range.most + 1 : range.least;
    return scanner_fail(scanner, where,
                        "This has two readings: write %scs%.*s to count successes, or %s vs %lld "
                        "to test the total%s",
                        dice, (int)(scanner->at - where), where, dice, target,
                        range.most == FOREVER ? "" : ", which succeeds on that or more");
}

static bool refuse_ambiguity(Scanner *scanner, const char *start)
{
    const char *where = scanner->at;
    const int dice = (int)(where - start);
    const char letter = g_ascii_tolower(*where);
    if (at_comparison(scanner))
        return refuse_comparison(scanner, start);
    if (letter == 'r' && !g_ascii_isalpha(where[1])) {
        const int length = (int)strspn(where + 1, "<>=0123456789");
        return scanner_fail(scanner, where,
                            "Tools disagree on a bare r: write %.*sro%.*s to reroll once, or "
                            "%.*srr%.*s to keep rerolling",
                            dice, start, length, where + 1, dice, start, length, where + 1);
    }
    if (letter == 'x' && g_ascii_isdigit(where[1])) {
        const int length = (int)strspn(where + 1, "0123456789");
        return scanner_fail(
            scanner, where,
            "This has two readings: write %.*s*%.*s to multiply, or %.*se%.*s to explode", dice,
            start, length, where + 1, dice, start, length, where + 1);
    }
    return true;
}

static bool read_operand(Scanner *scanner, const Term *term, Operand operand, Modifier *modifier)
{
    switch (operand) {
    case TAKES_COUNT:
        modifier->count = 1;
        return !scanner_at_digit(scanner) || scanner_number(scanner, &modifier->count);
    case TAKES_FLOOR:
        return read_face(scanner, &modifier->range.least);
    case TAKES_CEILING:
        return read_face(scanner, &modifier->range.most);
    default:
        break;
    }
    if (at_comparison(scanner) || scanner_at_digit(scanner))
        return read_comparison(scanner, &modifier->range);
    if (modifier->kind == MODIFIER_COUNT)
        return scanner_fail(scanner, scanner->at, "Say what counts as a success, as in cs>=5");
    const Whole face = modifier->kind == MODIFIER_EXPLODE ? term->faces.most : 1;
    modifier->range = (Range){face, face};
    return true;
}

static bool check_modifier(Scanner *scanner, const Term *term, const Modifier *modifier,
                           const char *where)
{
    const bool repeats = modifier->kind == MODIFIER_REROLL || modifier->kind == MODIFIER_EXPLODE;
    if (repeats &&
        range_size(range_overlap(modifier->range, term->faces)) == range_size(term->faces))
        return scanner_fail(scanner, where, "This roll would never end, as every face matches");
    for (guint i = 0; i < term->modifiers->len; i++) {
        const ModifierKind earlier = term_modifier(term, i)->kind;
        if (earlier == MODIFIER_COUNT)
            return scanner_fail(scanner, where,
                                "Successes are counted last, so put this before cs");
        if (earlier == MODIFIER_EXPLODE && modifier->kind == MODIFIER_EXPLODE)
            return scanner_fail(scanner, where, "Dice explode in one way only, and don't compound");
    }
    return true;
}

static bool at_advantage(const Scanner *scanner)
{
    Scanner ahead = *scanner;
    return scanner_take_word(&ahead, "adv") || scanner_take_word(&ahead, "dis");
}

/* People type "4d6 dl". Only spellings that no label could be are taken across a space. */
static void skip_space_before_modifier(Scanner *scanner)
{
    Scanner ahead = *scanner;
    scanner_skip_spaces(&ahead);
    if (ahead.at > scanner->at && *ahead.at && strchr("kdrKDR", *ahead.at) &&
        g_regex_match_simple("^((kh|kl|dh|dl|ro|rr)\\d*)+(?![\\w'’])", ahead.at, G_REGEX_CASELESS,
                             0))
        *scanner = ahead;
}

bool scanner_modifiers(Scanner *scanner, Term *term, const char *start)
{
    while (!at_advantage(scanner)) {
        skip_space_before_modifier(scanner);
        if (!refuse_ambiguity(scanner, start))
            return false;
        const char *where = scanner->at;
        size_t found = 0;
        while (found < G_N_ELEMENTS(SPELLINGS) && !scanner_take(scanner, SPELLINGS[found].spelling))
            found++;
        if (found == G_N_ELEMENTS(SPELLINGS))
            break;
        Modifier modifier = {.kind = SPELLINGS[found].kind, .range = {-FOREVER, FOREVER}};
        if (!read_operand(scanner, term, SPELLINGS[found].operand, &modifier) ||
            !check_modifier(scanner, term, &modifier, where))
            return false;
        g_array_append_val(term->modifiers, modifier);
    }
    if (g_ascii_isalpha(*scanner->at) && !at_advantage(scanner))
        return scanner_fail(scanner, scanner->at,
                            "This is no dice modifier; a label needs a space before it");
    Scanner ahead = *scanner;
    scanner_skip_spaces(&ahead);
    return !at_comparison(&ahead) || refuse_comparison(&ahead, start);
}
