/* A spreadsheet that is saved as CSV or TSV: a row of headers, and a creature in each row below. */
#include "base/fault.h"
#include "base/limits.h"
#include "base/name.h"
#include "base/text.h"
#include "sheet/import/patterns.h"
#include "sheet/import/readers.h"

#include <csv.h>
#include <math.h>

enum { HEADER_WITHIN = 20, HEADER_BYTES = 64 * 1024, MOST_ATTACKS = 10 };

static const char SEPARATORS[] = ",;\t|";

typedef struct {
    GPtrArray *rows; /* of lists of cells */
    GPtrArray *row;
    Whole cells;
    bool unclosed;
} Cells;

static void grid_clear(Cells *grid)
{
    g_ptr_array_unref(grid->rows);
    g_ptr_array_unref(grid->row);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Cells, grid_clear)

static void end_cell(void *bytes, size_t size, void *data)
{
    Cells *grid = data;
    if (++grid->cells <= LIMIT_SHEET_VALUES)
        g_ptr_array_add(grid->row, g_strstrip(g_strndup(size ? bytes : "", size)));
}

static void end_row(int ending G_GNUC_UNUSED, void *data)
{
    Cells *grid = data;
    if (++grid->cells > LIMIT_SHEET_VALUES)
        return;
    g_ptr_array_add(grid->rows, grid->row);
    grid->row = texts_new();
}

static int is_plain_space(unsigned char byte)
{
    return byte == ' ';
}

static Cells grid_of(const char *text, size_t size, char separator)
{
    Cells grid = {g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref), texts_new(), 0,
                  false};
    struct csv_parser parser;
    csv_init(&parser,
             CSV_REPALL_NL); /* so that empty rows count, and messages have the right one */
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_plain_space);
    csv_set_blk_size(&parser, HEADER_BYTES);
    csv_parse(&parser, text, size, end_cell, end_row, &grid);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    grid.unclosed = csv_fini(&parser, end_cell, end_row, &grid) != 0;
    csv_free(&parser);
    return grid;
}

/* How many of its cells are known headers; 0 unless one of them is the name's. */
static int header_score(const GPtrArray *row)
{
    int known = 0;
    bool named = false;
    EACH (const char, cell, row) {
        const Fact fact = cell_at < LIMIT_LIST ? fact_named(cell) : FACTS;
        known += fact < FACTS;
        named = named || fact == FACT_NAME;
    }
    return named ? known : 0;
}

typedef struct {
    char separator;
    guint row;
    int score;
} Header;

static Header find_header(const char *text)
{
    Header best = {0};
    for (const char *separator = SEPARATORS; *separator; separator++) {
        size_t size = strnlen(text, HEADER_BYTES);
        while ((text[size] & 0xc0) == 0x80)
            size--;
        g_auto(Cells) grid = grid_of(text, size, *separator);
        for (guint row = 0; row < MIN(grid.rows->len, HEADER_WITHIN); row++) {
            const int score = header_score(grid.rows->pdata[row]);
            best = score > best.score ? (Header){*separator, row, score} : best;
        }
    }
    return best;
}

bool looks_like_spreadsheet(const char *text)
{
    return find_header(text).score >= 2;
}

/* The columns of one attack, such as "Attack 2 damage". */
typedef struct {
    const char *name, *bonus, *damage, *kind;
} AttackCells;

static const char **attack_cell(AttackCells *attacks, const char *header)
{
    g_autofree char *key = label_key(header);
    g_auto(Found) found = {0};
    if (!pattern_find(&found,
                      "^(?:attack|atk|weapon)?(\\d?)(name|bonus|tohit|hit|mod|damage|dmg|"
                      "damagedice|(?:damage|dmg)type|)(\\d?)$",
                      key) ||
        pattern_matches("^\\d*(name|bonus|mod)?\\d*$", key))
        return NULL;
    AttackCells *attack = &attacks[MAX(1, found_number(&found, *found.groups[1] ? 1 : 3))];
    const char *part = found.groups[2];
    return pattern_matches("type", part)        ? &attack->kind
           : pattern_matches("^d", part)        ? &attack->damage
           : pattern_matches("^(name|)$", part) ? &attack->name
                                                : &attack->bonus;
}

static void add_attack(StatBlock *block, AttackCells cells, int number)
{
    if (cells.name && !cells.bonus && pattern_matches("^[-+]?\\d+$", cells.name))
        cells = (AttackCells){NULL, cells.name, cells.damage, cells.kind};
    g_autofree char *name = number > 1 ? g_strdup_printf("Attack %d", number) : g_strdup("Attack");
    g_autoptr(GString) text = g_string_new("");
    if (cells.bonus)
        g_string_printf(text, "%s%s to hit.", g_ascii_isdigit(*cells.bonus) ? "+" : "",
                        cells.bonus);
    if (cells.damage)
        text_append(text, " ", "Hit: %s", cells.damage);
    if (cells.kind)
        text_append(text, " ", "%s", cells.kind);
    if (cells.damage && !text_holds(text->str, "damage"))
        g_string_append(text, " damage.");
    if (text->len > 0)
        statblock_add_feature(block, FEATURE_ACTION, cells.name ? cells.name : name, text->str);
    else if (cells.name)
        statblock_split_features(block, FEATURE_ACTION, name, cells.name);
}

/* A whole number in any of a spreadsheet's formats becomes plain digits. With semicolons between
 * the cells, the comma is the decimal mark. */
static void tidy_number(char **cell, char separator)
{
    g_autofree char *text = g_utf8_normalize(*cell, -1, G_NORMALIZE_NFKC);
    const bool grouped =
        pattern_matches("^[-+]?[1-9]\\d{0,2}([ ',]\\d{3})+([.,]0+)?$", text) ||
        (separator == ';' && pattern_matches("^[-+]?[1-9]\\d{0,2}(\\.\\d{3})+(,0+)?$", text));
    g_autofree char *digits =
        grouped ? pattern_replace("[ '.,](?=\\d{3}(\\D|$))", text, "") : g_strdup(text);
    if (!pattern_matches("^[-+]?\\d+([.,]\\d+)?(e[-+]?\\d{1,2})?$", digits))
        return;
    const double number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
    if (fabs(number) > LIMIT_STAT || number != floor(number))
        return;
    g_free(*cell);
    *cell = g_strdup_printf("%s%lld", *digits == '+' ? "+" : "", (Whole)number);
}

static void read_row(StatBlock *block, const GPtrArray *headers, const GPtrArray *row)
{
    AttackCells attacks[MOST_ATTACKS] = {{0}};
    block->extras_are_values = true;
    EACH (const char, cell, row) {
        const char *header = cell_at < headers->len ? headers->pdata[cell_at] : "";
        const char **part = *cell ? attack_cell(attacks, header) : NULL;
        if (part && !*part)
            *part = cell;
        else
            statblock_set(block, header, cell);
    }
    for (int number = 1; number < MOST_ATTACKS; number++)
        add_attack(block, attacks[number], number);
}

/* How far its last cell that holds anything is. */
static guint extent(const GPtrArray *row)
{
    guint cells = row->len;
    while (cells > 0 && !*(const char *)row->pdata[cells - 1])
        cells--;
    return cells;
}

/* A sum below the rows, or the end of a Markdown fence around them. */
static bool is_footer(const GPtrArray *row)
{
    return pattern_matches("^(```|((grand )?totals?|sum|average):?)$", row->pdata[0]);
}

static bool repeats(const GPtrArray *headers, const GPtrArray *row)
{
    for (guint i = 0; i < extent(headers); i++)
        if (i >= row->len || !name_equal(headers->pdata[i], row->pdata[i]))
            return false;
    return true;
}

static void settle_score(StatBlock *block, Fact score, bool is_modifier, bool is_sure)
{
    char **cell = &block->facts[score];
    if (!pattern_matches("^\\d+$", *cell))
        return;
    if (is_modifier ? !is_sure : g_str_equal(*cell, "0"))
        texts_add(block->doubts, "%s %s is taken for a %s", fact_label(score), *cell,
                  is_modifier ? "modifier" : "score");
    if (is_modifier) {
        g_autofree char *digits = *cell;
        *cell = g_strconcat("+", digits, NULL);
    }
}

/* Spreadsheets drop a typed plus sign, so the numbers must tell modifiers from scores: a column
 * with a 0 or less holds modifiers, and then so do the other five unless they pass 10. */
static void sign_modifiers(GPtrArray *blocks, guint first)
{
    enum { LOW_SCORE = 5 };
    Whole most[SCORES] = {0};
    bool is_signed[SCORES] = {false};
    bool any_is_signed = false;
    Whole most_of_all = 0;
    for (guint row = first; row < blocks->len; row++)
        for (int score = 0; score < SCORES; score++) {
            const char *cell = ((const StatBlock *)blocks->pdata[row])->facts[FACT_SCORE + score];
            Whole number = 0;
            if (!cell || !whole_parse(cell, &number))
                continue;
            most[score] = MAX(most[score], number);
            most_of_all = MAX(most_of_all, number);
            is_signed[score] = is_signed[score] || number <= 0;
            any_is_signed = any_is_signed || number <= 0 || *cell == '+';
        }
    for (int score = 0; score < SCORES; score++) {
        const bool is_modifier = most[score] <= PLAIN_SCORE + 2 * is_signed[score] &&
                                 (any_is_signed || most_of_all <= LOW_SCORE);
        for (guint row = first; row < blocks->len; row++)
            settle_score(blocks->pdata[row], FACT_SCORE + score, is_modifier, any_is_signed);
    }
}

bool read_spreadsheet(GPtrArray *blocks, const char *text, GError **error)
{
    const Header header = find_header(text);
    if (header.score == 0)
        return fail(error, "1:1: As a spreadsheet, this needs a row of headers with one called "
                           "Name, such as: Name,HP,AC");
    g_auto(Cells) grid = grid_of(text, strlen(text), header.separator);
    if (grid.cells > LIMIT_SHEET_VALUES)
        return fail(error, "1:1: This is past the limit of %s cells",
                    whole_text(LIMIT_SHEET_VALUES).text);
    if (grid.unclosed || header.row >= grid.rows->len)
        return fail(error, "%u:1: A cell in this row opens a double quote that is never closed",
                    grid.rows->len + 1);
    const GPtrArray *headers = grid.rows->pdata[header.row];
    if (headers->len > LIMIT_LIST)
        return fail(error, "%u:1: The limit is %s columns", header.row + 1,
                    whole_text(LIMIT_LIST).text);
    const guint first = blocks->len;
    EACH (const GPtrArray, row, grid.rows) {
        if (row_at <= header.row || extent(row) == 0 || is_footer(row) || repeats(headers, row) ||
            blocks->len > LIMIT_BESTIARY)
            continue;
        if (extent(row) > headers->len)
            return fail(error,
                        "%u:1: This row has more cells than there are headers; put text with a %s "
                        "in double quotes",
                        row_at + 1, header.separator == ';' ? "semicolon" : "comma");
        for (guint i = 0; i < row->len; i++)
            tidy_number((char **)&row->pdata[i], header.separator);
        StatBlock *block = statblocks_add(blocks);
        read_row(block, headers, row);
        if (!block->facts[FACT_NAME])
            return fail(error, "%u:1: This row has no name; give it one, or empty it", row_at + 1);
    }
    sign_modifiers(blocks, first);
    return true;
}
