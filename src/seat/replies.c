#include "seat/replies.h"

#include <string.h>

static json_t *summary_of(const Series *series)
{
    const Distribution *odds = series->odds;
    const Moments moments = distribution_moments(odds);
    const Range range = distribution_range(odds);
    json_t *head = json_pack("{ss sf sf sI sI sf}", "expression", series->title, "mean",
                             moments.mean, "spread", moments.spread, "min", range.least, "max",
                             range.most, "beyond", distribution_beyond(odds));
    if (series->target != UNSET)
        json_object_set_new(head, "chance",
                            json_real(distribution_chance(odds, (Range){series->target, FOREVER})));
    if (series->remarks.of_act)
        json_object_update_new(
            head, json_pack("{sf sf}", "hit", series->remarks.hit, "down", series->remarks.down));
    if (series->remarks.rolls_apart)
        json_object_set_new(head, "separate_rolls", json_true());
    return head;
}

void series_write_json(const Series *series, FILE *stream)
{
    const Distribution *odds = series->odds;
    g_autoptr(json_t) head = summary_of(series);
    g_autofree char *text = json_line(head);
    g_autofree char *digits = g_malloc(mpz_sizeinbase(odds->denominator, 10) + 2);
    *strrchr(text, '}') = '\0';
    fprintf(stream, "%s, \"denominator\": \"%s\", \"outcomes\": [", text,
            mpz_get_str(digits, 10, odds->denominator));
    for (size_t i = 0; i < odds->count; i++)
        fprintf(stream, "%s{\"value\": %lld, \"weight\": \"%s\"}", i ? ", " : "",
                odds->outcomes[i].value, mpz_get_str(digits, 10, odds->outcomes[i].weight));
    fputs("]}", stream);
}

void reply_write_json(const Reply *reply, FILE *stream)
{
    g_autoptr(json_t) said = reply->error ? json_string(reply->error) : texts_to_json(reply->lines);
    g_autofree char *text = json_line(said);
    if (reply->error) {
        fprintf(stream, "{\"ok\": false, \"error\": %s}", text);
        return;
    }
    g_autoptr(json_t) brief = reply->headline ? json_string(reply->headline) : json_null();
    g_autofree char *headline = json_line(brief);
    fprintf(stream, "{\"ok\": true, \"headline\": %s, \"lines\": %s, \"result\": ", headline, text);
    if (!reply->series) {
        g_autofree char *result = json_line(reply->result);
        fputs(result, stream);
    } else if (reply->series->len == 1) {
        series_write_json(reply->series->pdata[0], stream);
    } else {
        EACH (const Series, series, reply->series) {
            fputs(series_at ? ", " : "{\"odds\": [", stream);
            series_write_json(series, stream);
        }
        fputs("]}", stream);
    }
    fputc('}', stream);
}

void reply_work_out_odds(Reply *reply, const Seat *seat)
{
    enum { CHART_WIDTH = 80 };
    g_autofree char *request = g_steal_pointer(&reply->odds);
    g_autoptr(GError) error = NULL;
    reply->series = seat_odds(seat, request, &error);
    if (reply->series)
        chart_write(reply->series, reply->series->len > 1 ? CHART_AT_LEAST : CHART_EXACTLY,
                    CHART_WIDTH, reply->lines);
    else
        reply->error = g_utf8_make_valid(error->message, -1);
}
