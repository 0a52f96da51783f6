#include "view/map.h"

#include "game/ground/moving.h"
#include "game/ground/survey.h"
#include "view/outline.h"
#include "view/sheet/effects.h"

/* Floor and wall need no looking up, unless something has been laid. */
static gunichar mark_at(const Table *table, Space space)
{
    const gunichar mark = marks_at(table_map(table), space);
    const bool plain =
        table->time->map.layers->len == 0 && (mark == MARK_FLOOR || mark == MARK_WALL);
    return plain ? mark : terrain_mark(terrain_at(table, space));
}

GPtrArray *map_rows(const Table *table)
{
    const Marks *map = table_map(table);
    GPtrArray *rows = texts_new();
    for (int row = 0; row < map->height; row++) {
        GString *text = g_string_sized_new((gsize)map->width);
        for (int column = 0; column < map->width; column++)
            g_string_append_unichar(text, mark_at(table, space_at(column, row)));
        g_ptr_array_add(rows, g_string_free(text, FALSE));
    }
    return rows;
}

static TerrainLook look_of(const Terrain *terrain)
{
    if (terrain->does)
        return LOOK_HAZARD;
    if (terrain->blocks)
        return terrain->blocks == BLOCKS_BOTH ? LOOK_WALL : LOOK_BARRIER;
    return terrain->cost > 1                     ? LOOK_ROUGH
           : terrain_mark(terrain) == MARK_FLOOR ? LOOK_FLOOR
                                                 : LOOK_COVER;
}

static bool is_on_map(const MapView *map, const Terrain *terrain)
{
    EACH (const char, row, map->rows)
        if (strstr(row, terrain->mark))
            return true;
    return false;
}

static void add_to_legend(MapView *map, Sight sight, const Terrain *terrain)
{
    const bool used = terrain->mark && is_on_map(map, terrain);
    if (!used && sight.viewer != VIEWER_GM)
        return;
    LegendRow *row = APPEND(LegendRow, map->legend, &LEGEND_ROW_SCHEMA, terrain->name);
    row->mark = g_strdup(terrain->mark);
    row->look = look_of(terrain);
    row->text = terrain_words(sight.table, terrain);
    row->used = used;
}

static void note_what_only_the_gm_sees(MapView *map, const Table *table)
{
    const Marks *marks = table_map(table);
    for (int i = 0; i < marks->width * marks->height; i++) {
        const Space space = space_at(i % marks->width, i / marks->width);
        if (marks->marks[i] == MARK_PARTY || marks->marks[i] == MARK_OTHERS)
            g_array_append_val(
                marks->marks[i] == MARK_PARTY ? map->party_starts : map->other_starts, space);
        if (mark_at(table, space) != MARK_FLOOR && mark_at(table, space) != MARK_WALL &&
            terrain_at(table, space) != terrain_known_at(table, space))
            g_array_append_val(map->secrets, space);
    }
}

void map_describe(MapView *map, Sight sight)
{
    const Table *table = sight.table;
    if (!table_map(table))
        return;
    map->name = g_strdup(table->time->map.title ? table->time->map.title : "map");
    map->width = table_map(table)->width;
    g_ptr_array_extend_and_steal(map->rows, map_rows(table));
    EACH (const Terrain, terrain, plain_terrains())
        add_to_legend(map, sight, terrain);
    EACH (const Terrain, terrain, table->world->terrain)
        add_to_legend(map, sight, terrain);
    if (sight.viewer == VIEWER_GM)
        note_what_only_the_gm_sees(map, table);
}

static void append_if_narrow(GString *token, gunichar letter)
{
    if (g_unichar_isalnum(letter) && !g_unichar_iswide(letter) && g_utf8_strlen(token->str, -1) < 2)
        g_string_append_unichar(token, letter);
}

typedef struct {
    GHashTable *taken;
    char *bare_kind; /* the one kind whose numbers of two digits go without its initial */
} Tokens;

/* For a number: 1 to 9, and then a letter for each from 10. */
static const char SECONDS[] = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { FIRST_LETTER = 9, SECONDS_COUNT = sizeof SECONDS - 1 };

static bool is_free(const Tokens *tokens, const GString *token)
{
    return g_utf8_strlen(token->str, -1) == 2 && !g_hash_table_contains(tokens->taken, token->str);
}

/* "B2" for Bandit 2, "TC" for the Toll Captain and "Sa" for Sable; or else the next that is free.
 * Bandit 12 is "12", and then Wolf 12 is "Wc". */
static char *token_for(const char *name, Tokens *tokens)
{
    g_autofree char *kind = name_kind(name);
    const Whole number = name_number(name, kind);
    GString *token = g_string_new("");
    if (number > FIRST_LETTER && !tokens->bare_kind)
        tokens->bare_kind = g_strdup(kind);
    if (number > FIRST_LETTER && number < 100 && g_str_equal(kind, tokens->bare_kind))
        return g_string_free(g_string_append(token, digits_text(number).text), FALSE);
    append_if_narrow(token, g_unichar_toupper(g_utf8_get_char(name)));
    if (token->len == 0 || g_ascii_isdigit(*token->str))
        g_string_assign(token, "?");
    const gsize initial = token->len;
    const char *last_word = strrchr(kind, ' ');
    if (number > 0)
        g_string_append_c(token, SECONDS[(number - 1) % SECONDS_COUNT]);
    else
        append_if_narrow(token,
                         g_utf8_get_char(last_word ? last_word + 1 : g_utf8_next_char(name)));
    if (!is_free(tokens, token) && number > 0)
        *token->str = g_ascii_tolower(*token->str);
    for (const char *other = SECONDS + FIRST_LETTER; *other && !is_free(tokens, token); other++)
        g_string_append_c(g_string_truncate(token, initial), *other);
    return g_string_free(token, FALSE);
}

/* By each id. Those in sight choose first, so that the GM and the players call them the same. */
static GHashTable *tokens_of(const Table *table)
{
    GHashTable *tokens = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    Tokens so_far = {taken, NULL};
    for (int hidden = 0; hidden <= 1; hidden++) {
        EACH (Character, who, table->characters) {
            char *token = who->at && who->hidden == hidden ? token_for(who->name, &so_far) : NULL;
            if (!token)
                continue;
            g_hash_table_add(taken, token);
            g_hash_table_insert(tokens, &who->id, token);
        }
    }
    g_free(so_far.bare_kind);
    return tokens;
}

void entries_place(GPtrArray *entries, Sight sight)
{
    g_autoptr(GHashTable) tokens = tokens_of(sight.table);
    EACH (Entry, entry, entries) {
        const Character *who = table_character(sight.table, entry->id);
        entry->space = character_space(who);
        entry->token = g_strdup(g_hash_table_lookup(tokens, &who->id));
        entry->steps =
            who->at && table_in_fight(sight.table) && viewer_sees_numbers(sight.viewer, who)
                ? character_steps(sight.table, who, 0)
                : UNSET;
    }
}

void map_outline(Sight sight, GPtrArray *outline)
{
    const Table *table = sight.table;
    g_autoptr(GHashTable) tokens = tokens_of(table);
    g_autoptr(GHashTable) by_space = g_hash_table_new(NULL, NULL);
    EACH (const Character, who, table->characters)
        if (who->at && (character_takes_room(who) ||
                        !g_hash_table_contains(by_space, GSIZE_TO_POINTER(*who->at))))
            g_hash_table_insert(by_space, GSIZE_TO_POINTER(*who->at),
                                g_hash_table_lookup(tokens, &who->id));
    outline_add_heading(outline, table->time->map.title ? table->time->map.title : "map");
    g_autoptr(GString) line = g_string_new("");
    for (int column = 0; column < table_map(table)->width; column++)
        g_string_append_printf(line, "%-2s", column_name(column).text);
    outline_add(outline, 0, "    %s", g_strchomp(line->str));
    for (int row = 0; row < table_map(table)->height; row++) {
        g_string_truncate(line, 0);
        for (int column = 0; column < table_map(table)->width; column++) {
            const char *token =
                g_hash_table_lookup(by_space, GSIZE_TO_POINTER(space_at(column, row)));
            const gunichar mark = mark_at(table, space_at(column, row));
            if (token)
                g_string_append(line, token);
            else
                g_string_append_c(g_string_append_unichar(line, mark),
                                  mark == MARK_WALL ? MARK_WALL : ' ');
        }
        outline_add(outline, 0, "%3d %s", row + 1, g_strchomp(line->str));
    }
}
