/* The lists in the manual pages. */
#include "cli/cli.h"
#include "game/state/table.h"
#include "man/generate.h"
#include "sheet/moment.h"
#include "ui/terminal/keys.h"

#include <stdio.h>

/* One line of text, with nothing in it that roff would obey. */
static void G_GNUC_PRINTF(2, 3) write_text(const char *font, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("\\f%s", font);
    for (const char *at = g_strchomp(text); *at; at = g_utf8_next_char(at)) {
        if (*at == '-' || *at == '\\')
            fputs(*at == '-' ? "\\-" : "\\e", stdout);
        else if (g_ascii_isprint(*at))
            putchar(*at);
        else
            printf("\\[u%04X]", g_utf8_get_char(at));
    }
    puts("\\fR");
}

void write_subcommands(void)
{
    for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->usage; subcommand++) {
        puts(".TP");
        write_text("B", "tabletick %s%s%s", subcommand->name ? subcommand->name : "",
                   subcommand->name ? " " : "", subcommand->usage);
        write_text("R", "%s.", subcommand->help);
    }
}

void write_options(void)
{
    for (Option option = OPTION_JSON; option < OPTIONS; option++) {
        const OptionInfo *info = &OPTION_INFO[option];
        g_autoptr(GString) takers = g_string_new("");
        for (const Subcommand *subcommand = SUBCOMMANDS; subcommand->usage; subcommand++)
            if (subcommand->options & 1U << option)
                text_append(takers, ", ", "%s", subcommand->name);
        puts(".TP");
        write_text("B", "--%s %s", info->name, info->value ? info->value : "");
        write_text("R", "%s.", info->help);
        if (takers->len > 0)
            write_text("I", "(%s)", takers->str);
    }
}

void write_keys(void)
{
    for (const Action *action = MAIN_ACTIONS; action->keys; action++) {
        if (!action->help)
            continue;
        puts(".TP 10");
        write_text("B", "%s", action->shown);
        write_text("R", "%s.%s", action->help, action->audience == FOR_GM ? " GM only." : "");
    }
}

void write_commands(void)
{
    for (const CommandGroup *const *group = COMMAND_GROUPS; *group; group++) {
        printf(".SS %s\n", (*group)->title);
        for (const Command *command = (*group)->commands; command->name; command++) {
            puts(".TP");
            write_text("B", "%s %s", command->name, command->usage);
            write_text("R", "%s%s", command->help,
                       command->flags & FOR_PLAYERS ? " Players may use it." : "");
            if (!*command->usage)
                continue;
            puts(".br\nExample:");
            write_text("I", "%s", command->example);
        }
    }
}

static bool is_written(const Field *field)
{
    return field->flags & WRITTEN && field->help;
}

static void write_range(const Field *field)
{
    const Whole unit = field->kind == FIELD_WHOLE ? 1 : POINT;
    write_text("R", "A %snumber from %s to %s%s.", field->kind == FIELD_WHOLE ? "whole " : "",
               whole_text(field->min / unit).text, whole_text(field->max / unit).text,
               field->dice_key ? ", or dice" : "");
    if (field->initial != UNSET && field->initial >= field->min)
        write_text("R", "Default: %lld.", field->initial / unit);
}

static void write_values(const Field *field)
{
    g_autoptr(GPtrArray) names = field->choices ? names_from(field->choices) : NULL;
    g_autofree char *choices = names ? texts_phrase(names, "or") : NULL;
    if (choices)
        write_text("R", "One of %s. Default: %s.", choices, field->choices[field->initial]);
    else if (field->kind == FIELD_BOOL)
        write_text("R", "true or false. Default: %s.", field->initial ? "true" : "false");
    else if (field->kind == FIELD_WHOLE || field->kind == FIELD_AMOUNT)
        write_range(field);
    else if (field->initial_text)
        write_text("R", "Default: %s.", field->initial_text);
    else if (field->kind == FIELD_TEXTS || field->kind == FIELD_NUMBERS)
        write_text("R", "A list.");
}

/* Adds to `pending` the schema that this field holds, if that needs a section of its own. */
static void write_field(const Field *field, GPtrArray *pending)
{
    puts(".TP");
    write_text("B", "%s%s", field->key, field->flags & SHEET ? "" : " *");
    write_text("R", "%s.", field->help);
    const Field *sole = field->schema ? schema_sole_field(field->schema) : NULL;
    if (sole && field->kind == FIELD_LIST)
        write_text("R", "Names, each with a value.");
    for (; sole; sole = sole->schema ? schema_sole_field(sole->schema) : NULL)
        field = sole;
    write_values(field);
    if (!field->schema)
        return;
    guint section = pending->len;
    if (!g_ptr_array_find(pending, field->schema, &section))
        g_ptr_array_add(pending, GSIZE_TO_POINTER(field->schema));
    write_text("R", "%s: see %u, %s.", field->kind == FIELD_LIST ? "Names, each with keys" : "Keys",
               section + 1, field->schema->noun);
}

void write_sheet_keys(void)
{
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, GSIZE_TO_POINTER(&WORLD_SCHEMA));
    g_ptr_array_add(pending, GSIZE_TO_POINTER(&CHARACTER_SCHEMA));
    g_ptr_array_add(pending, GSIZE_TO_POINTER(&MOMENT_SCHEMA));
    int section = 0; /* numbered, since some schemas share a noun */
    EACH (const Schema, schema, pending) {
        printf(".SS %d. %s\n", ++section, schema->noun);
        if (schema->shorthand)
            write_text("R", "A lone value stands for %s.", schema->shorthand);
        EACH_FIELD (field, schema)
            if (is_written(field))
                write_field(field, pending);
    }
}
