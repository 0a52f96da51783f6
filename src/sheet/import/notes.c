/* Markdown notes whose stat blocks are in a statblock or yaml fence, as Obsidian's plugins have. */
#include "base/fault.h"
#include "sheet/faults.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/markup.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"
#include "sheet/tree.h"

static bool has_fact(const json_t *fence, Fact fact)
{
    EACH_MEMBER (key, fence)
        if (fact_named(key) == fact)
            return true;
    return false;
}

/* Lines of text, or each level with its spells. */
static void take_spells(StatBlock *block, const json_t *spells)
{
    g_autoptr(GString) text = g_string_new(json_string_value(spells));
    EACH_ELEMENT (line, spells) {
        EACH_MEMBER (key, line) {
            g_autofree char *words = json_words(json_object_get(line, key));
            text_append(text, "\n", "%s: %s", key, words);
        }
        if (json_is_string(line))
            text_append(text, "\n", "%s", json_string_value(line));
    }
    if (text->len > 0)
        statblock_add_feature(block, FEATURE_TRAIT, "Spellcasting", text->str);
}

/* One name, or a list of them. */
static void take_names(GPtrArray *names, const json_t *value)
{
    if (json_is_string(value))
        g_ptr_array_add(names, markup_line(json_string_value(value)));
    EACH_ELEMENT (element, value)
        take_names(names, json_is_object(element) ? json_at(element, "name") : element);
}

static void add_block(GPtrArray *blocks, const json_t *fence, const char *title)
{
    StatBlock *block = statblocks_add(blocks);
    const json_t *scores = json_at(fence, "stats");
    statblock_take_all(block, fence,
                       "^(layout|image|statblock|dice|render|columns|stats|modifier|spells|extends|"
                       "monster|creature|bestiary|cssclass(es)?|obsidianUIMode|.*-)$");
    take_spells(block, json_at(fence, "spells"));
    take_names(block->parents, json_at(fence, "monster"));
    take_names(block->parents, json_at(fence, "creature"));
    take_names(block->parents, json_at(fence, "extends"));
    EACH_MEMBER (key, fence)
        if (g_str_has_suffix(key, "-"))
            take_names(block->disowned, json_object_get(fence, key));
    statblock_take(block, "initiative", json_at(fence, "modifier"));
    for (int i = 0; i < SCORES && json_array_size(scores) == SCORES; i++)
        statblock_take(block, fact_label(FACT_SCORE + i), json_array_get(scores, i));
    if (json_array_size(scores) != SCORES)
        statblock_take(block, "stats", scores);
    /* One that only changes a `monster` keeps its name. */
    if (!block->facts[FACT_NAME] && block->parents->len > 0 && !json_at(fence, "extends"))
        statblock_set(block, "name", block->parents->pdata[0]);
    if (!block->facts[FACT_NAME])
        statblock_set(block, "name", title);
}

bool read_labelled(GPtrArray *blocks, const json_t *entry)
{
    if (!has_fact(entry, FACT_NAME) || !has_fact(entry, FACT_HP))
        return false;
    add_block(blocks, entry, "");
    return true;
}

/* `line` is that of the fence's opening. Any yaml fence that describes no creature is prose. */
static bool read_fence(GPtrArray *blocks, const GString *body, int line, bool sure,
                       const char *title, GError **error)
{
    g_autoptr(GPtrArray) faults = faults_new();
    g_autoptr(Tree) tree = tree_parse(body->str, body->len, faults);
    if (faults->len > 0 && (sure || pattern_matches("(?m)^(hp|ac|hit.?points):", body->str))) {
        const SheetFault *fault = faults->pdata[0];
        return fail(error, "%d:%d: %s", line + fault->at.line, fault->at.column, fault->message);
    }
    g_autoptr(json_t) fence = tree ? json_of_node(tree->root) : NULL;
    /* A fence with only `monster` shows a creature that is defined elsewhere. */
    if (has_fact(fence, FACT_HP) || has_fact(fence, FACT_AC) || has_fact(fence, FACT_HIT_DICE) ||
        (sure &&
         (json_at(fence, "extends") || (json_at(fence, "name") && json_object_size(fence) > 1))))
        add_block(blocks, fence, title);
    return true;
}

static bool read_front_matter(GPtrArray *blocks, const GString *body, const char *title,
                              GError **error)
{
    return !pattern_matches("(?m)^statblock: *[\"']?true", body->str) ||
           read_fence(blocks, body, 1, true, title, error);
}

bool read_note(GPtrArray *blocks, const char *text, const char *title, GError **error)
{
    const guint first = blocks->len;
    g_autoptr(GString) body = g_string_new("");
    g_autoptr(GString) prose = g_string_new("");
    g_autoptr(GString) front_matter = g_string_new("");
    g_auto(Found) opening = {0};
    int opened = 0;
    bool in_front_matter = false;
    for (int number = 1; *text; number++) {
        g_autofree char *line = g_strchomp(g_strndup(text, strcspn(text, "\n")));
        text += strcspn(text, "\n");
        text += *text == '\n';
        const bool is_fence = strstr(line, "```") || strstr(line, "~~~");
        if (in_front_matter || (number == 1 && g_str_equal(line, "---"))) {
            in_front_matter = number == 1 || !g_str_equal(line, "---");
            if (number > 1 && in_front_matter)
                g_string_append_printf(front_matter, "%s\n", line);
        } else if (!opened && is_fence &&
                   pattern_find(&opening, "^([ >]*)(?:`{3,}|~{3,}) *(statblock|ya?ml)\\b", line)) {
            opened = number;
            g_string_truncate(body, 0);
        } else if (!opened) {
            /* A line such as ^statblock only names the block above it. */
            if (*line != '^')
                text_append(prose, " ", "%s", line + strspn(line, "#> "));
        } else if (!is_fence) {
            /* In a callout, every line starts as the fence's does. */
            const size_t margin = strspn(line, " >");
            g_string_append_printf(body, "%s\n", line + MIN(margin, strlen(opening.groups[1])));
        } else {
            if (!read_fence(blocks, body, opened, g_ascii_tolower(*opening.groups[2]) == 's', title,
                            error))
                return false;
            opened = 0;
        }
    }
    if (!read_front_matter(blocks, front_matter, title, error))
        return false;
    if (blocks->len > first)
        statblock_set(blocks->pdata[first], "notes", prose->str);
    return !opened || fail(error, "%d:1: This fence is never closed; end it with ```", opened);
}
