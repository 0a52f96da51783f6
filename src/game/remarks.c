#include "game/remarks.h"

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

bool play_note(Scene *scene, Character *who G_GNUC_UNUSED, const Act *act)
{
    tell(scene, table_character(scene->table, scene->actor), EVENT_NOTE, .text = act->name);
    return true;
}
