#include "view/drafts/act_line.h"

/* The words in capitals of a line in game/act_list.h. "at:OTHERS" is left out with its slot. */
/* clang-format off */
#define SLOTS(SLOT) \
    SLOT(WHO) SLOT(QUOTED_WHO) SLOT(OTHER) SLOT(READER) SLOT(PLACE) SLOT(NAME) \
    SLOT(SOURCE) SLOT(TEXT) SLOT(PATH) SLOT(MODEL) SLOT(NUMBER) SLOT(RANK) \
    SLOT(SPEED) SLOT(ASPECT) SLOT(SWITCH) SLOT(ADVOCATE) SLOT(CONDITION) SLOT(CONTEST) \
    SLOT(OTHERS) SLOT(PUSHES) SLOT(INTENSITY) SLOT(FACES) SLOT(MEMBERS) SLOT(STEPS) \
    SLOT(PICKS) SLOT(RECIPE) SLOT(FORMULA) SLOT(SAVE) SLOT(QUOTED_NAME) SLOT(SPACE) \
    SLOT(SIZE) SLOT(SHOWN) SLOT(GOAL) SLOT(MANNER)
/* clang-format on */
#define AS_MEMBER(name) SLOT_##name,
#define AS_TEXT(name) #name,
typedef enum { SLOTS(AS_MEMBER) SLOT_NONE } Slot;
static const char *const SLOT_NAMES[] = {SLOTS(AS_TEXT)};

static void write_name(GString *line, const char *separator, const char *name)
{
    g_autofree char *word = name ? name_quote(name) : NULL;
    if (word)
        text_append(line, separator, "%s", word);
}

static void write_ids(GString *line, const Table *table, const GArray *ids)
{
    EACH_ID (who, table, ids)
        write_name(line, who_at ? "," : " ", who->name);
}

/* All of a kind that are standing are written as "goblin*". */
static void write_band(GString *line, const Table *table, const GArray *band)
{
    g_autofree char *kind = name_kind(table_character(table, g_array_index(band, Whole, 0))->name);
    guint standing = 0;
    EACH (const Character, who, table->characters)
        standing += !who->down && !who->benched &&
                    (name_equal(who->name, kind) || name_number(who->name, kind) > 0);
    g_autofree char *key = name_key(kind);
    if (standing == band->len && g_regex_match_simple("^\\pL+$", key, 0, 0))
        text_append(line, " ", "%s*", key);
    else
        write_ids(line, table, band);
}

static void write_pushes(GString *line, const GArray *pushes, char sign)
{
    EACH_IN (const Push, push, pushes) {
        write_name(line, " ", push->trait);
        if (push->effort.percent != UNSET)
            g_string_append_printf(line, "%c%s%%", sign, amount_text(push->effort.percent).text);
        else if (push->effort.intensity != UNSET)
            g_string_append_printf(line, "%c%lld", sign, push->effort.intensity);
    }
}

static void write_condition(GString *line, const Condition *condition)
{
    write_name(line, " ", condition->name);
    if (condition->level != 1)
        text_append(line, " ", "%lld", condition->level);
    if (condition->drain)
        text_append(line, " ", "drain %s", condition->drain);
    write_name(line, " ", condition->stat);
    if (condition->every > 1)
        text_append(line, " ", "every %lld", condition->every);
    if (condition->save)
        text_append(line, " ", "unless %s vs %lld", condition->save, condition->save_target);
    if (condition->ticks_left != UNSET)
        text_append(line, " ", "for %lld", condition->ticks_left);
    write_name(line, " until ", condition->until);
    write_name(line, " through ", condition->through);
}

static void write_real_dice(GString *line, const Table *table, const Act *act)
{
    g_autoptr(GString) dice = g_string_new("");
    EACH_IN (const Whole, face, act->faces)
        text_append(dice, ",", "%s", face_text(*face).text);
    EACH_IN (const Claim, claim, act->claims) {
        const Character *who = table_character(table, claim->whose);
        text_append(dice, ",", who ? "\"%s\"=%lld" : "%s=%lld", who ? who->name : "sum",
                    claim->face);
    }
    if (dice->len > 0)
        text_append(line, " ", "%s", dice->str);
}

/* Each intensity goes after the first mention of its trait. */
static void write_formula(GString *line, const Act *act)
{
    g_autoptr(GString) formula = g_string_new(act->name);
    EACH_IN (const Push, push, act->pushes) {
        const char *at = strstr(formula->str, push->trait);
        if (!at || push->effort.intensity == UNSET)
            continue;
        g_autofree char *effort = g_strdup_printf("@%lld", push->effort.intensity);
        at += strlen(push->trait);
        g_string_insert(formula, at + (*at == '"') - formula->str, effort);
    }
    text_append(line, " ", "%s", formula->str);
}

static void write_save(GString *line, const Ability *ability)
{
    text_append(line, " ", "%s", ability->save);
    if (ability->does)
        text_append(line, " ", "or %s", ability->does);
    if (ability->otherwise)
        text_append(line, " ", "otherwise %s", ability->otherwise);
}

static void write_recipe(GString *line, const Recipe *recipe)
{
    EACH (const char, name, recipe->abilities)
        text_append(line, " ", "%s\"%s\"", name_at ? "" : "tatha ", name);
    EACH (const Calling, pick, recipe->professions)
        text_append(line, " ", "%s\"%s\"=%lld", pick_at ? "" : "intensity ", pick->name,
                    pick->picked);
    if (recipe->manifestation)
        text_append(line, " ", "manifest \"%s\" %lld%s", recipe->manifestation, recipe->bond,
                    TIER_NAMES[recipe->tier]);
    EACH (const char, name, recipe->powers)
        text_append(line, " ", "\"%s\"", name);
}

static void write_ground(GString *line, const Table *table, const Act *act, Slot slot)
{
    const Character *other = table_character(table, act->other);
    if (slot == SLOT_GOAL && (other || act->closing))
        g_string_append(line, act->closing ? " towards" : " to");
    if (slot == SLOT_GOAL && other)
        text_append(line, " ", "\"%s\"", other->name);
    else if ((slot == SLOT_SPACE || slot == SLOT_GOAL) && act->space)
        g_string_append_printf(line, " %s%s%s", space_name(act->space).text,
                               act->corner > act->space ? "-" : "",
                               act->corner > act->space ? space_name(act->corner).text : "");
    else if (slot == SLOT_SIZE)
        g_string_append_printf(line, " %dx%d", space_column(act->space) + 1,
                               space_row(act->space) + 1);
    else if (slot == SLOT_SHOWN && act->on)
        g_string_append(line, " shown");
    else if (slot == SLOT_MANNER && (act->anyway || act->closing))
        g_string_append(line, act->anyway ? " anyway" : " closing");
    else if (slot == SLOT_QUOTED_NAME)
        g_string_append_printf(line, " \"%s\"", act->name);
}

static void write_list(GString *line, const Table *table, const Act *act, Slot slot)
{
    if (slot >= SLOT_QUOTED_NAME) {
        write_ground(line, table, act, slot);
    } else if (slot == SLOT_OTHERS && act->kind == ACT_SAVE) {
        EACH_ID (who, table, act->others)
            g_string_append_printf(line, "%s\"%s\"", who_at ? "," : " ", who->name);
    } else if (slot == SLOT_OTHERS) {
        write_ids(line, table, act->others);
    } else if (slot == SLOT_PUSHES || slot == SLOT_INTENSITY) {
        write_pushes(line, act->pushes, slot == SLOT_PUSHES ? '@' : ' ');
    } else if (slot == SLOT_FACES) {
        write_real_dice(line, table, act);
    } else if (slot == SLOT_MEMBERS) {
        EACH_IN (const Partner, partner, act->members) {
            const Character *who = table_character(table, partner->id);
            if (act->in_group && !list_find(who->sheet->abilities, act->name))
                continue;
            write_name(line, " ", who->name);
            if (partner->rank)
                g_string_append_printf(line, "@%lld", partner->rank);
        }
    } else if (slot == SLOT_PATH) {
        EACH (const char, step, act->path)
            write_name(line, step_at ? "." : " ", step);
    } else if (slot == SLOT_STEPS && act->steps) {
        EACH (const Tally, step, act->steps) {
            write_name(line, " ", step->name);
            g_string_append_printf(line, "=%lld", step->value);
        }
    } else if (slot == SLOT_PICKS && act->picks) {
        EACH (const Calling, pick, act->picks) {
            write_name(line, " ", pick->name);
            g_string_append_printf(line, "=%lld", pick->picked);
        }
    }
}

/* Returns whether the slot is one of those that name characters. */
static bool write_people(GString *line, const Table *table, const Act *act, Slot slot)
{
    const Character *other = table_character(table, act->other);
    switch (slot) {
    case SLOT_WHO:
        if (act->band)
            write_band(line, table, act->band);
        else
            write_name(line, " ", table_character(table, act->who)->name);
        break;
    case SLOT_OTHER:
        write_name(line, " ", other ? other->name : NULL);
        break;
    case SLOT_READER:
        /* in quotes, as any words may follow */
        text_append(line, " ", other ? "\"%s\"" : "%s", other ? other->name : "gm");
        break;
    case SLOT_PLACE:
        write_name(line, other ? " before " : " ", other ? other->name : "first");
        break;
    case SLOT_QUOTED_WHO: /* in quotes, as a number follows */
        EACH_ID (who, table, act->band)
            g_string_append_printf(line, "%s\"%s\"", who_at ? "," : " ", who->name);
        if (!act->band)
            text_append(line, " ", "\"%s\"", table_character(table, act->who)->name);
        break;
    default:
        return false;
    }
    return true;
}

static void write_member(GString *line, const Table *table, const Act *act, Slot slot)
{
    if (write_people(line, table, act, slot))
        return;
    switch (slot) {
    case SLOT_NAME:
    case SLOT_SOURCE:
        write_name(line, " ", slot == SLOT_NAME ? act->name : act->source);
        break;
    case SLOT_MODEL:
        write_name(line, " ", act->model->name);
        g_string_append(line, act->model->side == SIDE_PARTY ? " party" : "");
        g_string_append(line, act->model->hidden ? " hidden" : "");
        break;
    case SLOT_NUMBER:
        if (act->number != UNSET)
            text_append(line, " ", "%lld", act->number);
        break;
    case SLOT_RANK:
        if (act->rank)
            text_append(line, " ", "rank %lld", act->rank);
        break;
    case SLOT_ASPECT:
        text_append(line, " ", "%s", ASPECT_NAMES[act->aspect]);
        break;
    case SLOT_SWITCH:
        g_string_append(line, act->on ? " on" : " off");
        break;
    case SLOT_ADVOCATE:
        if (act->advocacy != ADVOCATE_NONE)
            g_string_append(line, act->advocacy == ADVOCATE_OLD ? " advocate" : " new-advocate");
        break;
    case SLOT_CONDITION:
        write_condition(line, act->condition);
        break;
    case SLOT_CONTEST:
        text_append(line, " ", "%s vs \"%s\" %s drain %s", act->condition->roll,
                    table_character(table, act->other)->name, act->rival_condition->roll,
                    act->condition->drain);
        write_name(line, " ", act->condition->stat);
        break;
    case SLOT_RECIPE:
        write_recipe(line, act->recipe);
        break;
    case SLOT_FORMULA:
        write_formula(line, act);
        break;
    case SLOT_SAVE:
        write_save(line, act->ability);
        break;
    case SLOT_SPEED:
        if (act->speed)
            text_append(line, " ", "%smph", amount_exact_text(act->speed).text);
        break;
    case SLOT_TEXT:
        if (act->name)
            text_append(line, " ", "%s", act->name);
        break;

    default:
        write_list(line, table, act, slot);
    }
}

static void write_word(GString *line, const Table *table, const Act *act, const char *word)
{
    const char *colon = strchr(word, ':');
    Slot slot = SLOT_WHO;
    while (slot < SLOT_NONE && !g_str_equal(SLOT_NAMES[slot], colon ? colon + 1 : word))
        slot++;
    if (slot == SLOT_NONE) {
        text_append(line, " ", "%s", word);
        return;
    }
    const gsize before = line->len;
    if (colon)
        g_string_append_printf(line, " %.*s", (int)(colon - word), word);
    const gsize led = line->len;
    write_member(line, table, act, slot);
    if (line->len == led)
        g_string_truncate(line, before);
}

char *act_line(const Table *table, const Act *act)
{
    GString *line = g_string_new(act->secret ? "secret" : "");
    g_auto(GStrv) words = g_strsplit(ACT_INFO[act->kind].line, " ", -1);
    for (char **word = words; *word; word++)
        write_word(line, table, act, *word);
    return g_string_free(line, FALSE);
}

void offer_set(Offer *offer, const Table *table, const Act *act, Asks asks)
{
    g_autofree char *line = act_line(table, act);
    offer->command = g_strconcat(line, asks == ASKS_WORDS ? " " : "", NULL);
    offer->asks = asks;
}

void offer_count(Offer *offer, const Table *table, const Act *act)
{
    g_autoptr(GString) line = g_string_new("");
    g_auto(GStrv) words = g_strsplit(ACT_INFO[act->kind].line, " ", -1);
    gsize head = 0;
    for (char **word = words; *word; word++) {
        if (g_str_equal(*word, SLOT_NAMES[SLOT_NUMBER]))
            head = line->len;
        else
            write_word(line, table, act, *word);
    }
    offer->command = g_strdup_printf("%.*s ", (int)head, line->str);
    offer->tail = g_strdup(line->str + head);
    offer->asks = ASKS_WORDS;
}

void offer_bar(Offer *offer, GError *error)
{
    if (!error)
        return;
    text_set(&offer->why_not, error->message);
    g_error_free(error);
}
