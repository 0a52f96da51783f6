#include "sheet/tree.h"

#include "base/limits.h"
#include "sheet/yaml_hints.h"

#include <string.h>
#include <yaml.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(yaml_event_t, yaml_event_delete)

static void node_free(Node *node)
{
    if (node->kind >= NODE_SEQUENCE)
        g_ptr_array_unref(node->children);
    g_free(node);
}

void tree_free(Tree *tree)
{
    if (!tree)
        return;
    g_ptr_array_unref(tree->nodes);
    g_string_chunk_free(tree->texts);
    g_free(tree);
}

typedef struct {
    yaml_parser_t parser;
    Tree *tree;
    GHashTable *anchors;
    GPtrArray *faults;
    char *source; /* as UTF-8, for naming slips */
    SourceCursor cursor;
    size_t bytes, values; /* so far, with aliases expanded */
} TreeBuilder;

static Position position_of(yaml_mark_t mark)
{
    return (Position){(int)mark.line + 1, (int)mark.column + 1};
}

static void report_encoding(TreeBuilder *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    Position at = {1, 1};
    for (size_t i = 0;
         i < parser->problem_offset && parser->input.string.start + i < parser->input.string.end;
         i++)
        at = parser->input.string.start[i] == '\n' ? (Position){at.line + 1, 1}
                                                   : (Position){at.line, at.column + 1};
    if (parser->problem_value > 0 && strstr(parser->problem, "control"))
        faults_add(builder->faults, at, "There is a control character (U+%04X) here; delete it",
                   (unsigned)parser->problem_value);
    else
        faults_add(builder->faults, at, "This isn't UTF-8 text (%s); save the file as UTF-8",
                   parser->problem);
}

static void report_syntax(TreeBuilder *builder)
{
    const yaml_parser_t *parser = &builder->parser;
    if (parser->error == YAML_READER_ERROR) {
        report_encoding(builder);
        return;
    }
    const Position at = position_of(parser->problem_mark);
    const int context = parser->context ? position_of(parser->context_mark).line : at.line;
    const int suspects[] = {at.line, context, at.line - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(suspects); i++)
        if (suspects[i] > 0 && hint_on_line(builder->source, suspects[i], builder->faults))
            return;
    if (builder->faults->len == 0)
        faults_add(builder->faults, at,
                   "This isn't valid YAML: %s. Check the indentation, brackets and quotes from "
                   "line %d, and quote text that holds a colon",
                   parser->problem ? parser->problem : "out of memory", context);
}

static bool next_event(TreeBuilder *builder, yaml_event_t *event)
{
    if (yaml_parser_parse(&builder->parser, event))
        return true;
    report_syntax(builder);
    return false;
}

static bool within_limits(TreeBuilder *builder, const Node *node, int depth, Position at)
{
    builder->bytes += node->bytes;
    builder->values += node->values;
    if (depth + node->height > LIMIT_SHEET_DEPTH)
        faults_add(builder->faults, at, "This is past the limit of nesting %d deep",
                   LIMIT_SHEET_DEPTH);
    else if (builder->bytes > LIMIT_SHEET_BYTES)
        faults_add(builder->faults, at,
                   "With its aliases expanded, this is past the limit of 16 MB");
    else if (builder->values > LIMIT_SHEET_VALUES)
        faults_add(
            builder->faults, at,
            "With any aliases expanded, this is past the limit of 16 MB or %s keys and values",
            whole_text(LIMIT_SHEET_VALUES).text);
    else
        return true;
    return false;
}

static void read_scalar(TreeBuilder *builder, const yaml_event_t *event, Node *node)
{
    static const char *const NULLS[] = {"", "~", "null", "Null", "NULL", NULL};
    const char *text = (const char *)event->data.scalar.value;
    node->plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    node->kind = node->plain && g_strv_contains(NULLS, text) ? NODE_NULL : NODE_SCALAR;
    node->text = g_string_chunk_insert(builder->tree->texts, text);
    node->bytes = (guint)event->data.scalar.length;
    if (strlen(text) != event->data.scalar.length || !g_utf8_validate(text, -1, NULL))
        faults_add(builder->faults, node->at, "Text can't hold that control character");
    else if (node->plain && *text)
        hint_after_text(&builder->cursor, text, position_of(event->end_mark), builder->faults);
}

static Node *build(TreeBuilder *builder, const yaml_event_t *event, int depth);

static bool build_children(TreeBuilder *builder, Node *node, int depth)
{
    for (;;) {
        g_auto(yaml_event_t) event = {0};
        if (!next_event(builder, &event))
            return false;
        if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT)
            return true;
        Node *child = build(builder, &event, depth + 1);
        if (!child)
            return false;
        g_ptr_array_add(node->children, child);
        node->bytes += child->bytes;
        node->values += child->values;
        node->height = (unsigned char)MAX(node->height, child->height + 1);
    }
}

static Node *build(TreeBuilder *builder, const yaml_event_t *event, int depth)
{
    const Position at = position_of(event->start_mark);
    /* Every kind of event that makes a node keeps its anchor in the same place. */
    const char *anchor = (const char *)event->data.alias.anchor;
    if (event->type == YAML_ALIAS_EVENT) {
        Node *named = g_hash_table_lookup(builder->anchors, anchor);
        if (!named)
            faults_add(builder->faults, at,
                       "The alias *%.40s has no anchor of that name completed before it", anchor);
        return named && within_limits(builder, named, depth, at) ? named : NULL;
    }
    Node *node = g_new(Node, 1);
    *node = (Node){.at = at, .values = 1};
    g_ptr_array_add(builder->tree->nodes, node);
    if (event->type == YAML_SCALAR_EVENT) {
        read_scalar(builder, event, node);
    } else {
        node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAPPING : NODE_SEQUENCE;
        node->children = g_ptr_array_new();
        node->height = 1;
    }
    if (!within_limits(builder, node, depth, at) ||
        (node->height > 0 && !build_children(builder, node, depth)))
        return NULL;
    if (anchor)
        g_hash_table_insert(builder->anchors, g_strdup(anchor), node);
    return node;
}

static bool build_stream(TreeBuilder *builder)
{
    for (;;) {
        g_auto(yaml_event_t) event = {0};
        if (!next_event(builder, &event))
            return false;
        if (event.type == YAML_STREAM_END_EVENT)
            return true;
        if (event.type == YAML_DOCUMENT_START_EVENT || event.type == YAML_DOCUMENT_END_EVENT)
            continue;
        const Node *root = build(builder, &event, 0);
        if (!root)
            return false;
        if (builder->tree->root->kind == NODE_NULL)
            builder->tree->root = root;
        else if (root->kind != NODE_NULL)
            faults_add(builder->faults, root->at,
                       "A sheet file is one YAML document: take out the --- above this line");
    }
}

Tree *tree_parse(const char *text, size_t size, GPtrArray *faults)
{
    static const Node EMPTY = {.kind = NODE_NULL, .at = {1, 1}, .text = ""};
    g_autoptr(Tree) tree = g_new(Tree, 1);
    *tree = (Tree){&EMPTY, g_ptr_array_new_with_free_func((GDestroyNotify)node_free),
                   g_string_chunk_new(4096)};
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    TreeBuilder builder = {.tree = tree, .anchors = anchors, .faults = faults};
    yaml_parser_initialize(&builder.parser);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)text, size);
    g_auto(yaml_event_t) start = {0};
    bool built = next_event(&builder, &start);
    const bool wide = built && start.data.stream_start.encoding != YAML_UTF8_ENCODING;
    g_autofree char *source =
        wide ? g_convert(text, (gssize)size, "UTF-8", "UTF-16", NULL, NULL, NULL) : NULL;
    builder.source = source = source ? source : g_utf8_make_valid(text, (gssize)size);
    builder.cursor = source_start(source);
    built = built && build_stream(&builder);
    yaml_parser_delete(&builder.parser);
    return built ? g_steal_pointer(&tree) : NULL;
}
