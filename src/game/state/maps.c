#include "game/state/maps.h"

#include "base/fault.h"

#include <string.h>

static bool mark_check(const char *text, GError **error)
{
    const gunichar mark = g_utf8_get_char(text);
    if (g_utf8_strlen(text, -1) != 1 || text_width(text) != 1 || !g_unichar_isgraph(mark) ||
        g_unichar_isspace(mark))
        return fail(error, "A mark is one character of the usual width, in quotes");
    return !strchr(".#+@!", *text) ||
           fail(error, "%s is taken: . # + @ and ! are floor, wall, door and the starts", text);
}

static const char *const BLOCKS_NAMES[] = {"nothing", "steps", "sight", "both", NULL};

static const Field TERRAIN_FIELDS[] = {
    {FIELD(TEXT, Terrain, mark), .flags = SHEET, .check = mark_check,
     .help = "Its one character on a map"},
    {FIELD(CHOICE, Terrain, blocks), .flags = SHEET, .choices = BLOCKS_NAMES,
     .help = "What it stops"},
    {FIELD(WHOLE, Terrain, cost), .flags = SHEET, RANGE(1, LIMIT_MAP), .initial = 1,
     .help = "The steps that it takes to enter"},
    {FIELD(RECORD, Terrain, gives), .flags = SHEET, .schema = &GIVES_SCHEMA,
     .help = "Modifiers for whoever stands there"},
    {FIELD(TEXT, Terrain, does), COMPILED(EFFECT_COMPILER, Terrain, compiled.does), .flags = SHEET,
     .check = effect_check, .help = "Done to whoever enters it, and on each tick"},
    {FIELD(TEXT, Terrain, save), COMPILED(TEST_COMPILER, Terrain, compiled.save), .flags = SHEET,
     .check = test_check, .help = "A test against that, such as: Dex vs 12"},
    {FIELD(TEXT, Terrain, otherwise), COMPILED(EFFECT_COMPILER, Terrain, compiled.otherwise),
     .flags = SHEET, .check = effect_check_otherwise, .help = "Clauses for one who saves, or half"},
    {FIELD(BOOL, Terrain, secret), .flags = SHEET,
     .help = "It is floor to the players until it plays"},
    {FIELD(TEXT, Terrain, text), .flags = SHEET, .help = "What it is, in words"},
    {0},
};
const Schema TERRAIN_SCHEMA = {"terrain", sizeof(Terrain), TERRAIN_FIELDS, "mark"};

Ability *terrain_ability_new(const Terrain *terrain)
{
    g_autoptr(Record) blank = record_new(&ABILITY_SCHEMA, terrain->name);
    Ability borrowing = *(Ability *)blank;
    borrowing.does = terrain->does;
    borrowing.save = terrain->save;
    borrowing.otherwise = terrain->otherwise;
    borrowing.compiled.does = terrain->compiled.does;
    borrowing.compiled.save = terrain->compiled.save;
    borrowing.compiled.otherwise = terrain->compiled.otherwise;
    return RECORD_COPY(Ability, &borrowing);
}

static void add_plain(GPtrArray *list, const char *name, char mark, Blocks blocks)
{
    Terrain *terrain = APPEND(Terrain, list, &TERRAIN_SCHEMA, name);
    terrain->mark = g_strndup(&mark, 1);
    terrain->blocks = blocks;
}

const GPtrArray *plain_terrains(void)
{
    static GPtrArray *plain;
    if (g_once_init_enter(&plain)) {
        GPtrArray *list = list_new();
        add_plain(list, "floor", MARK_FLOOR, BLOCKS_NOTHING);
        add_plain(list, "wall", MARK_WALL, BLOCKS_BOTH);
        add_plain(list, "door", MARK_DOOR, BLOCKS_SIGHT);
        g_once_init_leave(&plain, list);
    }
    return plain;
}

static bool fault_at(Spot spot, Spot *found, GError **error, const char *message)
{
    g_set_error(error, FAULT, FAULT_REFUSED, "Row %d, column %d: %s", spot.row + 1, spot.column + 1,
                message);
    *found = spot;
    return true;
}

/* `size` gets how far its marks reach. Returns whether it found a fault. */
static bool measure_rows(const char *rows, Marks *size, Spot *found, GError **error)
{
    int column = 0;
    int row = 0;
    bool open = false;
    for (const char *at = rows; *at; at = g_utf8_next_char(at)) {
        const gunichar mark = g_utf8_get_char(at);
        if (mark == '\t')
            return fault_at((Spot){column, row}, found, error,
                            "a tab has no one width; use . for floor and # for a wall");
        if (!g_unichar_isspace(mark)) {
            if (MAX(column, row) >= LIMIT_MAP)
                return fault_at((Spot){column, row}, found, error,
                                "the limit for a map is 100 by 100");
            size->width = MAX(size->width, column + 1);
            size->height = row + 1;
            open = open || mark != MARK_WALL;
        }
        row += mark == '\n';
        column = mark == '\n' ? 0 : column + 1;
    }
    if (size->height == 1 && strstr(rows, "# #"))
        return fault_at((Spot){0}, found, error,
                        "its rows have run together; write them after a | and not a >");
    return !open &&
           fault_at((Spot){0}, found, error, "it has no floor; write its rows after a |, indented");
}

bool rows_fault(const char *rows, Spot *at, GError **error)
{
    return measure_rows(rows, &(Marks){0}, at, error);
}

bool rows_check(const char *rows, GError **error)
{
    return !rows_fault(rows, &(Spot){0}, error);
}

static gpointer compile_rows(const char *rows, GError **error)
{
    Marks size = {0};
    if (measure_rows(rows, &size, &(Spot){0}, error))
        return NULL;
    Marks *marks = g_atomic_rc_box_alloc(sizeof size +
                                         (gsize)size.width * (gsize)size.height * sizeof(gunichar));
    *marks = size;
    for (int row = 0; row < size.height; row++) {
        for (int column = 0; column < size.width; column++) {
            const gunichar mark = *rows && *rows != '\n' ? g_utf8_get_char(rows) : ' ';
            marks->marks[row * size.width + column] = g_unichar_isspace(mark) ? MARK_WALL : mark;
            rows = *rows && *rows != '\n' ? g_utf8_next_char(rows) : rows;
        }
        rows += strcspn(rows, "\n");
        rows += *rows == '\n';
    }
    return marks;
}

static const Compiler ROWS_COMPILER = {compile_rows, g_atomic_rc_box_release, NULL};

char *marks_text(const Marks *shape, const gunichar *marks)
{
    GString *text = g_string_new("");
    for (int i = 0; i < shape->width * shape->height; i++) {
        g_string_append_unichar(text, marks[i]);
        if ((i + 1) % shape->width == 0)
            g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

static bool read_set(const char *text, SpaceSet *set, GError **error)
{
    g_auto(GStrv) runs = g_strsplit(text, " ", -1);
    for (char **run = runs; *run; run++) {
        Space first = NOWHERE;
        Space last = NOWHERE;
        if (!spaces_parse(*run, &first, &last))
            return fail(error, "It takes spaces such as: B2-D2 C3");
        for (int row = space_row(first); row <= space_row(last); row++)
            for (int column = space_column(first); column <= space_column(last); column++)
                set_put(set, space_at(column, row), true);
    }
    return true;
}

static bool set_check(const char *text, GError **error)
{
    return read_set(text, &(SpaceSet){0}, error);
}

static gpointer compile_set(const char *text, GError **error)
{
    SpaceSet set = {0};
    return read_set(text, &set, error) ? g_atomic_rc_box_dup(sizeof set, &set) : NULL;
}

static const Compiler SET_COMPILER = {compile_set, g_atomic_rc_box_release, NULL};

SpaceSet set_copy(const SpaceSet *set)
{
    return set ? *set : (SpaceSet){0};
}

Space set_next(const SpaceSet *set, Space after, Space last)
{
    for (Space space = after + 1; set && space <= last; space++) {
        if (!set->bits[space / 8])
            space |= 7;
        else if (set_holds(set, space))
            return space;
    }
    return NOWHERE;
}

void set_store(Record *record, const char *key, const SpaceSet *set)
{
    g_autoptr(GString) text = g_string_new("");
    for (Space space = NOWHERE; (space = set_next(set, space, (Space)LIMIT_MAP * LIMIT_MAP));) {
        const Space first = space;
        while (space_column(space) < LIMIT_MAP - 1 && set_holds(set, space + 1))
            space++;
        text_append(text, " ", "%s", space_name(first).text);
        if (space > first)
            text_append(text, "-", "%s", space_name(space).text);
    }
    field_set_text(record, schema_field(record->schema, key, PLAY), text->len ? text->str : NULL);
}

bool space_check(const char *text, GError **error)
{
    g_autofree char *shown = space_parse(text) ? NULL : text_excerpt(text);
    return !shown ||
           fail(error, "\"%s\" is no space. One is a column and a row, such as C7", shown);
}

static gpointer compile_space(const char *text, GError **error)
{
    Space space = space_parse(text);
    return space || space_check(text, error) ? g_atomic_rc_box_dup(sizeof space, &space) : NULL;
}

const Compiler SPACE_COMPILER = {compile_space, g_atomic_rc_box_release, NULL};

static const Field MAP_FIELDS[] = {
    {FIELD(TEXT, NamedMap, rows), COMPILED(ROWS_COMPILER, NamedMap, marks), .flags = SHEET,
     .check = rows_check, .help = "Its rows of marks"},
    {0},
};
const Schema MAP_SCHEMA = {"map", sizeof(NamedMap), MAP_FIELDS, NULL};

static const Field LAYER_FIELDS[] = {
    {FIELD(TEXT, Layer, terrain), .flags = PLAY, .check = name_check, .help = "What was laid"},
    {FIELD(TEXT, Layer, spaces), COMPILED(SET_COMPILER, Layer, space_set), .flags = PLAY,
     .check = set_check, .help = "Where"},
    {FIELD(TEXT, Layer, shown), COMPILED(SET_COMPILER, Layer, shown_set), .flags = PLAY,
     .check = set_check, .help = "Where its secret is out"},
    {FIELD(WHOLE, Layer, ticks_left), .flags = PLAY, RANGE(0, LIMIT_TICKS), .initial = UNSET,
     .help = "Ticks until it ends"},
    {FIELD(TEXT, Layer, owner), .flags = PLAY, .help = "Whose channel keeps it"},
    {FIELD(TEXT, Layer, channel), .flags = PLAY, .help = "Which channel"},
    {FIELD(WHOLE, Layer, group), .flags = PLAY, RANGE(0, AMOUNT_LIMIT),
     .help = "That channel's collaboration"},
    {0},
};
const Schema LAYER_SCHEMA = {"layer", sizeof(Layer), LAYER_FIELDS, NULL};

static const Field GROUND_FIELDS[] = {
    {FIELD(TEXT, Ground, title), .flags = PLAY, .check = name_check, .help = "The map's name"},
    {FIELD(TEXT, Ground, rows), COMPILED(ROWS_COMPILER, Ground, marks), .flags = PLAY,
     .check = rows_check, .help = "Its marks, as they have been painted"},
    {FIELD(TEXT, Ground, shown), COMPILED(SET_COMPILER, Ground, shown_set), .flags = PLAY,
     .check = set_check, .help = "The spaces whose secret is out"},
    {FIELD(LIST, Ground, layers), .flags = PLAY, .schema = &LAYER_SCHEMA,
     .help = "Terrain that acts have laid"},
    {0},
};
const Schema GROUND_SCHEMA = {"map", sizeof(Ground), GROUND_FIELDS, NULL};
