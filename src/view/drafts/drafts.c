#include "view/drafts/drafts.h"

#include "base/ids.h"
#include "view/describe.h"

const Schema KNOB_SCHEMA = DESCRIBE(
    Knob, CHOICE(Knob, kind, "steps", "rank", "variable", "intensity"), VALUE(WHOLE, Knob, value),
    VALUE(WHOLE, Knob, least), VALUE(WHOLE, Knob, most), VALUE(TEXT, Knob, about));

const Schema TARGET_CHOICE_SCHEMA =
    DESCRIBE(TargetChoice, WHO(TargetChoice, id), VALUE(BOOL, TargetChoice, intended));

const Schema REAL_DIE_SCHEMA =
    DESCRIBE(RealDie, VALUE(WHOLE, RealDie, sides), VALUE(WHOLE, RealDie, face));

const Schema SHAPE_SCHEMA = DESCRIBE(
    Shape, WHO(Shape, who), VALUE(TEXT, Shape, text), VALUE(TEXT, Shape, price),
    VALUE(TEXT, Shape, caution), VALUE(WHOLE, Shape, rank), VALUE(TEXT, Shape, source),
    {FIELD(NUMBERS, Shape, targets), .flags = SHOWN | IDENTIFIES},
    INNER(LIST, Shape, candidates, TARGET_CHOICE_SCHEMA), VALUE(BOOL, Shape, several),
    VALUE(WHOLE, Shape, kin), VALUE(BOOL, Shape, together), VALUE(BOOL, Shape, whole_side),
    WHO(Shape, likeliest), INNER(LIST, Shape, knobs, KNOB_SCHEMA), VALUE(BOOL, Shape, takes_dice),
    INNER(LIST, Shape, dice, REAL_DIE_SCHEMA), INNER(RECORD, Shape, next_die, REAL_DIE_SCHEMA),
    INNER(RECORD, Shape, use, OFFER_VIEW_SCHEMA), INNER(RECORD, Shape, offer, OFFER_VIEW_SCHEMA));

static const Schema YIELD_SCHEMA =
    DESCRIBE(Yield, VALUE(WHOLE, Yield, gross), VALUE(WHOLE, Yield, loss),
             VALUE(WHOLE, Yield, output), VALUE(WHOLE, Yield, rank), VALUE(BOOL, Yield, unequal));

const Schema PROSPECT_SCHEMA = DESCRIBE(
    Prospect, VALUE(WHOLE, Prospect, rank), VALUE(TEXT, Prospect, obstacle),
    VALUE(BOOL, Prospect, ticked), VALUE(BOOL, Prospect, best), VALUE(BOOL, Prospect, offered),
    VALUE(WHOLE, Prospect, adds), VALUE(TEXT, Prospect, link));

const Schema COLLAB_DRAFT_SCHEMA = DESCRIBE(
    CollabDraft, VALUE(TEXTS, CollabDraft, unticked), VALUE(TEXTS, CollabDraft, abilities),
    INNER(LIST, CollabDraft, prospects, PROSPECT_SCHEMA),
    INNER(RECORD, CollabDraft, ticked, YIELD_SCHEMA),
    INNER(RECORD, CollabDraft, best, YIELD_SCHEMA),
    INNER(RECORD, CollabDraft, commit, OFFER_VIEW_SCHEMA), VALUE(TEXT, CollabDraft, failure));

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
    EACH (const TargetChoice, candidate, shape->candidates)
        if (shape->whole_side ? candidate->intended : candidate->id == shape->likeliest)
            ids_add(shape->targets, candidate->id);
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
