#include "sheet/import/findings.h"

#include "base/text.h"

Findings findings_new(void)
{
    return (Findings){.healthless = texts_new(), .harmless = texts_new(), .lines = texts_new()};
}

void findings_clear(Findings *findings)
{
    g_ptr_array_unref(findings->healthless);
    g_ptr_array_unref(findings->harmless);
    g_ptr_array_unref(findings->lines);
}

char *findings_report(const Findings *findings)
{
    GString *text = g_string_new("");
    g_string_printf(text, "%s gave %s", counted(whole_text(findings->blocks), "stat block").text,
                    counted(whole_text(findings->acts), "act").text);
    if (findings->partial)
        g_string_append_printf(text, ", %s of which do only part of what their text says",
                               whole_text(findings->partial).text);
    if (findings->texts + findings->facts)
        g_string_append_printf(text,
                               ". Kept as text for the GM: %s of the actions and traits, and %s of "
                               "the defences and numbers",
                               whole_text(findings->texts).text, whole_text(findings->facts).text);
    g_autofree char *healthless = texts_phrase(findings->healthless, "and");
    if (*healthless)
        g_string_append_printf(text, ". No hit points were found for %s", healthless);
    g_autofree char *harmless = texts_phrase(findings->harmless, "and");
    if (*harmless)
        g_string_append_printf(text, ". No damage could be read for %s", harmless);
    if (findings->passed_over)
        g_string_append_printf(text, ". Entries or notes that hold no stat block: %s",
                               whole_text(findings->passed_over).text);
    EACH (const char, line, findings->lines) {
        g_autofree char *printable = text_printable(line);
        g_string_append_printf(text, "\n%s", printable);
    }
    return g_string_free(text, FALSE);
}

char *report_in_brief(const char *report)
{
    enum { SHOWN = 5 };
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    const Whole more = (Whole)g_strv_length(lines) - 1 - SHOWN;
    GString *text = g_string_new("");
    for (int i = 0; i <= SHOWN && lines[i]; i++)
        text_append(text, ". ", "%s", lines[i]);
    if (more > 0)
        g_string_append_printf(text, ". tabletick check names these and %s more",
                               whole_text(more).text);
    return g_string_free(text, FALSE);
}
