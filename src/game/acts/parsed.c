#include "game/acts/parsed.h"

#include "base/text.h"

#include <string.h>

/* One way that an effect has been read. Where a name ends can depend on the sheet, so it holds
 * only for a sheet that gives the same answers. */
typedef struct {
    Namer namer; /* asks `sheet`, and notes its answers */
    Namer *sheet;
    bool of_power;
    GPtrArray *known, *unknown; /* of char * */
    GPtrArray *clauses;
} Reading;

typedef struct {
    char *text;
    Expression *dice, *amounts[2]; /* the second is rolled twice over */
    Sides sides;
    GPtrArray *readings;
} Parse;

enum { RECENT = 251 };

struct Parsed {
    GHashTable *by_text;
    Parse *recent[RECENT]; /* by the text's address, which spares hashing it */
};

static void reading_free(Reading *reading)
{
    g_ptr_array_unref(reading->known);
    g_ptr_array_unref(reading->unknown);
    g_clear_pointer(&reading->clauses, g_ptr_array_unref);
    g_free(reading);
}

static void parse_free(Parse *parse)
{
    expression_free(parse->dice);
    expression_free(parse->amounts[0]);
    expression_free(parse->amounts[1]);
    sides_clear(&parse->sides);
    g_ptr_array_unref(parse->readings);
    g_free(parse->text);
    g_free(parse);
}

Parsed *parsed_new(void)
{
    Parsed *parsed = g_new0(Parsed, 1);
    parsed->by_text =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)parse_free);
    return parsed;
}

void parsed_free(Parsed *parsed)
{
    g_hash_table_unref(parsed->by_text);
    g_free(parsed);
}

static Parse *parse_of(Parsed *parsed, const char *text)
{
    Parse **recent = &parsed->recent[GPOINTER_TO_SIZE(text) % RECENT];
    if (*recent && strcmp((*recent)->text, text) == 0)
        return *recent;
    *recent = g_hash_table_lookup(parsed->by_text, text);
    if (!*recent) {
        *recent = g_new0(Parse, 1);
        (*recent)->text = g_strdup(text);
        (*recent)->readings = g_ptr_array_new_with_free_func((GDestroyNotify)reading_free);
        g_hash_table_insert(parsed->by_text, (*recent)->text, *recent);
    }
    return *recent;
}

const Expression *parsed_dice(Parsed *parsed, const char *text, GError **error)
{
    Parse *parse = parse_of(parsed, text);
    if (!parse->dice)
        parse->dice = expression_parse_amount(text, error);
    return parse->dice;
}

const Expression *parsed_amount(Parsed *parsed, const char *text, Namer *namer, GError **error)
{
    Expression **amount = &parse_of(parsed, text)->amounts[namer->twice];
    if (!*amount)
        *amount = formula_parse(text, namer->twice, error);
    return *amount && expression_bind(*amount, namer, error) ? *amount : NULL;
}

const Sides *parsed_test(Parsed *parsed, const char *text, GError **error)
{
    Sides *sides = &parse_of(parsed, text)->sides;
    return sides->left || sides_parse(text, sides, error) ? sides : NULL;
}

static bool note_answer(Namer *namer, const char *name, Whole *value, GError **error)
{
    Reading *reading = (Reading *)namer;
    const bool known = reading->sheet->look_up(reading->sheet, name, value, error);
    texts_add(known ? reading->known : reading->unknown, "%s", name);
    return known;
}

static bool all_answer(Namer *sheet, const GPtrArray *names, bool known)
{
    EACH (const char, name, names)
        if (sheet->look_up(sheet, name, &(Whole){0}, NULL) != known)
            return false;
    return true;
}

const GPtrArray *parsed_effect(Parsed *parsed, const char *text, Dialect dialect, GError **error)
{
    static const GPtrArray NONE = {NULL, 0};
    if (!text)
        return &NONE;
    GPtrArray *readings = parse_of(parsed, text)->readings;
    EACH (const Reading, earlier, readings)
        if (earlier->clauses && earlier->of_power == dialect.of_power &&
            all_answer(dialect.known, earlier->known, true) &&
            all_answer(dialect.known, earlier->unknown, false))
            return earlier->clauses;
    Reading *reading = g_new(Reading, 1);
    *reading = (Reading){
        {.look_up = note_answer}, dialect.known, dialect.of_power, texts_new(), texts_new(), NULL};
    reading->clauses = effect_parse(text, (Dialect){&reading->namer, dialect.of_power}, error);
    g_ptr_array_add(readings, reading);
    return reading->clauses;
}
