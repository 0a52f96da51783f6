#include "table/scene.h"
#include "base/limits.h"

static void log_line_free(LogLine *line)
{
    g_free(line->text);
    g_free(line->public_text);
    g_free(line->card);
    g_free(line);
}

GPtrArray *log_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)log_line_free);
}

LogLine *log_add(GPtrArray *log, const char *text)
{
    LogLine *line = g_new0(LogLine, 1);
    line->text = g_strdup(text);
    g_ptr_array_add(log, line);
    return line;
}

const char *log_line_for(const LogLine *line, Viewer viewer)
{
    return viewer == VIEWER_GM || viewer == line->owner ? line->text : line->public_text;
}

static LogLine *G_GNUC_PRINTF(4, 0)
    tell(Scene *scene, const Character *who, bool public, const char *format, va_list arguments)
{
    const Timeline *time = scene->table->time;
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    LogLine *line = log_add(scene->log, text);
    line->ticks = time->ticks;
    line->round = time->round;
    line->fight = time->round > 0 ? time->fights : 0;
    if (public && !scene->secret)
        line->public_text = g_strdup(text);
    else if (who && who->side == SIDE_PARTY && !scene->secret)
        line->owner = who->id;
    return line;
}

LogLine *announce(Scene *scene, const Character *who, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    LogLine *line = tell(scene, who, !who || character_in_sight(who), format, arguments);
    va_end(arguments);
    return line;
}

LogLine *detail(Scene *scene, const Character *who, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    LogLine *line = tell(scene, who, viewer_sees_numbers(VIEWER_WATCHER, who), format, arguments);
    va_end(arguments);
    return line;
}

void or_plainly(Scene *scene, const Character *who, const char *format, ...)
{
    LogLine *line = scene->log->pdata[scene->log->len - 1];
    if (line->public_text || scene->secret || !character_in_sight(who))
        return;
    va_list arguments;
    va_start(arguments, format);
    line->public_text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

LogLine *confide(Scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    LogLine *line = tell(scene, NULL, false, format, arguments);
    va_end(arguments);
    return line;
}

void line_involves(LogLine *line, const Character *other)
{
    if (character_in_sight(other) || line->owner == other->id)
        return;
    text_set(&line->public_text, NULL);
    line->owner = 0;
}

/* Fails in a preview, to end it. */
static bool scene_may_roll(Scene *scene)
{
    return scene->roller || fail_as(&scene->error, FAULT_WOULD_ROLL, "rolls dice");
}

bool scene_roll(Scene *scene, const char *amount, Whole *total)
{
    g_autoptr(Expression) expression = expression_parse_amount(amount, &scene->error);
    if (!expression || (expression->dice > 0 && !scene_may_roll(scene)))
        return false;
    if (expression->dice > 0 && scene->roller->faces->len + expression->dice > LIMIT_MOVE_DICE)
        return refuse(scene,
                      "That is past the limit of %s dice in one move; cure some drains, or make "
                      "their dice fewer",
                      whole_text(LIMIT_MOVE_DICE).text);
    *total = expression_total(expression, scene->roller);
    return true;
}
