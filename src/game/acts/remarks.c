#include "game/acts/remarks.h"

#include "base/limits.h"

void tell_verdict(Scene *scene, Whole total, Whole target)
{
    if (target != UNSET)
        tell_also(scene, total >= target ? PART_SUCCESS : PART_FAILURE, .target = target);
}

bool play_roll(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    g_autoptr(Expression) expression = expression_parse(act->name, &scene->error);
    g_autofree char *read = expression ? expression_text(expression) : NULL;
    if (!expression || !past_preview(scene, "rolls %s", read))
        return false;
    g_autoptr(Roll) roll = roll_new(expression, scene->roller);
    tell(scene, table_character(scene->table, scene->actor), EVENT_ROLLS, .dice = read,
         .text = roll->working.text->str, .marks = roll->working.marks->str, .total = roll->total,
         .thing = expression->label);
    tell_verdict(scene, roll->total, expression->target);
    return true;
}

bool play_roll_amount(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    g_autoptr(Expression) expression = expression_parse_amount(act->name, &scene->error);
    if (!expression || !scene_may_roll(scene, expression->dice))
        return false;
    g_autoptr(Roll) roll = roll_new(expression, scene->roller);
    scene->amount = roll->total;
    tell(scene, NULL, EVENT_AMOUNT_ROLLED, .thing = act->source, .text = roll->working.text->str,
         .marks = roll->working.marks->str, .total = roll->total);
    return true;
}

bool play_queue(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    GArray *queued = scene->table->time->queued;
    if (act->faces)
        g_array_append_vals(queued, act->faces->data, act->faces->len);
    else
        g_array_set_size(queued, 0);
    tell(scene, NULL, queued->len ? EVENT_QUEUED : EVENT_UNQUEUED, .amount = queued->len);
    return queued->len <= LIMIT_QUEUED ||
           refuse(scene, "The limit is %s faces in the queue", whole_text(LIMIT_QUEUED).text);
}

bool play_note(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    tell(scene, table_character(scene->table, scene->actor), EVENT_NOTE, .text = act->name);
    return true;
}

bool play_whisper(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    const Character *other = table_character(scene->table, act->other);
    if (act->other == scene->actor)
        return act->in_group ||
               refuse(scene, "That is a whisper to yourself; secret note keeps a thought");
    if (other && other->side != SIDE_PARTY)
        return refuse(scene, "%s has no player to whisper to", other->name);
    tell(scene, table_character(scene->table, scene->actor),
         other ? EVENT_WHISPERS : EVENT_WHISPERS_TO_GM, .other = mention(other), .text = act->name);
    return true;
}

/* What was only prepared belongs to the first game session, so then this names it. */
bool play_session(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    Timeline *time = scene->table->time;
    time->session = 1 + MAX(time->session, time->ticks > 0 || time->fights > 0);
    tell(scene, NULL, EVENT_SESSION, .amount = time->session, .text = act->name);
    return true;
}
