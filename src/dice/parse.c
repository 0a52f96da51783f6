/* Arithmetic over dice, and the words that may follow it. */
#include "base/limits.h"
#include "base/text.h"
#include "dice/parse_modifiers.h"
#include "dice/scanner.h"

#include <string.h>

static Term *read_sum(Scanner *scanner);

static Term *term_new(TermKind kind, Term *left, Term *right)
{
    Term *term = g_new(Term, 1);
    *term = (Term){.kind = kind, .left = left, .right = right};
    return term;
}

/* Passes a term on with its bounds worked out, or frees it. */
static Term *bounded(Scanner *scanner, Term *term, const char *where)
{
    g_autoptr(GError) error = NULL;
    if (term_bound(term, &error))
        return term;
    if (scanner->has_names) {
        term->bounds = (Range){1, 1};
        return term;
    }
    scanner_fail(scanner, where, "%s", error->message);
    term_free(term);
    return NULL;
}

static bool expect(Scanner *scanner, const char *sign)
{
    scanner_skip_spaces(scanner);
    return scanner_take(scanner, sign) ||
           scanner_fail(scanner, scanner->at, "A %s is missing", sign);
}

static bool count_dice(Scanner *scanner, Whole count, const char *where)
{
    scanner->dice += count;
    return scanner->dice <= LIMIT_DICE ||
           scanner_fail(scanner, where, "The limit is %s dice in a roll",
                        whole_text(LIMIT_DICE).text);
}

static bool read_sides(Scanner *scanner, Range *faces)
{
    const char *start = scanner->at;
    *faces = (Range){1, 100};
    if (scanner_take(scanner, "f"))
        *faces = (Range){-1, 1};
    else if (!scanner_take(scanner, "%") && !scanner_number(scanner, &faces->most))
        return false;
    if (faces->most == 0)
        return scanner_fail(scanner, start, "A die needs at least one side");
    return faces->most <= LIMIT_SIDES ||
           scanner_fail(scanner, start, "The limit is %s sides to a die",
                        whole_text(LIMIT_SIDES).text);
}

static bool at_die(const Scanner *scanner)
{
    return g_ascii_tolower(scanner->at[0]) == 'd' && scanner->at[1] &&
           strchr("0123456789%fF", scanner->at[1]);
}

/* From just past the d. */
static bool read_dice(Scanner *scanner, Term *term, const char *start)
{
    term->kind = TERM_DICE;
    term->modifiers = g_array_new(FALSE, FALSE, sizeof(Modifier));
    return count_dice(scanner, term->count, start) && read_sides(scanner, &term->faces) &&
           scanner_modifiers(scanner, term, start);
}

static bool read_dice_or_number(Scanner *scanner, Term *term)
{
    const char *start = scanner->at;
    term->count = 1;
    if (!scanner_at_digit(scanner) && !at_die(scanner))
        return scanner_fail(scanner, start,
                            "Dice or a number, such as 2d6 or 3, should stand here");
    if (scanner_at_digit(scanner) && !scanner_number(scanner, &term->count))
        return false;
    if (scanner_take(scanner, "d"))
        return read_dice(scanner, term, start);
    return !g_ascii_isalpha(*scanner->at) ||
           scanner_fail(scanner, scanner->at,
                        scanner->takes_names ? "A word needs a space before it"
                                             : "A label needs a space before it");
}

static bool read_worth(Scanner *scanner, Worth *worth)
{
    enum { MOST = 100 };
    const char *start = scanner->at;
    worth->over = 1;
    if (!scanner_number(scanner, &worth->times) ||
        (scanner_take(scanner, "/") && !scanner_number(scanner, &worth->over)))
        return false;
    return (worth->times <= MOST && range_holds((Range){1, MOST}, worth->over)) ||
           scanner_fail(scanner, start,
                        "A Sync is worth a whole number or a fraction, such as 2 or 1/2, up to %d",
                        MOST);
}

bool worth_parse(const char *text, Worth *worth)
{
    Scanner scanner = {.text = text, .at = text};
    return read_worth(&scanner, worth) && !*scanner.at;
}

static bool read_power_terms(Scanner *scanner, Term *term)
{
    for (scanner_skip_spaces(scanner); scanner_take(scanner, ","); scanner_skip_spaces(scanner)) {
        scanner_skip_spaces(scanner);
        const bool weighs = term->kind == TERM_TOTAL && scanner_take(scanner, "sync");
        if (!weighs && !expect(scanner, "armor"))
            return false;
        scanner_skip_spaces(scanner);
        if (!(weighs ? read_worth(scanner, &term->worth) : scanner_number(scanner, &term->armor)))
            return false;
    }
    return true;
}

static bool read_power(Scanner *scanner, Term *term, TermKind kind)
{
    if (!expect(scanner, "("))
        return false;
    scanner_skip_spaces(scanner);
    const char *start = scanner->at;
    if (!read_dice_or_number(scanner, term))
        return false;
    if (term->kind != TERM_DICE || term->modifiers->len > 0 || term->faces.least != 1)
        return scanner_fail(scanner, start, "Power and Sync are read from plain dice, such as 5d6");
    term->kind = kind;
    return read_power_terms(scanner, term) && expect(scanner, ")");
}

/* `kind` is TERM_BRACKETS, TERM_MAX or TERM_MIN. */
static bool read_brackets(Scanner *scanner, Term *term, TermKind kind)
{
    if (++scanner->depth > LIMIT_BRACKETS)
        return scanner_fail(scanner, scanner->at - 1, "The limit is brackets %d deep",
                            LIMIT_BRACKETS);
    term->kind = kind;
    term->left = read_sum(scanner);
    if (term->left && kind != TERM_BRACKETS && expect(scanner, ","))
        term->right = read_sum(scanner);
    scanner->depth--;
    return term->left && (kind == TERM_BRACKETS || term->right) && expect(scanner, ")");
}

static bool read_brackets_or_count(Scanner *scanner, Term *term)
{
    const char *start = scanner->at - 1;
    const Whole dice = scanner->dice;
    if (!read_brackets(scanner, term, TERM_BRACKETS) || !term->left)
        return false;
    if (scanner->takes_names && scanner->at[0] == ' ' && g_ascii_tolower(scanner->at[1]) == 'd' &&
        g_ascii_isdigit(scanner->at[2]))
        scanner->at++;
    if (!at_die(scanner))
        return true;
    if (scanner->dice > dice)
        return scanner_fail(scanner, start, "A count of dice can't itself be rolled");
    term->count = scanner->has_names ? 1 : MAX(0, term->left->bounds.least);
    term->count_of = g_steal_pointer(&term->left);
    scanner->at++;
    return read_dice(scanner, term, start);
}

static bool at_name(const Scanner *scanner)
{
    return scanner->takes_names && !at_die(scanner) &&
           (*scanner->at == '"' || g_unichar_isalpha(g_utf8_get_char(scanner->at)));
}

static bool continues_name(const char *at)
{
    const gunichar character = g_utf8_get_char(at);
    return g_unichar_isalnum(character) || g_unichar_ismark(character) || character == '_' ||
           character == '\'';
}

static bool read_name(Scanner *scanner, Term *term)
{
    const char *start = scanner->at;
    const bool quoted = scanner_take(scanner, "\"");
    while (quoted ? *scanner->at && *scanner->at != '"' : continues_name(scanner->at))
        scanner->at = g_utf8_next_char(scanner->at);
    term->label = g_strndup(start + quoted, scanner->at - start - quoted);
    term->name = g_strdup(term->label);
    scanner->has_names = true;
    term->symbol = name_symbol(term->name);
    term->count = 1;
    return (!quoted || expect(scanner, "\"")) && name_check(term->name, scanner->error);
}

/* Where names are taken, a word is a function only with its bracket. */
static bool take_function(Scanner *scanner, const char *name)
{
    const char *start = scanner->at;
    if (scanner_take_word(scanner, name) &&
        (!scanner->takes_names || scanner->at[strspn(scanner->at, " ")] == '('))
        return true;
    scanner->at = start;
    return false;
}

static bool read_label(Scanner *scanner, Term *term)
{
    scanner_skip_spaces(scanner);
    if (!scanner_take(scanner, "["))
        return true;
    const size_t length = strcspn(scanner->at, "]");
    g_free(term->label);
    term->label = g_strndup(scanner->at, length);
    scanner->at += length;
    scanner->labelled = true;
    return expect(scanner, "]");
}

/* In an effect, "rank d6" is that many dice. */
static bool read_die_apart(Scanner *scanner, Term *term, const char *start)
{
    const char *end = scanner->at;
    scanner_skip_spaces(scanner);
    if (!scanner->takes_names || term->kind != TERM_NUMBER || !at_die(scanner) ||
        !g_ascii_isdigit(scanner->at[1])) {
        scanner->at = end;
        return true;
    }
    if (term->name) {
        Term *count = g_memdup2(term, sizeof *term);
        count->bounds = (Range){1, 1};
        *term = (Term){.count = 1, .count_of = count};
    }
    scanner->at++;
    return read_dice(scanner, term, start);
}

static bool read_operand(Scanner *scanner, Term *term)
{
    if (scanner_take(scanner, "("))
        return read_brackets_or_count(scanner, term);
    if (take_function(scanner, "max"))
        return expect(scanner, "(") && read_brackets(scanner, term, TERM_MAX);
    if (take_function(scanner, "min"))
        return expect(scanner, "(") && read_brackets(scanner, term, TERM_MIN);
    if (take_function(scanner, "power"))
        return read_power(scanner, term, TERM_POWER);
    if (take_function(scanner, "sync"))
        return read_power(scanner, term, TERM_SYNC);
    if (take_function(scanner, "total"))
        return read_power(scanner, term, TERM_TOTAL);
    const char *start = scanner->at;
    return (at_name(scanner) ? read_name(scanner, term) : read_dice_or_number(scanner, term)) &&
           read_die_apart(scanner, term, start);
}

static Term *read_once(Scanner *scanner)
{
    const char *start = scanner->at;
    g_autoptr(Term) operand = term_new(TERM_NUMBER, NULL, NULL);
    if (!read_operand(scanner, operand) || !read_label(scanner, operand))
        return NULL;
    return bounded(scanner, g_steal_pointer(&operand), start);
}

/* Dice that are rolled twice over are simply read a second time. */
static Term *read_repeated(Scanner *scanner)
{
    const char *start = scanner->at;
    g_autoptr(Term) first = read_once(scanner);
    if (!first || first->kind != TERM_DICE || !scanner->twice)
        return g_steal_pointer(&first);
    scanner->at = start;
    Term *second = read_once(scanner);
    Term *both = second
                     ? bounded(scanner, term_new(TERM_ADD, g_steal_pointer(&first), second), start)
                     : NULL;
    return both ? bounded(scanner, term_new(TERM_BRACKETS, both, NULL), start) : NULL;
}

static Term *read_signed(Scanner *scanner)
{
    bool negative = false;
    for (scanner_skip_spaces(scanner);; scanner_skip_spaces(scanner)) {
        if (scanner_take_minus(scanner))
            negative = !negative;
        else if (!scanner_take(scanner, "+"))
            break;
    }
    const char *start = scanner->at;
    Term *term = read_repeated(scanner);
    return term && negative ? bounded(scanner, term_new(TERM_NEGATE, term, NULL), start) : term;
}

static Term *joined(Scanner *scanner, TermKind kind, Term *left, Term *(*read_right)(Scanner *))
{
    const char *sign = g_utf8_prev_char(scanner->at);
    Term *right = read_right(scanner);
    if (right)
        return bounded(scanner, term_new(kind, left, right), sign);
    term_free(left);
    return NULL;
}

static Term *read_product(Scanner *scanner)
{
    Term *term = read_signed(scanner);
    while (term) {
        scanner_skip_spaces(scanner);
        if (scanner_take(scanner, "*") || scanner_take(scanner, "×"))
            term = joined(scanner, TERM_MULTIPLY, term, read_signed);
        else if (scanner_take(scanner, "/"))
            term = joined(scanner, TERM_DIVIDE, term, read_signed);
        else
            break;
    }
    return term;
}

static Term *read_sum(Scanner *scanner)
{
    Term *term = read_product(scanner);
    while (term) {
        if (scanner_take(scanner, "+"))
            term = joined(scanner, TERM_ADD, term, read_product);
        else if (scanner_take_minus(scanner))
            term = joined(scanner, TERM_SUBTRACT, term, read_product);
        else
            break;
    }
    return term;
}

static bool give_advantage(Scanner *scanner, Term *root, ModifierKind keep, const char *where)
{
    Term *d20 = GSIZE_TO_POINTER(term_first_d20(root));
    if (!d20 || d20->count != 1)
        return scanner_fail(scanner, where, "adv or dis is said once, and needs a single d20");
    guint place = d20->modifiers->len;
    for (guint i = 0; i < d20->modifiers->len; i++) {
        if (modifier_selects(term_modifier(d20, i)))
            return scanner_fail(scanner, where, "adv or dis needs a d20 with no keep or drop");
        const ModifierKind kind = term_modifier(d20, i)->kind;
        if (kind == MODIFIER_EXPLODE || kind == MODIFIER_COUNT)
            place = MIN(place, i);
    }
    const Modifier modifier = {.kind = keep, .count = 1};
    g_array_insert_val(d20->modifiers, place, modifier);
    d20->count = 2;
    return count_dice(scanner, 1, where);
}

static bool read_target(Scanner *scanner, Expression *expression, const char *where)
{
    if (expression->target != UNSET)
        return scanner_fail(scanner, where, "A roll has only one vs");
    scanner_take(scanner, ".");
    scanner_skip_spaces(scanner);
    const bool negative = scanner_take_minus(scanner);
    if (!scanner_number(scanner, &expression->target))
        return false;
    expression->target *= negative ? -1 : 1;
    return !g_ascii_isalpha(*scanner->at) ||
           scanner_fail(scanner, where, "vs takes a plain number to meet");
}

static bool at_stray_modifier(const Scanner *scanner)
{
    return scanner->dice > 0 &&
           g_regex_match_simple("^((k[hl]?|[dp][hl]|r[or]|cs)(\\s|$)|[dex]\\s*$|(keep|drop) +(the "
                                "+)?(high|low|best|worst))",
                                scanner->at, G_REGEX_CASELESS, 0);
}

static bool read_label_word(Scanner *scanner, GString *label)
{
    const char *start = scanner->at;
    if (at_stray_modifier(scanner))
        return scanner_fail(scanner, start,
                            "This has two readings: put a modifier right after its dice, as in "
                            "2d20kh or 4d6dl, or put # before a label");
    bool numeric = at_die(scanner) && !g_ascii_isalpha(start[2]);
    for (; *scanner->at && !g_unichar_isspace(g_utf8_get_char(scanner->at));
         scanner->at = g_utf8_next_char(scanner->at))
        numeric = numeric || g_unichar_isdigit(g_utf8_get_char(scanner->at));
    g_autofree char *word = g_strndup(start, scanner->at - start);
    g_autofree char *shown = text_excerpt(word);
    if (numeric || (label->len == 0 && !g_unichar_isalpha(g_utf8_get_char(start))))
        return scanner_fail(scanner, start,
                            "\"%s\" is left over: join it with + or -, or put # before a label",
                            shown);
    text_append(label, " ", "%s", word);
    return true;
}

static bool read_tail(Scanner *scanner, Expression *expression)
{
    g_autoptr(GString) label = g_string_new("");
    for (scanner_skip_spaces(scanner); *scanner->at; scanner_skip_spaces(scanner)) {
        const char *where = scanner->at;
        bool read = false;
        if (scanner_take(scanner, "#")) {
            text_append(label, " ", "%s", scanner->at + strspn(scanner->at, " "));
            break;
        }
        if (scanner_take_word(scanner, "adv") || scanner_take_word(scanner, "advantage"))
            read = give_advantage(scanner, expression->term, MODIFIER_KEEP_HIGHEST, where);
        else if (scanner_take_word(scanner, "dis") || scanner_take_word(scanner, "disadvantage"))
            read = give_advantage(scanner, expression->term, MODIFIER_KEEP_LOWEST, where);
        else if (scanner_take_word(scanner, "vs"))
            read = read_target(scanner, expression, where);
        else
            read = read_label_word(scanner, label);
        if (!read)
            return false;
    }
    if (*g_strstrip(label->str))
        expression->label = g_strdup(label->str);
    return true;
}

static Expression *parse(Scanner *scanner)
{
    if (strlen(scanner->text) > LIMIT_LINE)
        return fail_null(scanner->error, "The limit for a roll is %s bytes",
                         whole_text(LIMIT_LINE).text);
    if (!g_utf8_validate(scanner->text, -1, NULL))
        return fail_null(scanner->error, "A roll must be UTF-8 text");
    g_autoptr(Expression) expression = g_atomic_rc_box_new0(Expression);
    expression->target = UNSET;
    expression->term = read_sum(scanner);
    if (!expression->term || !read_tail(scanner, expression))
        return NULL;
    expression->dice = scanner->dice;
    return g_steal_pointer(&expression);
}

Expression *expression_parse(const char *text, GError **error)
{
    return parse(&(Scanner){.text = text, .at = text, .error = error});
}

Expression *expression_parse_amount(const char *text, GError **error)
{
    Scanner scanner = {.text = text, .at = text, .error = error};
    g_autoptr(Expression) expression = parse(&scanner);
    if (expression && (scanner.labelled || expression->label || expression->target != UNSET))
        return fail_null(error, "An amount is a number or dice, with no label and no vs");
    return g_steal_pointer(&expression);
}

static guint terms_in(const Term *term)
{
    return term ? 1 + terms_in(term->count_of) + terms_in(term->left) + terms_in(term->right) : 0;
}

Expression *expression_parse_named(const char *text, bool twice, const char **end, GError **error)
{
    Scanner scanner = {
        .text = text, .at = text, .takes_names = true, .twice = twice, .error = error};
    if (strlen(text) > LIMIT_LINE)
        return fail_null(error, "The limit for an amount is %s bytes", whole_text(LIMIT_LINE).text);
    g_autoptr(Expression) expression = g_atomic_rc_box_new0(Expression);
    expression->target = UNSET;
    expression->term = read_sum(&scanner);
    if (!expression->term)
        return NULL;
    expression->dice = scanner.dice;
    expression->has_names = scanner.has_names;
    expression->terms = terms_in(expression->term);
    if (end)
        *end = scanner.at;
    if (end || !*scanner.at)
        return g_steal_pointer(&expression);
    g_autofree char *shown = text_excerpt(scanner.at);
    return fail_null(
        error, "\"%s\" is left over: join it with + or -, or put a name of several words in quotes",
        shown);
}

bool expression_check_amount(const char *text, GError **error)
{
    g_autoptr(Expression) expression = expression_parse_amount(text, error);
    return expression != NULL;
}
