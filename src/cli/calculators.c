/* `roll`, `odds` and `collab`, which need no table. */
#include "cli/cli.h"
#include "command/odds_request.h"
#include "dice/roll.h"
#include "seat/replies.h"
#include "seat/tools.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* Shows the input with a mark under the column that the message names. */
static Exit complain_of_dice(const Invocation *invocation, const char *text, const GError *error)
{
    enum { WIDEST_SHOWN = 76 };
    const int column = expression_fault_column(error);
    g_autofree char *shown = text_printable(text);
    complain(invocation, error->message);
    if (column && text_width(shown) <= WIDEST_SHOWN)
        fprintf(stderr, "  %s\n  %*s\n", shown, column, "^");
    return EXIT_REFUSED;
}

static json_t *roll_to_json(const Roll *roll, const Expression *expression)
{
    g_autofree char *read = expression_text(expression);
    return json_pack(
        "{sI so ss ss so*}", "total", roll->total, "dice", numbers_to_json(roll->faces),
        "expression", read, "working", roll->working.text->str, "success",
        expression->target == UNSET ? NULL : json_boolean(roll->total >= expression->target));
}

Exit run_roll(const Invocation *invocation)
{
    g_autoptr(GPtrArray) expressions =
        g_ptr_array_new_with_free_func((GDestroyNotify)expression_free);
    for (int i = 0; i < invocation->count; i++) {
        g_autoptr(GError) error = NULL;
        g_ptr_array_add(expressions, expression_parse(invocation->words[i], &error));
        if (error)
            return complain_of_dice(invocation, invocation->words[i], error);
    }
    g_autoptr(Roller) roller = roller_new(invocation->numbers[OPTION_SEED]);
    EACH (const Expression, expression, expressions) {
        for (Whole time = 0; time < MAX(invocation->numbers[OPTION_TIMES], 1); time++) {
            roller_start_move(roller);
            g_autoptr(Roll) roll = roll_new(expression, roller);
            g_autofree char *text = roll_text(roll, expression);
            if (invocation->options[OPTION_JSON])
                print_json(roll_to_json(roll, expression));
            else
                print_line(text);
        }
    }
    return EXIT_FINE;
}

/* A title is only ever dice first, so a spreadsheet could take just a leading minus for a formula.
 */
static char *csv_cell(const char *title)
{
    g_autofree char *printable = text_printable(title);
    g_auto(GStrv) pieces = g_strsplit(printable, "\"", -1);
    g_autofree char *doubled = g_strjoinv("\"\"", pieces);
    return g_strdup_printf("\"%s%s\"", *title == '-' ? "'" : "", doubled);
}

static void print_csv(const Series *series)
{
    const Distribution *odds = series->odds;
    g_autofree char *title = csv_cell(series->title);
    mpz_t under;
    mpz_t over;
    mpz_inits(under, over, NULL);
    distribution_weigh(odds, distribution_range(odds), over);
    g_autofree char *denominator = g_malloc(mpz_sizeinbase(odds->denominator, 10) + 2);
    mpz_get_str(denominator, 10, odds->denominator);
    for (size_t i = 0; i < odds->count; i++) {
        const Outcome *outcome = &odds->outcomes[i];
        mpz_add(under, under, outcome->weight);
        printf("%s,%lld,", title, outcome->value);
        mpz_out_str(stdout, 10, outcome->weight);
        printf(",%s,%.12g,%.12g,%.12g\n", denominator,
               weight_share(outcome->weight, odds->denominator),
               weight_share(over, odds->denominator), weight_share(under, odds->denominator));
        mpz_sub(over, over, outcome->weight);
    }
    mpz_clears(under, over, NULL);
}

static void print_charts(const Invocation *invocation, const GPtrArray *series)
{
    enum { NARROWEST_COLUMN = 17 };
    ChartMode mode = invocation->options[OPTION_BUILDS] ? CHART_AT_LEAST : CHART_EXACTLY;
    for (ChartMode named = CHART_EXACTLY; named < CHART_MODES; named++)
        mode = invocation->options[OPTION_EXACTLY + named] ? named : mode;
    struct winsize size = {0};
    const int width =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= 40 ? size.ws_col : 80;
    g_autoptr(GPtrArray) batch = g_ptr_array_new();
    EACH (Series, one, series) {
        g_ptr_array_add(batch, one);
        if ((int)batch->len < (width - 8) / NARROWEST_COLUMN && one_at + 1 < series->len)
            continue;
        g_autoptr(GPtrArray) lines = texts_new();
        chart_write(batch, mode, width, lines);
        if (one_at + 1 < series->len)
            texts_add(lines, "%s", "");
        print_lines(lines);
        g_ptr_array_set_size(batch, 0);
    }
}

static GPtrArray *builds_asked(const Invocation *invocation)
{
    g_autoptr(GString) request = g_string_new("builds");
    for (int i = 0; i < invocation->count; i++)
        text_append(request, " ", "%s", invocation->words[i]);
    if (invocation->options[OPTION_POWER_ROLL])
        text_append(request, " ", "%s", invocation->options[OPTION_POWER_ROLL]);
    if (invocation->options[OPTION_SYNC])
        text_append(request, " ", "sync %s", invocation->options[OPTION_SYNC]);
    return odds_request_series(request->str, 0, NULL);
}

Exit run_odds(const Invocation *invocation)
{
    const bool builds = invocation->options[OPTION_BUILDS] != NULL;
    if (!builds && (invocation->count == 0 || invocation->options[OPTION_POWER_ROLL] ||
                    invocation->options[OPTION_SYNC]))
        return complain_of_usage(
            "Usage: tabletick odds EXPR... | --builds [all] [--power-roll ROLL] [--sync WORTH]");
    g_autoptr(GPtrArray) series = builds ? builds_asked(invocation) : series_list_new();
    if (!series)
        return complain_of_usage("--builds takes all, and a roll: dynamic, static, static12 or "
                                 "single; --sync takes a worth such as 2 or 1/2");
    for (int i = 0; !builds && i < invocation->count; i++) {
        g_autoptr(GError) error = NULL;
        if (!series_add_expression(series, invocation->words[i], &error))
            return complain_of_dice(invocation, invocation->words[i], error);
    }
    if (invocation->options[OPTION_JSON]) {
        EACH (const Series, one, series) {
            series_write_json(one, stdout);
            putchar('\n');
        }
    } else if (invocation->options[OPTION_CSV]) {
        puts("expression,value,weight,denominator,exactly,at_least,at_most");
        EACH (const Series, one, series)
            print_csv(one);
    } else {
        print_charts(invocation, series);
    }
    return EXIT_FINE;
}

static Whole figure_of(const json_t *output, const char *key)
{
    return json_integer_value(json_object_get(output, key));
}

static void print_collaboration_table(Whole unit, bool as_json)
{
    enum { RANKS = 5, MEMBERS = 12, COLUMN = 14 };
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(
        text, "Output at a unit cost of %lld (its rank / the rule of thumb's rank)\n\nMembers",
        unit);
    for (Whole rank = 1; rank <= RANKS; rank++)
        g_string_append_printf(text, "%*s %lld", COLUMN - 2, "of rank", rank);
    for (Whole members = 1; members <= MEMBERS; members++) {
        g_string_append_printf(text, "\n%7lld", members);
        for (Whole rank = 1; rank <= RANKS; rank++) {
            g_autoptr(json_t) cell = collaboration_of_equals(rank, members, unit);
            g_string_append_printf(text, " %*lld (%lld/%lld)", COLUMN - 7,
                                   figure_of(cell, "output"), figure_of(cell, "rank"),
                                   figure_of(cell, "rule_of_thumb"));
            if (as_json)
                print_json(json_incref(cell));
        }
    }
    if (!as_json)
        puts(text->str);
}

Exit run_collab(const Invocation *invocation)
{
    enum { USUAL_UNIT = 20 };
    const Whole unit =
        invocation->numbers[OPTION_UNIT] == UNSET ? USUAL_UNIT : invocation->numbers[OPTION_UNIT];
    if (!invocation->options[OPTION_TABLE] == !invocation->count)
        return complain_of_usage("Usage: tabletick collab RANKS... | --table");
    if (invocation->options[OPTION_TABLE]) {
        print_collaboration_table(unit, invocation->options[OPTION_JSON]);
        return EXIT_FINE;
    }
    g_autoptr(GError) error = NULL;
    g_autofree char *ranks = g_strjoinv(" ", (char **)GSIZE_TO_POINTER(invocation->words));
    g_autoptr(json_t) output = collaboration_of_ranks(ranks, unit, &error);
    if (!output)
        return complain(invocation, error->message);
    if (invocation->options[OPTION_JSON])
        print_json(json_incref(output));
    else
        printf("gross %lld, loss %lld, output %lld, rank %lld\n", figure_of(output, "gross"),
               figure_of(output, "loss"), figure_of(output, "output"), figure_of(output, "rank"));
    return EXIT_FINE;
}
