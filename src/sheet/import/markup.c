#include "sheet/import/markup.h"

#include "sheet/import/patterns.h"

#define ROLLER "(?<!hit )(?-i:dice): ?"
/* Foundry's, which a link from the root of a vault must not be taken for. */
#define COMMAND                                                                                    \
    "(?-i:attack|award|check|concentration|damage|heal|healing|item|save|skill|tool|[a-z]{0,6}r(?" \
    ":oll)?)"
#define FLAGS "(?:\\|\\w{1,20}){0,9}"

/* In order. */
static const struct {
    const char *pattern, *with;
} RULES[] = {
    /* HTML */
    {"</(?:p|li|div|tr|h\\d|section)>|<br ?/?>", "\n"},
    {"</t[dh]>", " "},
    {"</?[a-z][a-z\\d]{0,12}(?:\\s[^<>]{0,500})?/?>", ""},
    /* Foundry's links */
    {"(?:&(?:amp;)?Reference|@\\w{1,20})\\[[^\\[\\]]{0,300}\\]\\{([^{}]{0,200})\\}", "\\1"},
    {"&(?:amp;)?Reference\\[(?:\\w+=)?\"?([^\\[\\]=\"]{1,80}?)\"?(?: \\w+=[^\\[\\]]{0,80})?\\]",
     "\\1"},
    {"@(?:UUID|Embed|Compendium)\\[[^\\[\\]]{0,300}\\]", ""},
    /* Links in notes */
    {"!\\[\\[[^\\[\\]]{0,300}\\]\\]", ""},
    {"\\[\\[[^\\[\\]|]{0,300}\\|([^\\[\\]]{0,200})\\]\\]", "\\1"},
    {"\\[\\[(?:[^\\[\\]]{0,300}[/#])?([^\\[\\]]{0,200})\\]\\]", "\\1"},
    {"!?\\[((?:[^\\[\\]]|\\[[^\\[\\]]{0,60}\\]){0,200})\\]\\((?:[^()\\n]|\\([^()]{0,80}\\)){0,300}"
     "\\)",
     "\\1"},
    {"\\b\\w{1,20}(?: \\[Area of Effect\\])?\\|(?-i:X?(?:PHB|DMG|MM))\\|", ""},
    {" \\[Area of Effect\\]", ""},
    /* 5etools' tags that a converter let through */
    {"\\{@actSaveFail(?: 1)?\\}", "Failure:"},
    {"\\{@actSaveFail 2\\}", "Second Failure:"},
    {"\\{@actSaveSuccess\\}", "Success:"},
    /* The dice roller's, which show a number and often give the dice again */
    {"`+", ""},
    {ROLLER DICE FLAGS "\\|text\\(([^()]{0,40})\\)" FLAGS, "\\1"},
    {ROLLER "1?d20(?: ?[-+] ?\\d{1,4})?" FLAGS " ?\\(([-+]\\d{1,4}(?: to hit)?)\\)", "\\1"},
    {ROLLER "1?d20 ?([-+]) ?(\\d{1,4})" FLAGS, "\\1\\2"},
    {ROLLER DICE FLAGS " ?\\((" DICE ")\\)", "\\1"},
    {ROLLER "(" DICE ")" FLAGS, "\\1"},
};

static gboolean write_entity(const GMatchInfo *match, GString *text, gpointer data G_GNUC_UNUSED)
{
    static const char *const NAMED[][2] = {
        {"nbsp", " "},   {"lt", "<"},     {"gt", ">"},     {"quot", "\""},
        {"amp", "&"},    {"apos", "'"},   {"rsquo", "'"},  {"lsquo", "'"},
        {"ldquo", "\""}, {"rdquo", "\""}, {"ndash", "-"},  {"minus", "-"},
        {"mdash", "—"},  {"times", "×"},  {"hellip", "…"}, {"shy", ""}};
    g_autofree char *name = g_match_info_fetch(match, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++)
        if (g_str_equal(name, NAMED[i][0])) {
            g_string_append(text, NAMED[i][1]);
            return FALSE;
        }
    const bool is_hex = g_ascii_tolower(name[1]) == 'x';
    const gunichar code =
        *name == '#' ? (gunichar)g_ascii_strtoull(name + 1 + is_hex, NULL, is_hex ? 16 : 10) : 0;
    if (code && g_unichar_validate(code))
        g_string_append_unichar(text, code);
    else
        g_string_append_printf(text, "&%s;", name);
    return FALSE;
}

static gboolean write_enricher(const GMatchInfo *match, GString *text, gpointer data)
{
    Enricher *enricher = data;
    g_autofree char *command = g_match_info_fetch(match, 1);
    g_autofree char *arguments = g_strstrip(g_match_info_fetch(match, 2));
    g_autofree char *given = g_match_info_fetch(match, 3);
    const char *label = given ? given : "";
    g_autofree char *words = enricher ? enricher->words(enricher, command, arguments, label) : NULL;
    g_autofree char *bare = pattern_rewrite(
        "#.*|\\b(?:activity|format)=\\S*|\\b\\w+=|\\b(?:average|extended)\\b|[@.]\\S+", arguments,
        "");
    g_string_append(text, words ? words : *label ? label : g_strstrip(bare));
    return FALSE;
}

char *markup_enrich(const char *text, Enricher *enricher)
{
    return pattern_rewrite_by("\\[\\[(?|/(" COMMAND ")(?=[ \\]])|(lookup)\\b|()(?=\\d*d\\d))"
                              "((?:[^\\[\\]]|\\[[^\\[\\]]{0,40}\\]){0,300})\\]\\]"
                              "(?:\\{([^{}]{0,200})\\})?",
                              text, write_enricher, enricher);
}

char *markup_clean(const char *text)
{
    if (!strpbrk(text, "<[{`&|") && !strstr(text, "dice:"))
        return g_strdup(text);
    g_autofree char *clean = markup_enrich(text, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++) {
        g_autofree char *before = clean;
        clean = pattern_rewrite(RULES[i].pattern, before, RULES[i].with);
    }
    return pattern_rewrite_by("&(#\\d{1,7}|#x[\\da-f]{1,6}|[a-z]{2,6});", clean, write_entity,
                              NULL);
}

char *markup_line(const char *text)
{
    g_autofree char *clean = markup_clean(text);
    return words_plain(clean);
}
