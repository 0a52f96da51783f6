/* Markdown notes whose stat blocks are in a statblock or yaml fence, as Obsidian's plugins have. */
#include "base/fault.h"
#include "sheet/faults.h"
#include "sheet/import/loose_json.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"
#include "sheet/tree.h"

static json_t *node_to_json(const Node *node)
{
    if (node->kind <= NODE_SCALAR)
        return node->kind == NODE_NULL ? json_null() : json_string(node->text);
    json_t *json = node->kind == NODE_MAPPING ? json_object() : json_array();
    EACH (const Node, child, node->children) {
        const Node *key = child_at % 2 ? node->children->pdata[child_at - 1] : NULL;
        if (node->kind == NODE_SEQUENCE)
            json_array_append_new(json, node_to_json(child));
        else if (key)
            json_object_set_new(json, key->kind <= NODE_SCALAR ? key->text : "",
                                node_to_json(child));
    }
    return json;
}

static bool has_fact(const json_t *fence, Fact fact)
{
    EACH_MEMBER(key, fence)
    if (fact_named(key) == fact)
        return true;
    return false;
}

static void add_block(GPtrArray *blocks, const json_t *fence, const char *title)
{
    StatBlock *block = statblocks_add(blocks);
    const json_t *scores = json_at(fence, "stats");
    statblock_take_all(block, fence,
                       "^(layout|image|statblock|dice|render|columns|stats|modifier)$");
    statblock_take(block, "initiative", json_at(fence, "modifier"));
    for (int i = 0; i < SCORES && json_array_size(scores) == SCORES; i++)
        statblock_take(block, fact_label(FACT_SCORE + i), json_array_get(scores, i));
    if (json_array_size(scores) != SCORES)
        statblock_take(block, "stats", scores);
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
    g_autoptr(json_t) fence = tree ? node_to_json(tree->root) : NULL;
    if (has_fact(fence, FACT_HP) || has_fact(fence, FACT_AC) || has_fact(fence, FACT_HIT_DICE) ||
        (sure && json_at(fence, "name") && json_object_size(fence) > 1))
        add_block(blocks, fence, title);
    return true;
}

bool read_note(GPtrArray *blocks, const char *text, const char *title, GError **error)
{
    const guint first = blocks->len;
    g_autoptr(GString) body = g_string_new("");
    g_autoptr(GString) prose = g_string_new("");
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
        } else if (!opened && is_fence &&
                   pattern_find(&opening, "^([ >]*)(?:`{3,}|~{3,}) *(statblock|ya?ml)\\b", line)) {
            opened = number;
            g_string_truncate(body, 0);
        } else if (!opened) {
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
    if (blocks->len > first)
        statblock_set(blocks->pdata[first], "notes", prose->str);
    return !opened || fail(error, "%d:1: This fence is never closed; end it with ```", opened);
}
