#include "command/formulas.h"

#include "command/names.h"
#include "command/pushes.h"
#include "game/acts/influences.h"

static const char SIGNS[] = "+-*/(),@[";

typedef struct {
    Call *call;
    const Character *who;
    GPtrArray *names, *traits; /* the second are traits and specialties */
    GString *text;
    Formula *formula;
    bool after_operand;
} FormulaReader;

static void add_names(GPtrArray *names, const GPtrArray *records)
{
    EACH (const Record, record, records)
        if (!names_hold(names, record->name))
            texts_add(names, "%s", record->name);
}

static void gather_names(FormulaReader *reader, const GArray *among)
{
    const Table *table = reader->call->scene.table;
    EACH_ID (who, table, among) {
        if (!who)
            continue;
        const GPtrArray *const lists[] = {who->avatar.attributes, who->avatar.skills,
                                          who->avatar.specialties};
        for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
            add_names(reader->traits, lists[i]);
            add_names(reader->names, lists[i]);
        }
        g_autoptr(GPtrArray) values = character_values(table, who);
        add_names(reader->names, values);
        add_names(reader->names, who->stats);
    }
}

static bool ends_formula(Word word)
{
    static const char *const KEYWORDS[] = {"vs", "vs.", "rolled", "drain", "or", NULL};
    g_autofree char *lower = g_ascii_strdown(word.text, -1);
    return !word.quoted && g_strv_contains(KEYWORDS, lower);
}

static bool is_notation(Word word)
{
    return !word.quoted &&
           (!g_unichar_isalpha(g_utf8_get_char(word.text)) || *word.end == '(' ||
            g_regex_match_simple("^(d(\\d|%|f$)|adv$|dis$)", word.text, G_REGEX_CASELESS, 0));
}

/* The start of a trait's name wins over the start of a value's. */
static const char *read_name(FormulaReader *reader, Word word)
{
    Call *call = reader->call;
    const Word longer = arg_peek_name(call, reader->names, false);
    word = longer.end > word.end && names_hold(reader->names, longer.text) ? longer : word;
    if (arg_offer(call, word, reader->names, true))
        word.end = word.start;
    if (!arg_take(call, word, "a value or a trait"))
        return NULL;
    g_autoptr(GArray) traits = names_matching(reader->traits, word.text);
    const GPtrArray *names =
        traits->len > 0 && !names_hold(reader->names, word.text) ? reader->traits : reader->names;
    const int index = names_resolve(names, word.text, "value or trait", &call->scene.error);
    return index < 0 ? NULL : names->pdata[index];
}

static bool add_name(FormulaReader *reader, Word word)
{
    Formula *formula = reader->formula;
    const char *name = read_name(reader, word);
    if (!name)
        return false;
    const bool plain = g_regex_match_simple("^\\pL\\w*$", name, 0, 0);
    g_string_append_printf(reader->text, plain ? "%s%s" : "%s\"%s\"",
                           reader->after_operand ? "+ " : "", name);
    reader->after_operand = true;
    const bool is_value = list_find(reader->who->sheet->values, name);
    const Trait *trait = character_trait(reader->who, name);
    if (trait && (!is_value || formula->only_traits))
        return arg_push(reader->call, trait, formula->pushes);
    if (!formula->specialty && formula->pushes->len > 0 &&
        list_find(reader->who->avatar.specialties, name))
        formula->specialty = name;
    else
        formula->only_traits = false;
    if (!arg_sign(reader->call, '@'))
        return true;
    /* Another of the list has that trait. */
    return (names_hold(reader->traits, name) ||
            reject(reader->call, "%s is no trait, so it has no intensity", name)) &&
           arg_word(reader->call, "the intensity");
}

/* A sign, a label, a number or dice. Returns false at a number that follows another with no sign.
 */
static bool add_notation(FormulaReader *reader, Word word)
{
    const bool is_sign = word.start == word.end || g_unichar_ispunct(g_utf8_get_char(word.start));
    if (!is_sign && reader->after_operand && g_ascii_isdigit(*word.start))
        return false;
    const char *end = !is_sign ? word.end
                      : *word.start == '[' && strchr(word.start, ']')
                          ? strchr(word.start, ']') + 1
                          : g_utf8_next_char(word.start);
    g_string_append_len(reader->text, word.start, end - word.start);
    reader->after_operand = is_sign ? *word.start == ')' || *word.start == '[' : *end != '(';
    reader->formula->only_traits = false;
    reader->call->at = end;
    return true;
}

bool arg_formula(Call *call, const Character *who, const GArray *among, Formula *formula)
{
    g_autoptr(GString) text = g_string_new("");
    *formula = (Formula){.pushes = call_new_array(call, sizeof(Push)), .only_traits = true};
    FormulaReader reader = {
        call,    who,  call_keep_list(call, texts_new()), call_keep_list(call, texts_new()), text,
        formula, false};
    gather_names(&reader, among);
    while (arg_more(call)) {
        const Word word = word_at(call, call->at, SIGNS);
        const bool being_typed = call->completing && !*word.start;
        if (ends_formula(word) && !names_hold(reader.names, word.text))
            break;
        g_string_append(text, word.start > call->at && text->len > 0 ? " " : "");
        if (being_typed || !is_notation(word)) {
            if (!add_name(&reader, word))
                return false;
        } else if (!add_notation(&reader, word)) {
            break;
        }
    }
    formula->text = call_keep(call, g_strstrip(g_strdup(text->str)));
    if (!*formula->text)
        return arg_missing(call, "what to roll");
    if (formula_check(formula->text, &call->scene.error))
        return true;
    g_prefix_error(&call->scene.error, "\"%s\" is no amount. ",
                   call_keep(call, text_excerpt(formula->text)));
    return false;
}
