/* Spawning. */
#include "game/intensity/avatar.h"

#include "game/making/grants.h"

#include "base/limits.h"

static const Template *base_of(const World *world, const Character *who)
{
    return who->spawned || world->rules.respawn_from == RESPAWN_FROM_BASE ? &world->base
                                                                          : &who->birth;
}

static Whole given(const Template *template, const char *name, Aspect aspect)
{
    const TemplateTrait *trait = template ? template_trait(template, name) : NULL;
    return !trait ? 0 : aspect == ASPECT_INTENSITY ? trait->max_intensity : trait->endurance;
}

Origin avatar_origin(const World *world, const Character *who, const char *trait)
{
    const Stacking stacking = world->rules.stacking;
    Origin origin;
    for (Aspect aspect = ASPECT_ENDURANCE; aspect <= ASPECT_INTENSITY; aspect++) {
        origin.base[aspect] = given(base_of(world, who), trait, aspect);
        Whole stack = stack_share(origin.base[aspect], stacking);
        EACH (const Calling, calling, who->avatar.professions) {
            const Whole value =
                given(FIND(Template, world->professions, calling->name), trait, aspect);
            stack = amount_add(
                stack, calling_active_levels(calling) * stack_share(value, stacking) +
                           calling->emeritus *
                               stack_share(value * world->rules.emeritus_share / 100, stacking));
        }
        origin.stacked[aspect] = stack_value(stack, stacking);
    }
    origin.stacked[ASPECT_INTENSITY] = MAX(origin.stacked[ASPECT_INTENSITY], LEAST_MAX_INTENSITY);
    return origin;
}

/* Sets the picked levels, and forgets professions with no levels left. */
static void set_picks(GPtrArray *callings, const GPtrArray *picks)
{
    EACH (Calling, calling, callings)
        calling->picked = 0;
    EACH (const Calling, pick, picks)
        OBTAIN(Calling, callings, &CALLING_SCHEMA, pick->name)->picked = pick->picked;
    for (guint i = callings->len; i-- > 0;)
        if (calling_levels(callings->pdata[i]) == 0)
            g_ptr_array_remove_index(callings, i);
}

bool avatar_pick(Scene *scene, Character *who, const GPtrArray *picks)
{
    const Whole allowed = table_rules(scene->table)->levels;
    Whole levels = 0;
    EACH (const Calling, pick, picks)
        levels += pick->picked;
    if (picks->len > MOST_PROFESSIONS_PICKED)
        return refuse(scene, "An avatar picks up to %d professions, not %u",
                      MOST_PROFESSIONS_PICKED, picks->len);
    if (levels > allowed)
        return refuse(scene, "An avatar picks up to %s in all, not %lld",
                      counted(whole_text(allowed), "level").text, levels);
    if (levels == 0 && who->spawned)
        return refuse(scene, "%s needs a profession, written as PROFESSION=LEVELS", who->name);
    set_picks(who->avatar.professions, picks);
    return true;
}

static void add_trait(Character *who, const char *name, bool attribute, bool speed)
{
    Trait *trait = character_trait(who, name);
    if (!trait)
        trait = attribute ? OBTAIN(Trait, who->avatar.attributes, &ATTRIBUTE_SCHEMA, name)
                          : OBTAIN(Trait, who->avatar.skills, &SKILL_SCHEMA, name);
    trait->speed = trait->speed || speed;
}

static void add_traits(Character *who, const Template *template)
{
    if (!template)
        return;
    EACH (const TemplateTrait, trait, template->attributes)
        add_trait(who, trait->name, true, trait->speed);
    EACH (const TemplateTrait, trait, template->skills)
        add_trait(who, trait->name, false, trait->speed);
}

static void make_traits(const World *world, Character *who)
{
    g_ptr_array_set_size(who->avatar.attributes, 0);
    g_ptr_array_set_size(who->avatar.skills, 0);
    add_traits(who, base_of(world, who));
    EACH (const Calling, calling, who->avatar.professions)
        add_traits(who, FIND(Template, world->professions, calling->name));
    EACH (const LedgerEntry, entry, who->advocate.ledger)
        add_trait(who, entry->name, entry->attribute, entry->speed);
    EACH_TRAIT (trait, who) {
        const Origin origin = avatar_origin(world, who, trait->name);
        trait->max_intensity = origin.stacked[ASPECT_INTENSITY];
        trait->endurance = origin.stacked[ASPECT_ENDURANCE];
        growth_inherit(trait, character_balance(who, trait), &world->rules);
    }
}

static void renew_grants(const World *world, Character *who)
{
    g_autoptr(GPtrArray) templates = g_ptr_array_new();
    /* A base comes first. A written character's birth has only traits, and grants nothing. */
    g_autoptr(Record) blank = record_new(world->base.record.schema, NULL);
    const Template *base = base_of(world, who);
    g_ptr_array_add(templates, base == &world->base ? GSIZE_TO_POINTER(base) : blank);
    EACH (const Calling, calling, who->avatar.professions) {
        Template *profession = FIND(Template, world->professions, calling->name);
        if (profession)
            g_ptr_array_add(templates, profession);
    }
    grants_renew(world, who, templates);
}

/* The Tatha and Manifest parts carry over to another avatar, refilled. */
static void begin_life(const World *world, Character *who)
{
    who->dead = false;
    renew_grants(world, who);
    g_ptr_array_set_size(who->channels, 0);
    g_ptr_array_set_size(who->conditions, 0);
    g_ptr_array_set_size(who->offers, 0);
    record_reset(&who->pace.record);
    character_derive(who, &world->rules);
    character_refill(who);
    character_derive(who, &world->rules);
    who->down = who->health == HEALTH_DOWN;
}

void avatar_spawn(const World *world, Character *who)
{
    Avatar *avatar = &who->avatar;
    make_traits(world, who);
    for (guint i = avatar->specialties->len; i-- > 0;) {
        const Specialty *specialty = avatar->specialties->pdata[i];
        if (specialty->of && !character_trait(who, specialty->of))
            g_ptr_array_remove_index(avatar->specialties, i);
    }
    list_assign(avatar->marks, who->birth.marks);
    g_ptr_array_set_size(avatar->implants, 0);
    const Whole points =
        world->rules.discretionary - (who->held->len ? world->rules.rehab_penalty : 0);
    avatar->discretionary =
        amount_add(MIN(avatar->discretionary, 0),
                   points * POINT + routine_points(&who->routine, &world->rules));
    who->routine.credit = 0;
    routine_set(&who->routine, who->routine.kept);
    begin_life(world, who);
}

static void copy_avatar(Avatar *to, const Avatar *from)
{
    EACH_FIELD (field, &AVATAR_SCHEMA)
        field_copy(&to->record, &from->record, field);
}

void avatar_hold(Character *who)
{
    character_relax(who);
    copy_avatar(OBTAIN(Avatar, who->held, &AVATAR_SCHEMA, "avatar"), &who->avatar);
}

void avatar_release(const World *world, Character *who)
{
    /* Quest levels are the advocate's, so the stand-in's stay. */
    Avatar *held = who->held->pdata[0];
    set_picks(who->avatar.professions, held->professions);
    list_assign(held->professions, who->avatar.professions);
    copy_avatar(&who->avatar, held);
    g_ptr_array_set_size(who->held, 0);
    begin_life(world, who);
}

static void note_traits(GPtrArray *birth, const Schema *schema, const GPtrArray *now,
                        const GPtrArray *before)
{
    EACH (const Trait, trait, now) {
        const Trait *old = FIND(Trait, before, trait->name);
        const bool fresh = !old || !list_find(birth, trait->name);
        const bool max_edited = !old || old->max_intensity != trait->max_intensity;
        const bool endurance_edited = !old || old->endurance != trait->endurance;
        if (!max_edited && !endurance_edited && old->speed == trait->speed)
            continue;
        TemplateTrait *born = OBTAIN(TemplateTrait, birth, schema, trait->name);
        born->max_intensity = fresh || max_edited ? trait->max_intensity : born->max_intensity;
        born->endurance = fresh || endurance_edited ? trait->endurance : born->endurance;
        born->speed = trait->speed;
    }
    EACH (const Trait, old, before)
        if (!list_find(now, old->name))
            list_remove(birth, old->name);
}

void avatar_note_edits(Character *who, const Character *before)
{
    if (who->spawned)
        return;
    note_traits(who->birth.attributes, &TEMPLATE_ATTRIBUTE_SCHEMA, who->avatar.attributes,
                before->avatar.attributes);
    note_traits(who->birth.skills, &TEMPLATE_SKILL_SCHEMA, who->avatar.skills,
                before->avatar.skills);
    EACH (const Tally, mark, who->avatar.marks)
        if (mark->value != tally_value(before->avatar.marks, mark->name))
            OBTAIN(Tally, who->birth.marks, &MARK_SCHEMA, mark->name)->value = mark->value;
    EACH (const Tally, old, before->avatar.marks)
        if (!list_find(who->avatar.marks, old->name))
            list_remove(who->birth.marks, old->name);
}

bool avatar_birth_is_empty(const Character *who)
{
    return who->birth.attributes->len + who->birth.skills->len + who->birth.marks->len == 0;
}

void avatar_note_birth(Character *who)
{
    const bool given = who->birth.blank || !avatar_birth_is_empty(who);
    who->birth.blank = false;
    if (given)
        return;
    g_autoptr(Character) blank = character_new(who->name);
    avatar_note_edits(who, blank);
}

Trait *avatar_learn(const World *world, Character *who, const char *name)
{
    const TemplateTrait *model = template_trait(&world->base, name);
    EACH (const Template, profession, world->professions)
        model = model ? model : template_trait(profession, name);
    if (!character_trait(who, name))
        add_trait(who, name, model && model->schema == &TEMPLATE_ATTRIBUTE_SCHEMA,
                  model && model->speed);
    return character_trait(who, name);
}
