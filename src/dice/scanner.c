#include "dice/scanner.h"

#include <string.h>

/* A GError that also carries its column. */
typedef struct {
    int column;
} NotationFaultPrivate;

static void notation_fault_private_init(NotationFaultPrivate *fault)
{
    fault->column = 0;
}

static void notation_fault_private_copy(const NotationFaultPrivate *from, NotationFaultPrivate *to)
{
    *to = *from;
}

static void notation_fault_private_clear(NotationFaultPrivate *fault G_GNUC_UNUSED)
{
}

GQuark notation_fault_quark(void);
G_DEFINE_EXTENDED_ERROR(NotationFault, notation_fault)

int expression_fault_column(const GError *error)
{
    return error->domain == notation_fault_quark() ? notation_fault_get_private(error)->column : 0;
}

bool scanner_fail(Scanner *scanner, const char *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const glong column = g_utf8_pointer_to_offset(scanner->text, where) + 1;
    GError *fault =
        g_error_new(notation_fault_quark(), FAULT_REFUSED, "%s (column %ld)", message, column);
    notation_fault_get_private(fault)->column = (int)column;
    g_propagate_error(scanner->error, fault);
    return false;
}

void scanner_skip_spaces(Scanner *scanner)
{
    while (g_unichar_isspace(g_utf8_get_char(scanner->at)))
        scanner->at = g_utf8_next_char(scanner->at);
}

bool scanner_take(Scanner *scanner, const char *word)
{
    if (g_ascii_strncasecmp(scanner->at, word, strlen(word)) != 0)
        return false;
    scanner->at += strlen(word);
    return true;
}

bool scanner_take_word(Scanner *scanner, const char *word)
{
    const char *start = scanner->at;
    if (scanner_take(scanner, word) && !g_unichar_isalpha(g_utf8_get_char(scanner->at)))
        return true;
    scanner->at = start;
    return false;
}

bool scanner_take_minus(Scanner *scanner)
{
    return scanner_take(scanner, "-") || scanner_take(scanner, "−") || scanner_take(scanner, "–");
}

bool scanner_at_digit(const Scanner *scanner)
{
    return g_ascii_isdigit(*scanner->at);
}

bool scanner_number(Scanner *scanner, Whole *number)
{
    const char *start = scanner->at;
    if (!scanner_at_digit(scanner))
        return scanner_fail(scanner, start, "A number is missing");
    for (*number = 0; scanner_at_digit(scanner); scanner->at++) {
        if (*number >= 100000000000000000)
            return scanner_fail(scanner, start, "This number overflows: the limit is 18 digits");
        *number = *number * 10 + (*scanner->at - '0');
    }
    return true;
}
