#include "sheet/moment.h"

#include "base/ids.h"
#include "base/limits.h"

typedef struct {
    RECORD_HEAD;
    Whole ticks, fights, round, finish, session;
    char *turn;
    GPtrArray *order, *served, *begun, *joined, *acted, *collaborated;
    GArray *queued;
    GPtrArray *numbers, *spoils;
    Ground map;
} Moment;

/* Each key is also one of the Timeline's. */
static const Field MOMENT_FIELDS[] = {
    {FIELD(WHOLE, Moment, ticks), .flags = PLAY, RANGE(0, AMOUNT_LIMIT / 100),
     .help = "Ticks that have passed"},
    {FIELD(WHOLE, Moment, fights), .flags = PLAY, RANGE(0, LIMIT_STAT),
     .help = "Fights begun so far"},
    {FIELD(WHOLE, Moment, round), .flags = PLAY, RANGE(0, LIMIT_STAT),
     .help = "The round, or 0 outside a fight"},
    {FIELD(WHOLE, Moment, session), .flags = PLAY, RANGE(0, LIMIT_STAT),
     .help = "The number of the game session"},
    {FIELD(TEXT, Moment, turn), .flags = PLAY, .help = "Whose turn it is"},
    {FIELD(TEXTS, Moment, order), .flags = PLAY, .help = "The turn order"},
    {FIELD(TEXTS, Moment, served), .flags = PLAY, .help = "Who is owed no turn this round"},
    {FIELD(TEXTS, Moment, begun), .flags = PLAY, .help = "Who is acting, or has delayed"},
    {FIELD(TEXTS, Moment, joined), .flags = PLAY, .help = "Who joined in this round"},
    {FIELD(TEXTS, Moment, acted), .flags = PLAY, .help = "Who has made this turn's act"},
    {FIELD(TEXTS, Moment, collaborated), .flags = PLAY, .help = "Who has spent their coming turn"},
    {FIELD(NUMBERS, Moment, queued), .flags = PLAY, .help = "Faces for the GM's next dice"},
    {FIELD(WHOLE, Moment, finish), .flags = PLAY, RANGE(0, LIMIT_STAT),
     .help = "Yards to a chase's finish"},
    {FIELD(LIST, Moment, numbers), .flags = PLAY, .schema = &NUMBERING_SCHEMA,
     .help = "The highest number given to each kind of foe"},
    {FIELD(LIST, Moment, spoils), .flags = PLAY, .schema = &ITEM_SCHEMA,
     .help = "Items that wait to be looted"},
    {FIELD(RECORD, Moment, map), .flags = PLAY, .schema = &GROUND_SCHEMA,
     .help = "The map that is out"},
    {0},
};
const Schema MOMENT_SCHEMA = {"moment", sizeof(Moment), MOMENT_FIELDS, NULL};

static void copy_across(Record *to, const Field *target, const Record *from, const Field *source)
{
    if (source->kind == FIELD_WHOLE)
        field_set_number(to, target, field_number(from, source));
    else if (source->kind == FIELD_RECORD)
        EACH_FIELD (field, source->schema)
            field_copy(field_record(to, target), field_const_record(from, source), field);
    else if (source->kind == FIELD_LIST)
        list_assign(field_list(to, target), field_list(from, source));
    else
        g_array_append_vals(g_array_set_size(field_numbers(to, target), 0),
                            field_numbers(from, source)->data, field_numbers(from, source)->len);
}

Record *moment_of(const Table *table)
{
    Record *moment = record_new(&MOMENT_SCHEMA, NULL);
    const Record *time = &table->time->record;
    const Character *acting = table_character(table, table->time->turn);
    EACH_FIELD (field, &MOMENT_SCHEMA) {
        const Field *kept = schema_field(&TIMELINE_SCHEMA, field->key, STORED);
        if (field->kind == FIELD_TEXT) {
            field_set_text(moment, field, acting ? acting->name : NULL);
        } else if (field->kind == FIELD_TEXTS) {
            EACH_IN (const Whole, id, field_numbers(time, kept))
                if (table_character(table, *id))
                    texts_add(field_list(moment, field), "%s", table_character(table, *id)->name);
        } else {
            copy_across(moment, field, time, kept);
        }
    }
    return moment;
}

static bool read_ids(Scene *scene, const GPtrArray *names, GArray *ids)
{
    g_array_set_size(ids, 0);
    EACH (const char, name, names) {
        const Character *who = table_named(scene->table, name);
        /* Someone who has been cut out of the file is simply not there. */
        if (who && ids_hold(ids, who->id))
            return refuse(scene, "The moment names %s twice in one list", who->name);
        if (who)
            g_array_append_val(ids, who->id);
    }
    return true;
}

bool moment_restore(Scene *scene, const Record *moment)
{
    Timeline *time = scene->table->time;
    if (time->ticks > 0 || time->fights > 0) {
        tell(scene, NULL, EVENT_MOMENT_PASSED);
        return true;
    }
    EACH_FIELD (field, &MOMENT_SCHEMA) {
        const Field *kept = schema_field(&TIMELINE_SCHEMA, field->key, STORED);
        if (field->kind != FIELD_TEXT && field->kind != FIELD_TEXTS)
            copy_across(&time->record, kept, moment, field);
        if (field->kind == FIELD_TEXTS &&
            !read_ids(scene, field_list(moment, field), field_numbers(&time->record, kept)))
            return false;
    }
    const char *turn = ((const Moment *)moment)->turn;
    const Character *acting = turn ? table_named(scene->table, turn) : NULL;
    time->turn = acting && time->round > 0 ? acting->id : 0;
    time->fights = MAX(time->fights, time->round > 0);
    scene->table->roster_changed = true;
    if (time->ticks > 0 || time->round > 0)
        tell(scene, NULL, EVENT_MOMENT_RESTORED);
    return true;
}
