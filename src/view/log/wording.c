#include "view/log/wording.h"

#include "view/log/causes.h"
#include "view/log/sentences.h"

#include <string.h>

enum { USUAL_LINE = 100 };

const Event *telling_event(Telling telling)
{
    return telling.events->pdata[telling.at];
}

Hearing telling_hearing(Telling telling)
{
    const Event *event = telling_event(telling);
    return event_is_part(event) ? HEARS_NOTHING : event_hearing(event, event, telling.viewer);
}

const Event *telling_next_part(Telling telling, guint *at)
{
    while (++*at < telling.events->len && event_is_part(telling.events->pdata[*at]))
        if (event_hearing(telling.events->pdata[*at], telling_event(telling), telling.viewer) ==
            HEARS_ALL)
            return telling.events->pdata[*at];
    return NULL;
}

const Event *telling_part(Telling telling, EventKind kind)
{
    guint at = telling.at;
    const Event *part = telling_next_part(telling, &at);
    while (part && part->kind != kind)
        part = telling_next_part(telling, &at);
    return part;
}

static void write_pattern(GString *text, Telling telling, const Event *event, const char *pattern);

static void write_part(GString *text, gsize start, Telling telling, const Event *part)
{
    const Sentence *sentence = sentence_of(part->kind);
    if (text->len > start && *sentence->pattern)
        g_string_append(text, sentence->lead ? sentence->lead : " ");
    write_pattern(text, telling, part, sentence->pattern);
}

static void write_parts(GString *text, Telling telling, bool trailing)
{
    const gsize start = text->len;
    guint at = telling.at;
    for (const Event *part = NULL; (part = telling_next_part(telling, &at));)
        if (sentence_of(part->kind)->trails == trailing)
            write_part(text, start, telling, part);
}

static void write_names(GString *text, Telling telling, const char *last)
{
    g_autoptr(GPtrArray) names = texts_new();
    guint at = telling.at;
    for (const Event *part = NULL; (part = telling_next_part(telling, &at));)
        if (part->kind == PART_NAME)
            texts_add(names, "%s", part->thing);
    g_autofree char *phrase = texts_phrase(names, last);
    g_string_append(text, phrase);
}

static void write_number(GString *text, Whole number, const char *form)
{
    if (!*form)
        g_string_append(text, digits_text(number).text);
    else if (*form == '+')
        g_string_append_printf(text, "%+lld", number);
    else if (*form == '.')
        g_string_append(text, amount_text(number).text);
    else if (g_str_equal(form, "points"))
        g_string_append(text, counted(amount_text(number), "point").text);
    else if (g_str_equal(form, "time"))
        g_string_append(text, duration_text(number).text);
    else if (g_str_equal(form, "roughly"))
        g_string_append(text, duration_rough_text(number).text);
    else if (g_str_equal(form, "mph"))
        g_string_append_printf(text, "%g", strides_mph(number));
    else
        g_string_append(text,
                        counted(digits_text((Whole)(strides_yards(number) + 0.5)), "yard").text);
}

static const Field *member_named(const Event *event, const char *key)
{
    EACH_FIELD (field, event->schema)
        if (*field->key == *key && strcmp(field->key, key) == 0)
            return field;
    return NULL;
}

static void write_member(GString *text, Telling telling, const Event *event, const char *key,
                         const char *form)
{
    const Field *field = member_named(event, key);
    if (!field && g_str_equal(key, "one"))
        g_string_append(text, event->amount == 1 ? form : "");
    else if (!field && g_str_equal(key, "many"))
        g_string_append(text, event->amount == 1 ? "" : form);
    else if (!field && g_str_equal(key, "names"))
        write_names(text, telling, *form ? form : "and");
    else if (!field && g_str_equal(key, "cause"))
        write_pattern(text, telling, event, cause_pattern(event));
    else if (!field)
        write_parts(text, telling, g_str_equal(key, "tail"));
    else if (field->kind == FIELD_BOOL)
        g_string_append(text, field_number(&event->record, field) ? form : "");
    else if (field->kind == FIELD_CHOICE)
        g_string_append(text, field->choices[field_number(&event->record, field)]);
    else if (field->kind == FIELD_WHOLE)
        write_number(text, field_number(&event->record, field), form);
    else if (field_text(&event->record, field))
        g_string_append(text, field_text(&event->record, field));
}

enum { LONGEST_PLACEHOLDER = 40 };

/* `braces` is at the opening one. Returns whether it came to anything. */
static bool write_placeholder(GString *text, Telling telling, const Event *event,
                              const char *braces)
{
    const gsize before = text->len;
    char key[LONGEST_PLACEHOLDER];
    const size_t length = MIN(sizeof key - 1, strcspn(braces + 1, "}"));
    memcpy(key, braces + 1, length);
    key[length] = '\0';
    char *colon = strchr(key, ':');
    if (colon)
        *colon = '\0';
    write_member(text, telling, event, key, colon ? colon + 1 : "");
    return text->len > before;
}

static void write_pattern(GString *text, Telling telling, const Event *event, const char *pattern)
{
    gsize bracket = 0;
    bool complete = true;
    for (const char *at = pattern; *at; at++) {
        if (*at == '[') {
            bracket = text->len;
            complete = true;
        } else if (*at == ']') {
            g_string_truncate(text, complete ? text->len : bracket);
        } else if (*at == '{') {
            complete = write_placeholder(text, telling, event, at) && complete;
            at += strcspn(at, "}");
        } else {
            g_string_append_c(text, *at);
        }
    }
}

char *telling_text(Telling telling, const char *pattern)
{
    GString *text = g_string_sized_new(USUAL_LINE);
    write_pattern(text, telling, telling_event(telling), pattern);
    return g_string_free(text, FALSE);
}

const char *timing_text(Timing timing)
{
    static const char *const TEXTS[] = {[TIMING_DUE] = "",
                                        [TIMING_OUT_OF_TURN] = " (out of turn)",
                                        [TIMING_SECOND_ACT] = " (a second act this turn)",
                                        [TIMING_COLLABORATED] =
                                            " (has already collaborated this round)"};
    return TEXTS[timing];
}

char *telling_sentence(Telling telling)
{
    const Event *event = telling_event(telling);
    const Sentence *sentence = sentence_of(event->kind);
    const char *pattern =
        !event->who.id && sentence->of_no_one ? sentence->of_no_one : sentence->pattern;
    GString *text = g_string_sized_new(USUAL_LINE);
    write_pattern(text, telling, event,
                  telling_hearing(telling) == HEARS_PLAINLY ? sentence->plainly : pattern);
    g_string_append(text, timing_text(event->timing));
    return g_string_free(text, FALSE);
}

Tone event_tone(const Event *event)
{
    return event->kind == EVENT_OLD_LINE ? (Tone)CLAMP(event->amount, TONE_PLAIN, TONE_NOTE)
                                         : sentence_of(event->kind)->tone;
}

GPtrArray *events_to_log(const GPtrArray *events, Viewer viewer)
{
    GPtrArray *log = list_new();
    EACH (const Event, event, events) {
        const Telling telling = {events, event_at, viewer};
        if (telling_hearing(telling) == HEARS_NOTHING)
            continue;
        LogLine *line = APPEND(LogLine, log, &LOG_LINE_SCHEMA, NULL);
        line->text = telling_sentence(telling);
        line->tone = event_tone(event);
        line->ticks = event->ticks;
        line->fight = event->fight;
        line->round = event->round;
    }
    return log;
}

char *chronicle_phrase(Chronicle *chronicle)
{
    GString *text = g_string_new("");
    EACH (const Event, part, chronicle->events)
        write_part(text, 0, (Telling){chronicle->events, part_at, VIEWER_GM}, part);
    g_ptr_array_set_size(chronicle->events, 0);
    return g_string_free(text, FALSE);
}
