#include "host/web/drafts.h"

#include "base/limits.h"
#include "dice/chart.h"
#include "view/json/view_json.h"

#define EACH_JSON(item, array)                                                                     \
    EACH_OF (const json_t, item, json_array_size(array), json_array_get(array, item##_at))

json_t *preview_to_json(Seat *seat, const char *command)
{
    static const char *const KINDS[] = {[PREVIEW_ACCEPTED] = "accepted",
                                        [PREVIEW_REFUSED] = "refused",
                                        [PREVIEW_INCOMPLETE] = "incomplete"};
    PreviewKind kind = PREVIEW_ACCEPTED;
    g_autofree char *text = seat_preview(seat, command, 0, &kind);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_pack("{sb ss ss}", "ok", kind == PREVIEW_ACCEPTED, "kind", KINDS[kind], "preview",
                     valid);
}

static const char *text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static Whole number_in(const json_t *object, const char *key, Whole least, Whole most)
{
    return CLAMP(json_integer_value(json_object_get(object, key)), least, most);
}

static void read_knobs(GPtrArray *knobs, const json_t *choices)
{
    const json_t *given = json_object_get(choices, "knobs");
    EACH_JSON (knob, given)
        if (text_in(knob, "name"))
            APPEND(Knob, knobs, &KNOB_SCHEMA, text_in(knob, "name"))->value =
                number_in(knob, "value", 0, LIMIT_TRAIT);
}

/* One that is `summed` stands for its whole handful. */
static void read_dice(GPtrArray *dice, const json_t *choices)
{
    const json_t *all = json_object_get(choices, "dice");
    EACH_JSON (given, all) {
        const RealDie die = {.sides = number_in(given, "sides", 1, LIMIT_SIDES),
                             .handful = number_in(given, "handful", 0, LIMIT_DICE)};
        const bool summed = json_is_true(json_object_get(given, "summed"));
        const Whole most = summed ? die.sides * die.handful : die.sides;
        if (dice->len >= LIMIT_DICE ||
            !real_dice_give(dice, &die, number_in(given, "face", 0, most), summed, NULL))
            return;
    }
}

/* For whom a draft is: the seat's own character, unless it names another. 0 if the seat doesn't act
 * for that one. */
static Whole read_maker(const View *view, const json_t *choices)
{
    if (!text_in(choices, "who"))
        return view->own;
    const Entry *who = FIND(Entry, view->entries, text_in(choices, "who"));
    return who && who->commanded ? who->id : 0;
}

static Space read_space(const json_t *choices, const char *key)
{
    const Space space = json_integer_value(json_object_get(choices, key));
    return space > NOWHERE && space <= space_at(LIMIT_MAP - 1, LIMIT_MAP - 1) ? space : NOWHERE;
}

static Shape *read_shape(const Seat *seat, const View *view, const json_t *choices)
{
    const char *name = text_in(choices, "name");
    Shape *shape =
        shape_new(read_maker(view, choices), text_in(choices, "source"), name ? name : "");
    shape->rank = number_in(choices, "rank", 0, LIMIT_RANK);
    shape->aim = read_space(choices, "aim");
    read_knobs(shape->knobs, choices);
    read_dice(shape->dice, choices);
    const json_t *targets = json_object_get(choices, "targets");
    EACH_JSON (target, targets) {
        const Entry *who = FIND(Entry, view->entries, json_string_value(target));
        if (who)
            shape_toggle_target(shape, who->id);
    }
    seat_shape(seat, shape);
    if (!targets) {
        shape_aim(shape);
        seat_shape(seat, shape);
    }
    if (json_is_integer(json_object_get(choices, "turn"))) {
        shape_turn(shape, (guint)number_in(choices, "turn", 0, LIMIT_LIST),
                   (int)number_in(choices, "by", -LIMIT_TRAIT, LIMIT_TRAIT));
        seat_shape(seat, shape);
    }
    return shape;
}

static json_t *shape_to_json(Seat *seat, const View *view, const json_t *choices)
{
    Shape *shape = read_shape(seat, view, choices);
    json_t *json = view_record_to_json(&shape->record, view);
    if (shape->use.command)
        json_object_update_new(json, preview_to_json(seat, shape->use.command));
    record_free(&shape->record);
    return json;
}

static json_t *stride_to_json(const Seat *seat, const View *view, const json_t *choices)
{
    Stride *stride = RECORD_NEW(Stride, &STRIDE_SCHEMA, NULL);
    stride->who = read_maker(view, choices);
    stride->goal = read_space(choices, "goal");
    seat_stride(seat, stride);
    json_t *json = view_record_to_json(&stride->record, view);
    record_free(&stride->record);
    return json;
}

/* Whose ability the `command` of a reaction uses, and its row on their sheet. */
static json_t *reaction_to_json(Seat *seat, const View *view, const char *command)
{
    EACH (const Entry, who, view->entries) {
        const SheetView *sheet = command && who->commanded ? seat_sheet(seat, who->id) : NULL;
        if (!sheet)
            continue;
        EACH (const SheetRow, item, sheet->items)
            if (g_strcmp0(item->use.command, command) == 0)
                return json_pack("{ss so}", "who", who->name, "ability",
                                 view_record_to_json(&item->record, view));
    }
    return json_pack("{sn sn}", "who", "ability");
}

static CollabDraft *read_collab(const Seat *seat, const json_t *choices)
{
    CollabDraft *collab = RECORD_NEW(CollabDraft, &COLLAB_DRAFT_SCHEMA, text_in(choices, "name"));
    const json_t *unticked = json_object_get(choices, "unticked");
    EACH_JSON (name, unticked)
        if (json_is_string(name))
            texts_add(collab->unticked, "%s", json_string_value(name));
    seat_collab(seat, collab);
    return collab;
}

static Build *read_build(const Seat *seat, const Entry *own, const json_t *choices)
{
    Build *build = RECORD_NEW(Build, &BUILD_SCHEMA, own->name);
    build->who = own->id;
    read_knobs(build->knobs, choices);
    seat_build(seat, build);
    return build;
}

static Creation *read_creation(const Seat *seat, const Entry *own, const json_t *choices)
{
    Creation *creation = RECORD_NEW(Creation, &CREATION_SCHEMA, own->name);
    creation->who = own->id;
    creation->manifestation = g_strdup(text_in(choices, "manifestation"));
    const json_t *steps = json_object_get(choices, "steps");
    EACH_JSON (given, steps) {
        const char *name = text_in(given, "name");
        if (name)
            read_knobs(APPEND(CreationStep, creation->steps, &CREATION_STEP_SCHEMA, name)->knobs,
                       given);
    }
    seat_create(seat, creation);
    return creation;
}

static json_t *errands_to_json(const Seat *seat, const View *view)
{
    json_t *json = json_array();
    g_autoptr(GPtrArray) errands = seat_errands(seat);
    EACH (const Record, errand, errands)
        json_array_append_new(json, view_record_to_json(errand, view));
    return json;
}

static json_t *sheet_to_json(Seat *seat, const View *view, const char *name)
{
    const Entry *who = FIND(Entry, view->entries, name);
    const SheetView *sheet = who && who->show.command ? seat_sheet(seat, who->id) : NULL;
    return json_pack("{so?}", "sheet", sheet ? view_record_to_json(&sheet->record, view) : NULL);
}

json_t *draft_work_out(Seat *seat, const json_t *choices)
{
    const View *view = seat_view(seat);
    const Entry *own = view_entry(view, view->own);
    if (!own)
        return NULL;
    const char *kind = text_in(choices, "draft");
    if (g_strcmp0(kind, "errands") == 0)
        return errands_to_json(seat, view);
    if (g_strcmp0(kind, "sheet") == 0)
        return sheet_to_json(seat, view, text_in(choices, "name"));
    if (g_strcmp0(kind, "reaction") == 0)
        return reaction_to_json(seat, view, text_in(choices, "command"));
    if (g_strcmp0(kind, "shape") == 0)
        return shape_to_json(seat, view, choices);
    if (g_strcmp0(kind, "stride") == 0)
        return stride_to_json(seat, view, choices);
    g_autoptr(Record) draft = NULL;
    if (g_strcmp0(kind, "collab") == 0)
        draft = &read_collab(seat, choices)->record;
    else if (g_strcmp0(kind, "build") == 0)
        draft = &read_build(seat, own, choices)->record;
    else if (g_strcmp0(kind, "creation") == 0 && read_maker(view, choices) == own->id)
        draft = &read_creation(seat, own, choices)->record;
    return draft ? view_record_to_json(draft, view) : NULL;
}

static json_t *column_to_json(const Chart *chart, int column, const char *title)
{
    json_t *rows = json_array();
    for (int row = 0; row < chart->row_count; row++) {
        const double exactly = chart->columns[column].chances[CHART_EXACTLY][row];
        const double at_least = chart->columns[column].chances[CHART_AT_LEAST][row];
        json_array_append_new(rows, json_pack("{ss sf ss ss}", "total",
                                              chart_row_label(chart, row, CHART_EXACTLY).text,
                                              "share", exactly / chart_peak(chart, CHART_EXACTLY),
                                              "exactly", chance_text(exactly).text, "at_least",
                                              chance_text(at_least).text));
    }
    g_autofree char *summary = chart_summary(&chart->columns[column]);
    return json_pack("{ss ss so}", "title", title, "summary", summary, "rows", rows);
}

static json_t *chart_to_json(const Seat *seat, const char *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) series = seat_odds(seat, request, &error);
    if (!series)
        return json_pack("{s[] ss?}", "columns", "error", error ? error->message : NULL);
    g_autofree Chart *chart = chart_new(series);
    json_t *columns = json_array();
    for (int column = 0; column < chart->column_count; column++)
        json_array_append_new(
            columns, column_to_json(chart, column, ((const Series *)series->pdata[column])->title));
    return json_pack("{so}", "columns", columns);
}

json_t *draft_weigh(const Seat *seat, const View *view, const json_t *choices)
{
    if (text_in(choices, "odds"))
        return chart_to_json(seat, text_in(choices, "odds"));
    Shape *shape = read_shape(seat, view, choices);
    json_t *odds = json_array();
    EACH (const TargetChoice, candidate, shape->candidates) {
        g_autofree char *text =
            candidate_at < LIMIT_WEIGHED ? seat_shape_odds(seat, shape, candidate->id) : NULL;
        if (!text)
            break;
        json_array_append_new(odds, json_pack("[ss]", candidate->name, text));
    }
    record_free(&shape->record);
    return odds;
}
