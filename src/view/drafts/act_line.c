#include "view/drafts/act_line.h"

typedef enum {
    SLOT_NONE,
    SLOT_WORD,
    SLOT_WHO,
    SLOT_OTHER,
    SLOT_QUOTED_WHO,
    SLOT_NAME,
    SLOT_SOURCE,
    SLOT_MODEL,
    SLOT_NUMBER,
    SLOT_VERSUS,
    SLOT_RANK,
    SLOT_ASPECT,
    SLOT_SWITCH,
    SLOT_ADVOCATE,
    SLOT_CONDITION,
    SLOT_CONTEST,
    SLOT_TEXT,
    SLOT_NEIGHBOUR,
    SLOT_PACE,
    SLOT_OTHERS,
    SLOT_TARGETS,
    SLOT_PUSHES,
    SLOT_INTENSITY,
    SLOT_FACES,
    SLOT_MEMBERS,
    SLOT_STEPS,
    SLOT_PICKS,
} Slot;

enum { MOST_SLOTS = 8 };

static const struct {
    const char *command;
    Slot slots[MOST_SLOTS];
    const char *word; /* for SLOT_WORD, or what leads the faces */
} LINES[ACT_KINDS] = {
    [ACT_ADD] = {"add", {SLOT_NUMBER, SLOT_MODEL}, NULL},
    [ACT_REMOVE] = {"remove", {SLOT_OTHERS}, NULL},
    [ACT_RENAME] = {"rename", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_HIDE] = {"hide", {SLOT_WHO}, NULL},
    [ACT_REVEAL] = {"reveal", {SLOT_WHO}, NULL},
    [ACT_BENCH] = {"bench", {SLOT_WHO}, NULL},
    [ACT_ENTER] = {"enter", {SLOT_WHO}, NULL},
    [ACT_KILL] = {"kill", {SLOT_WHO}, NULL},
    [ACT_NEXT] = {"next", {SLOT_NONE}, NULL},
    [ACT_END] = {"end", {SLOT_NONE}, NULL},
    [ACT_ROLL_ORDER] = {"init", {SLOT_NONE}, NULL},
    [ACT_INITIATIVE] = {"init", {SLOT_QUOTED_WHO, SLOT_NUMBER}, NULL},
    [ACT_MOVE_AFTER] = {"move", {SLOT_WHO, SLOT_WORD, SLOT_OTHER}, "after"},
    [ACT_MOVE_BEFORE] = {"move", {SLOT_WHO, SLOT_NEIGHBOUR}, "before"},
    [ACT_DELAY] = {"delay", {SLOT_WHO, SLOT_NEIGHBOUR}, "after"},
    [ACT_TURN] = {"turn", {SLOT_WHO}, NULL},
    [ACT_YIELD] = {"yield", {SLOT_WHO}, NULL},
    [ACT_FINISH] = {"finish", {SLOT_NUMBER}, NULL},
    [ACT_TICK] = {"tick", {SLOT_NUMBER}, NULL},
    [ACT_WAIT] = {"wait", {SLOT_NUMBER}, NULL},
    [ACT_REST] = {"rest", {SLOT_NUMBER, SLOT_OTHERS}, NULL},
    [ACT_HIT] = {"hit", {SLOT_QUOTED_WHO, SLOT_NUMBER, SLOT_NAME, SLOT_SOURCE}, NULL},
    [ACT_TEMP] = {"temp", {SLOT_QUOTED_WHO, SLOT_NUMBER}, NULL},
    [ACT_HEAL] = {"heal", {SLOT_QUOTED_WHO, SLOT_NUMBER, SLOT_NAME}, NULL},
    [ACT_REFILL] = {"refill", {SLOT_WHO}, NULL},
    [ACT_EQUIP] = {"equip", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_UNEQUIP] = {"unequip", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_AFFLICT] = {"afflict", {SLOT_WHO, SLOT_CONDITION}, NULL},
    [ACT_CURE] = {"cure", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_USE] = {"use",
                 {SLOT_WHO, SLOT_NAME, SLOT_RANK, SLOT_STEPS, SLOT_PUSHES, SLOT_TARGETS,
                  SLOT_FACES},
                 " rolled "},
    [ACT_DROP] = {"drop", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_OFFER] = {"offer", {SLOT_WHO, SLOT_NAME, SLOT_RANK}, NULL},
    [ACT_COLLAB] = {"collab",
                    {SLOT_NAME, SLOT_MEMBERS, SLOT_STEPS, SLOT_TARGETS, SLOT_FACES},
                    " rolled "},
    [ACT_LINK] = {"link", {SLOT_OTHERS}, NULL},
    [ACT_UNLINK] = {"unlink", {SLOT_WHO}, NULL},
    [ACT_OVERPOWER] = {"overpower", {SLOT_WHO, SLOT_NAME, SLOT_CONDITION}, NULL},
    [ACT_CONTEST] = {"contest", {SLOT_QUOTED_WHO, SLOT_CONTEST}, NULL},
    [ACT_INTENSITY] = {"intensity", {SLOT_WHO, SLOT_INTENSITY}, NULL},
    [ACT_CHECK] = {"check", {SLOT_WHO, SLOT_PUSHES, SLOT_NAME, SLOT_VERSUS}, NULL},
    [ACT_PACE] = {"pace", {SLOT_WHO, SLOT_PUSHES, SLOT_PACE}, NULL},
    [ACT_LEAVE_CHASE] = {"pace", {SLOT_WHO, SLOT_WORD}, "off"},
    [ACT_OVERDRAFT] = {"overdraft", {SLOT_WHO, SLOT_NAME, SLOT_SWITCH}, NULL},
    [ACT_TRAIN] = {"train", {SLOT_WHO, SLOT_NAME, SLOT_ASPECT}, NULL},
    [ACT_ROUTINE] = {"routine", {SLOT_WHO, SLOT_SWITCH}, NULL},
    [ACT_EAT] = {"eat", {SLOT_WHO}, NULL},
    [ACT_SPAWN] = {"spawn", {SLOT_NAME, SLOT_PICKS}, NULL},
    [ACT_RESPAWN] = {"respawn", {SLOT_WHO, SLOT_PICKS}, NULL},
    [ACT_REHAB] = {"rehab", {SLOT_WHO, SLOT_PICKS}, NULL},
    [ACT_RELEASE] = {"release", {SLOT_WHO}, NULL},
    [ACT_NPC] = {"npc", {SLOT_NUMBER, SLOT_NAME, SLOT_ADVOCATE}, NULL},
    [ACT_BUY] = {"buy", {SLOT_WHO, SLOT_NAME, SLOT_ASPECT, SLOT_NUMBER}, NULL},
    [ACT_QUEST] = {"quest", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_EMERITUS] = {"emeritus", {SLOT_WHO, SLOT_NAME, SLOT_NUMBER}, NULL},
    [ACT_STUDY] = {"study", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_ATTEND] = {"attend", {SLOT_WHO, SLOT_NAME}, NULL},
    [ACT_IMPLANT] = {"implant", {SLOT_WHO, SLOT_NAME, SLOT_NUMBER}, NULL},
    [ACT_UNIMPLANT] = {"unimplant", {SLOT_WHO}, NULL},
    [ACT_POWER] = {"power",
                   {SLOT_WHO, SLOT_SOURCE, SLOT_NAME, SLOT_RANK, SLOT_STEPS, SLOT_PUSHES,
                    SLOT_TARGETS, SLOT_FACES},
                   " rolled "},
    [ACT_RAISE_BOND] = {"levelup", {SLOT_WHO, SLOT_NAME, SLOT_WORD}, "bond"},
    [ACT_RAISE_TIER] = {"levelup", {SLOT_WHO, SLOT_NAME, SLOT_WORD}, "tier"},
    [ACT_ROLL] = {"roll", {SLOT_TEXT}, NULL},
    [ACT_QUEUE] = {"queue", {SLOT_FACES}, " "},
    [ACT_NOTE] = {"note", {SLOT_TEXT}, NULL},
    [ACT_WHISPER] = {"whisper", {SLOT_OTHER, SLOT_TEXT}, NULL},
    [ACT_SESSION] = {"session", {SLOT_TEXT}, NULL},
    [ACT_GIVE] = {"give", {SLOT_QUOTED_WHO, SLOT_NUMBER, SLOT_NAME}, NULL},
    [ACT_TAKE] = {"take", {SLOT_QUOTED_WHO, SLOT_NUMBER, SLOT_NAME}, NULL},
    [ACT_PASS] = {"pass", {SLOT_QUOTED_WHO, SLOT_NUMBER, SLOT_NAME, SLOT_NEIGHBOUR}, "to"},
    [ACT_LOOT] = {"loot", {SLOT_WHO}, NULL},
    [ACT_NEWCOMER] = {"newcomer", {SLOT_NAME}, NULL},
    [ACT_ACCEPT] = {"accept", {SLOT_WHO}, NULL},
    [ACT_AWARD] = {"award", {SLOT_WHO, SLOT_WORD}, "levelup"},
};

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

static void write_list(GString *line, const Table *table, const Act *act, Slot slot)
{
    if (slot == SLOT_OTHERS || slot == SLOT_TARGETS) {
        g_string_append(line, slot == SLOT_TARGETS && act->others ? " at" : "");
        write_ids(line, table, act->others);
    } else if (slot == SLOT_PUSHES || slot == SLOT_INTENSITY) {
        write_pushes(line, act->pushes, slot == SLOT_PUSHES ? '@' : ' ');
    } else if (slot == SLOT_FACES) {
        EACH_IN (const Whole, face, act->faces)
            g_string_append_printf(line, "%s%lld", face_at ? "," : LINES[act->kind].word, *face);
    } else if (slot == SLOT_MEMBERS) {
        EACH_IN (const Partner, partner, act->members) {
            const Character *who = table_character(table, partner->id);
            if (act->in_group && !list_find(who->abilities, act->name))
                continue;
            write_name(line, " ", who->name);
            if (partner->rank)
                g_string_append_printf(line, "@%lld", partner->rank);
        }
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

static void write_neighbour(GString *line, const Table *table, const Act *act)
{
    if (act->other) {
        text_append(line, " ", "%s", LINES[act->kind].word);
        write_name(line, " ", table_character(table, act->other)->name);
    } else if (act->kind == ACT_MOVE_BEFORE) {
        g_string_append(line, " first");
    }
}

static void write_pace(GString *line, const Act *act)
{
    if (act->speed)
        text_append(line, " ", "%smph", amount_exact_text(act->speed).text);
    if (act->number != UNSET)
        text_append(line, " ", "ahead %lld", act->number);
}

static void write_member(GString *line, const Table *table, const Act *act, Slot slot)
{
    switch (slot) {
    case SLOT_WHO:
        write_name(line, " ", table_character(table, act->who)->name);
        break;
    case SLOT_OTHER:
        write_name(line, " ", act->other ? table_character(table, act->other)->name : "gm");
        break;
    case SLOT_QUOTED_WHO: /* in quotes, as a number follows */
        text_append(line, " ", "\"%s\"", table_character(table, act->who)->name);
        break;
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
    case SLOT_VERSUS:
        if (act->number != UNSET)
            text_append(line, slot == SLOT_VERSUS ? " vs " : " ", "%lld", act->number);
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
    case SLOT_NEIGHBOUR:
        write_neighbour(line, table, act);
        break;
    case SLOT_PACE:
        write_pace(line, act);
        break;
    case SLOT_TEXT:
        if (act->name)
            text_append(line, " ", "%s", act->name);
        break;
    case SLOT_WORD:
        text_append(line, " ", "%s", LINES[act->kind].word);
        break;
    default:
        write_list(line, table, act, slot);
    }
}

char *act_line(const Table *table, const Act *act)
{
    GString *line = g_string_new(LINES[act->kind].command);
    if (act->band)
        write_band(line, table, act->band);
    for (int i = act->band ? 1 : 0; i < MOST_SLOTS; i++)
        write_member(line, table, act, LINES[act->kind].slots[i]);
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
    GString *line = g_string_new(LINES[act->kind].command);
    int slot = 0;
    while (LINES[act->kind].slots[slot] != SLOT_NUMBER)
        write_member(line, table, act, LINES[act->kind].slots[slot++]);
    offer->command = g_strconcat(line->str, " ", NULL);
    while (++slot < MOST_SLOTS)
        write_member(line, table, act, LINES[act->kind].slots[slot]);
    offer->tail = g_strdup(line->str + strlen(offer->command) - 1);
    offer->asks = ASKS_WORDS;
    g_string_free(line, TRUE);
}

void offer_bar(Offer *offer, GError *error)
{
    if (!error)
        return;
    text_set(&offer->why_not, error->message);
    g_error_free(error);
}
