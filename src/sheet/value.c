/* One typed value, read into its field. */
#include "base/limits.h"
#include "sheet/reader.h"

#include <string.h>

static bool parse_bool(const char *text, Whole *value, GError **error)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        *value = (Whole)(i % 2);
        if (name_equal(WORDS[i], text))
            return true;
    }
    return fail(error, "true or false");
}

static bool parse_choice(const Field *field, const char *text, Whole *value, GError **error)
{
    for (*value = 0; field->choices[*value]; ++*value)
        if (name_equal(field->choices[*value], text))
            return true;
    g_autoptr(GPtrArray) names = names_from(field->choices);
    g_autofree char *choices = texts_phrase(names, "or");
    return fail(error, "%s", choices);
}

static bool parse_number(const Field *field, const char *text, Whole *value, GError **error)
{
    const bool whole = field->kind == FIELD_WHOLE;
    if ((whole ? whole_parse(text, value) : amount_parse(text, value)) && *value >= field->min &&
        *value <= field->max)
        return true;
    const Whole unit = whole ? 1 : POINT;
    return fail(error, "a %snumber from %s to the limit of %s%s%s", whole ? "whole " : "",
                whole_text(field->min / unit).text, whole_text(field->max / unit).text,
                field->dice_key ? ", or dice" : "",
                strchr(text, ',') ? ", written with no comma" : "");
}

static bool parse_text(Record *record, const Field *field, const char *text, GError **error)
{
    for (const char *const *choice = field->choices; choice && *choice; choice++)
        text = name_equal(*choice, text) ? *choice : text;
    if (field->check && !field->check(text, error))
        return false;
    const bool is_bonus = field->bonus_to && *text == '+' && whole_parse(text, &(Whole){0});
    g_autofree char *full = g_strconcat(is_bonus ? field->bonus_to : "", text, NULL);
    field_set_text(record, field, full);
    return true;
}

static bool looks_like_dice(const char *text)
{
    for (const char *at = strpbrk(text, "dD"); at; at = strpbrk(at + 1, "dD"))
        if (at[1] && strchr("0123456789%", at[1]))
            return true;
    return false;
}

bool field_parse(Record *record, const Field *field, const char *text, GError **error)
{
    if (field->kind == FIELD_TEXT)
        return parse_text(record, field, text, error);
    if (field->dice_key) {
        const Field *dice = schema_field(record->schema, field->dice_key, STORED);
        field_reset(record, dice);
        if (looks_like_dice(text)) {
            field_set_number(record, field, 0);
            return parse_text(record, dice, text, error);
        }
    }
    Whole value = 0;
    g_autoptr(GError) wanted = NULL;
    const bool parsed = field->kind == FIELD_BOOL     ? parse_bool(text, &value, &wanted)
                        : field->kind == FIELD_CHOICE ? parse_choice(field, text, &value, &wanted)
                                                      : parse_number(field, text, &value, &wanted);
    if (!parsed) {
        g_autofree char *shown = text_excerpt(text);
        return fail(error, "This must be %s, not \"%s\"", wanted->message, shown);
    }
    field_set_number(record, field, value);
    return true;
}
