#include "view/drafts/drafts.h"

#include "base/fault.h"
#include "base/ids.h"
#include "view/describe.h"

const Schema KNOB_SCHEMA = DESCRIBE(
    Knob, CHOICE(Knob, kind, "steps", "rank", "variable", "intensity"), VALUE(WHOLE, Knob, value),
    VALUE(WHOLE, Knob, least), VALUE(WHOLE, Knob, most), VALUE(TEXT, Knob, about));

const Schema TARGET_CHOICE_SCHEMA =
    DESCRIBE(TargetChoice, WHO(TargetChoice, id), VALUE(BOOL, TargetChoice, intended),
             VALUE(TEXT, TargetChoice, obstacle), VALUE(TEXT, TargetChoice, odds));

const Schema REAL_DIE_SCHEMA =
    DESCRIBE(RealDie, VALUE(WHOLE, RealDie, sides), VALUE(WHOLE, RealDie, face),
             VALUE(WHOLE, RealDie, handful));

static const Schema PLOT_SCHEMA = DESCRIBE(
    Plot, VALUE(NUMBERS, Plot, reach), VALUE(NUMBERS, Plot, path), VALUE(NUMBERS, Plot, covered),
    VALUE(NUMBERS, Plot, lanes), VALUE(TEXT, Plot, text), VALUE(BOOL, Plot, hazardous));

const Schema STRIDE_SCHEMA = DESCRIBE(
    Stride, WHO(Stride, who), VALUE(WHOLE, Stride, goal), INNER(RECORD, Stride, plot, PLOT_SCHEMA),
    VALUE(BOOL, Stride, plain), INNER(RECORD, Stride, go, OFFER_VIEW_SCHEMA),
    INNER(RECORD, Stride, place, OFFER_VIEW_SCHEMA));

const Schema ROLL_CALL_SCHEMA = DESCRIBE(
    RollCall, {FIELD(NUMBERS, RollCall, targets), .flags = SHOWN | IDENTIFIES},
    VALUE(TEXT, RollCall, what), VALUE(TEXT, RollCall, against), VALUE(TEXT, RollCall, effect),
    VALUE(BOOL, RollCall, halves), VALUE(BOOL, RollCall, is_check),
    INNER(LIST, RollCall, candidates, TARGET_CHOICE_SCHEMA), VALUE(TEXTS, RollCall, names),
    INNER(LIST, RollCall, dice, REAL_DIE_SCHEMA),
    INNER(RECORD, RollCall, next_die, REAL_DIE_SCHEMA),
    INNER(RECORD, RollCall, call, OFFER_VIEW_SCHEMA));

const Schema SHAPE_SCHEMA = DESCRIBE(
    Shape, WHO(Shape, who), VALUE(TEXT, Shape, text), VALUE(TEXT, Shape, price),
    VALUE(TEXT, Shape, caution), VALUE(WHOLE, Shape, rank), VALUE(TEXT, Shape, source),
    {FIELD(NUMBERS, Shape, targets), .flags = SHOWN | IDENTIFIES},
    INNER(LIST, Shape, candidates, TARGET_CHOICE_SCHEMA), VALUE(BOOL, Shape, several),
    VALUE(WHOLE, Shape, kin), VALUE(BOOL, Shape, together), VALUE(BOOL, Shape, whole_side),
    WHO(Shape, likeliest), INNER(LIST, Shape, knobs, KNOB_SCHEMA), VALUE(BOOL, Shape, aims),
    VALUE(BOOL, Shape, steers), VALUE(WHOLE, Shape, aim), VALUE(BOOL, Shape, anyway),
    VALUE(BOOL, Shape, falls_short), INNER(RECORD, Shape, plot, PLOT_SCHEMA),
    VALUE(BOOL, Shape, takes_dice), INNER(LIST, Shape, dice, REAL_DIE_SCHEMA),
    INNER(RECORD, Shape, next_die, REAL_DIE_SCHEMA), INNER(RECORD, Shape, use, OFFER_VIEW_SCHEMA),
    INNER(RECORD, Shape, offer, OFFER_VIEW_SCHEMA));

static const Schema YIELD_SCHEMA =
    DESCRIBE(Yield, VALUE(WHOLE, Yield, gross), VALUE(WHOLE, Yield, loss),
             VALUE(WHOLE, Yield, output), VALUE(WHOLE, Yield, rank), VALUE(BOOL, Yield, unequal));

const Schema PROSPECT_SCHEMA = DESCRIBE(
    Prospect, VALUE(WHOLE, Prospect, rank), VALUE(TEXT, Prospect, obstacle),
    VALUE(BOOL, Prospect, ticked), VALUE(BOOL, Prospect, best), VALUE(BOOL, Prospect, offered),
    VALUE(WHOLE, Prospect, adds), VALUE(TEXT, Prospect, link));

const Schema COLLAB_DRAFT_SCHEMA =
    DESCRIBE(CollabDraft, VALUE(TEXTS, CollabDraft, unticked), VALUE(TEXTS, CollabDraft, abilities),
             INNER(LIST, CollabDraft, prospects, PROSPECT_SCHEMA),
             INNER(RECORD, CollabDraft, ticked, YIELD_SCHEMA),
             INNER(RECORD, CollabDraft, best, YIELD_SCHEMA), VALUE(TEXT, CollabDraft, apart),
             VALUE(TEXT, CollabDraft, boost), INNER(RECORD, CollabDraft, commit, OFFER_VIEW_SCHEMA),
             VALUE(TEXT, CollabDraft, failure));

static const Schema SUM_SCHEMA =
    DESCRIBE(AspectSum, VALUE(WHOLE, AspectSum, total), VALUE(WHOLE, AspectSum, base),
             VALUE(WHOLE, AspectSum, professions), VALUE(WHOLE, AspectSum, ledger));

const Schema TRAIT_SUM_SCHEMA = DESCRIBE(TraitSum, INNER(RECORD, TraitSum, intensity, SUM_SCHEMA),
                                         INNER(RECORD, TraitSum, endurance, SUM_SCHEMA));

const Schema BUILD_SCHEMA = DESCRIBE(Build, WHO(Build, who), INNER(LIST, Build, knobs, KNOB_SCHEMA),
                                     VALUE(WHOLE, Build, levels), VALUE(WHOLE, Build, most_levels),
                                     INNER(LIST, Build, sums, TRAIT_SUM_SCHEMA),
                                     INNER(RECORD, Build, spawn, OFFER_VIEW_SCHEMA));

Shape *shape_new(Whole who, const char *source, const char *ability)
{
    Shape *shape = RECORD_NEW(Shape, &SHAPE_SCHEMA, ability);
    shape->who = who;
    shape->source = g_strdup(source);
    return shape;
}

bool shape_has_target(const Shape *shape, Whole id)
{
    return ids_hold(shape->targets, id);
}

void shape_toggle_target(Shape *shape, Whole id)
{
    if (!ids_remove(shape->targets, id))
        ids_add(shape->targets, id);
}

void shape_aim(Shape *shape)
{
    if (shape->aims)
        return;
    EACH (const TargetChoice, candidate, shape->candidates)
        if (shape->whole_side ? candidate->intended : candidate->id == shape->likeliest)
            ids_add(shape->targets, candidate->id);
}

bool real_dice_give(GPtrArray *given, const RealDie *next, Whole number, bool as_sum,
                    GError **error)
{
    Whole count = as_sum ? MAX(next->handful, 1) : 1;
    if (number != 0 && (number < count || number > count * next->sides))
        return count > 1 ? fail(error, "%lldd%lld makes %lld to %lld", count, next->sides, count,
                                count * next->sides)
                         : fail(error, "A d%lld can't show %lld", next->sides, number);
    for (; count > 0; count--) {
        RealDie *die = APPEND(RealDie, given, &REAL_DIE_SCHEMA, NULL);
        die->sides = next->sides;
        die->face = divide_up(number, count);
        number -= die->face;
    }
    return true;
}

void knob_turn(Knob *knob, int steps)
{
    knob->value = CLAMP(knob->value + steps, knob->least, knob->most);
}

void shape_turn(Shape *shape, guint knob, int steps)
{
    if (knob >= shape->knobs->len)
        return;
    Knob *turned = shape->knobs->pdata[knob];
    knob_turn(turned, steps);
    if (turned->kind == KNOB_RANK || turned->kind == KNOB_VARIABLE)
        shape->rank = turned->kind == KNOB_RANK ? turned->value : 0;
    EACH (Knob, other, shape->knobs)
        if (turned->kind == KNOB_RANK && other->kind == KNOB_VARIABLE)
            other->value = 0;
}
