/* Terms back to text, in the one spelling that shows how they were read. */
#include "base/limits.h"
#include "dice/notation.h"

/* It is strict only where the other way needs a face that can't be typed. */
static void write_comparison(Range range, GString *text)
{
    if (range.least == range.most)
        g_string_append_printf(text, "=%lld", range.least);
    else if (range.most < 0)
        g_string_append_printf(text, "<%lld", range.most + 1);
    else if (range.least > LIMIT_SIDES)
        g_string_append_printf(text, ">%lld", range.least - 1);
    else if (range.most == FOREVER)
        g_string_append_printf(text, ">=%lld", range.least);
    else
        g_string_append_printf(text, "<=%lld", range.most);
}

static void write_modifier(const Term *term, const Modifier *modifier, GString *text)
{
    static const char *const SPELLINGS[] = {"kh", "kl", "dh", "dl", "ro", "rr", "!", "m", "cs"};
    const Range range = modifier->range;
    g_string_append(text, SPELLINGS[modifier->kind]);
    if (modifier_selects(modifier))
        g_string_append_printf(text, "%lld", modifier->count);
    else if (modifier->kind == MODIFIER_CLAMP && range.most == FOREVER)
        g_string_append_printf(text, "in%lld", range.least);
    else if (modifier->kind == MODIFIER_CLAMP)
        g_string_append_printf(text, "ax%lld", range.most);
    else if (modifier->kind != MODIFIER_EXPLODE || range.least != term->faces.most ||
             range.most != range.least)
        write_comparison(range, text);
}

Figure worth_text(Worth worth)
{
    Figure figure;
    g_snprintf(figure.text, sizeof figure.text, worth.over > 1 ? "%lld/%lld" : "%lld", worth.times,
               worth.over);
    return figure;
}

static void write_dice(const Term *term, GString *text)
{
    if (term->kind != TERM_DICE)
        g_string_append(text, term->kind == TERM_POWER  ? "power("
                              : term->kind == TERM_SYNC ? "sync("
                                                        : "total(");
    if (term->faces.least < 0)
        g_string_append_printf(text, "%llddF", term->count);
    else
        g_string_append_printf(text, "%lldd%lld", term->count, term->faces.most);
    for (guint i = 0; i < term->modifiers->len; i++)
        write_modifier(term, term_modifier(term, i), text);
    if (term->armor > 0)
        g_string_append_printf(text, ", armor %lld", term->armor);
    if (term->worth.over > 0)
        g_string_append_printf(text, ", sync %s", worth_text(term->worth).text);
    if (term->kind != TERM_DICE)
        g_string_append_c(text, ')');
}

void term_write(const Term *term, TermWriter *writer)
{
    if (term->kind == TERM_NUMBER) {
        g_string_append_printf(writer->text, "%lld", term->count);
    } else if (!term->left) {
        write_dice(term, writer->text);
        if (writer->after_dice)
            writer->after_dice(writer);
    } else if (!term->right) {
        g_string_append_c(writer->text, term->kind == TERM_NEGATE ? '-' : '(');
        term_write(term->left, writer);
        g_string_append(writer->text, term->kind == TERM_NEGATE ? "" : ")");
    } else if (term->kind >= TERM_MAX) {
        g_string_append(writer->text, term->kind == TERM_MAX ? "max(" : "min(");
        term_write(term->left, writer);
        g_string_append(writer->text, ", ");
        term_write(term->right, writer);
        g_string_append_c(writer->text, ')');
    } else {
        term_write(term->left, writer);
        g_string_append_printf(writer->text, " %c ", "+-*/"[term->kind - TERM_ADD]);
        term_write(term->right, writer);
    }
    if (term->label)
        g_string_append_printf(writer->text, "[%s]", term->label);
}

char *expression_text(const Expression *expression)
{
    TermWriter writer = {.text = g_string_new("")};
    term_write(expression->term, &writer);
    if (expression->target != UNSET)
        g_string_append_printf(writer.text, " vs %lld", expression->target);
    if (expression->label)
        g_string_append_printf(writer.text, " # %s", expression->label);
    return g_string_free(writer.text, FALSE);
}
