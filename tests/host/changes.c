/* The routes that only the page uses: its stream of patches, and the fate of a tap. */
#include "host/web/limits.h"
#include "tests/support/chaos.h"
#include "tests/support/http.h"
#include "tests/support/screen.h"
#include "tests/support/shell.h"

#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>

static const char *site, *token;

static void start_host(void)
{
    screen = terminal_start(
        (const char *[]){"tabletick", "host", TABLE, "--port", "0", "--web-port", "0", NULL}, 160,
        24);
    SEE("Ctrl-C stops hosting");
    seat_refresh(seat);
    site = format("%s", seat_view(seat)->hosting.site);
}

static void stop_host(void)
{
    kill(screen->process, SIGTERM);
    ck_assert_int_eq(terminal_finish(screen), 0);
    g_clear_pointer(&screen, terminal_free);
}

static void invite(const char *who)
{
    DO(format("invite %s", who));
    token = format("%s", json_string_value(json_object_get(latest_result(), "token")));
}

static void host_camp(void)
{
    sit();
    invite("Ash");
    start_host();
}

static const char *ask(const char *path, const char *body)
{
    g_autoptr(Http) http = http_ask(site, token, path, body);
    ck_assert_msg(http_status(http) == 200, "%s gave %.500s", path, http->received->str);
    return format("%s", http_body(http));
}

static Http *follow(void)
{
    return http_ask(site, token, "/api/changes", NULL);
}

/* Takes the next event out of what has been received. */
static const char *next_event(Http *stream)
{
    ck_assert(http_await(stream, "data: "));
    GString *text = stream->received;
    g_string_erase(text, 0, strstr(text->str, "data: ") + strlen("data: ") - text->str);
    ck_assert(http_await(stream, "\n\n"));
    const gssize length = strstr(text->str, "\n\n") - text->str;
    const char *event = keep(g_strndup(text->str, length));
    g_string_erase(text, 0, length);
    return event;
}

/* As the page does it; see view_patch.h. `value` may be NULL. */
static json_t *patched(const json_t *value, json_t *patch)
{
    if (json_is_array(patch))
        return json_incref(json_array_get(patch, 0));
    json_t *copy = json_deep_copy(value);
    ck_assert_msg(json_is_array(copy) || json_is_object(copy), "There is nothing to patch");
    const bool listed = json_is_array(copy);
    const json_t *length = listed ? json_object_get(patch, "length") : NULL;
    for (json_int_t i = json_integer_value(json_object_get(patch, "skip")); listed && i > 0; i--)
        json_array_remove(copy, 0);
    while (length && json_array_size(copy) > (size_t)json_integer_value(length))
        json_array_remove(copy, json_array_size(copy) - 1);
    while (length && json_array_size(copy) < (size_t)json_integer_value(length))
        json_array_append_new(copy, json_null());
    const char *key = NULL;
    json_t *change = NULL;
    json_object_foreach (patch, key, change) {
        const size_t place = g_ascii_strtoull(key, NULL, 10);
        if (!listed)
            json_object_set_new(copy, key, patched(json_object_get(copy, key), change));
        else if (g_ascii_isdigit(*key))
            json_array_set_new(copy, place, patched(json_array_get(copy, place), change));
    }
    return copy;
}

static const char *take_event(Http *stream, json_t **view)
{
    const char *event = next_event(stream);
    g_autoptr(json_t) patch = json_loads(event, 0, NULL);
    g_autoptr(json_t) before = *view;
    *view = patched(before, patch);
    return event;
}

/* Reads up to a note that is written now, and compares the view with that of a new stream. */
static void expect_whole(Http *stream, json_t **view, const char *note)
{
    DO(format("note %s", note));
    while (!strstr(take_event(stream, view), note))
        continue;
    g_autoptr(Http) fresh = follow();
    g_autoptr(json_t) whole = NULL;
    take_event(fresh, &whole);
    SAME(keep(json_dumps(*view, JSON_SORT_KEYS)), keep(json_dumps(whole, JSON_SORT_KEYS)), note);
}

TEST_SEEDS(patches_rebuild_the_whole_view, 3)
{
    host_camp();
    g_autoptr(GRand) random = g_rand_new_with_seed(row);
    g_autoptr(Http) stream = follow();
    g_autoptr(json_t) view = NULL;
    take_event(stream, &view);
    for (int step = 0; step < 60; step++) {
        attempt(seat, chaos_move(random));
        if (step % 7 == 3)
            attempt(seat, "undo");
        if (step % 2 == 0)
            expect_whole(stream, &view, format("Marker %d.", step));
    }
    stop_host();
}

TEST(a_move_is_a_small_patch_with_a_comment_after_it)
{
    host_camp();
    g_autoptr(Http) stream = follow();
    const size_t whole = strlen(next_event(stream));
    DO("hit Ash 5");
    const char *patch = next_event(stream);
    HOLDS(patch, "40 → 35");
    ck_assert_uint_lt(strlen(patch), whole / 4);
    ck_assert(http_await(stream, "\n\n: "));
    stop_host();
}

TEST(a_secret_move_sends_nothing)
{
    host_camp();
    g_autoptr(Http) stream = follow();
    next_event(stream);
    static const char *const SECRETS[] = {"secret note Beware", "add Troll hidden", "hit Troll 3",
                                          "whisper Bram Hush", "secret roll 1d20"};
    for (size_t i = 0; i < G_N_ELEMENTS(SECRETS); i++) {
        DO(SECRETS[i]);
        ask("/api/view", NULL); /* so that the host has seen each by itself */
    }
    DO("note Aloud");
    const char *first = next_event(stream);
    HOLDS(first, "Aloud");
    LACKS(first, "Troll");
    stop_host();
}

/* The host finds several moves waiting at once, and makes them before it can send anything. */
TEST(a_stream_that_lags_gets_a_whole_view)
{
    static const char BODY[] = "{\"command\": \"roll 1d6\", \"standing\": []}";
    host_camp();
    g_autoptr(Http) stream = follow();
    g_autoptr(json_t) view = NULL;
    take_event(stream, &view);
    Http *moves[4];
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        moves[i] = http_send(site, format("POST /api/do HTTP/1.0\r\nAuthorization: Bearer %s\r\n"
                                          "Content-Length: %zu\r\n\r\n",
                                          token, strlen(BODY)));
    ask("/api/view", NULL); /* by now it has taken their connections */
    kill(screen->process, SIGSTOP);
    waitpid(screen->process, NULL, WUNTRACED);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        send(moves[i]->socket, BODY, strlen(BODY), 0);
    kill(screen->process, SIGCONT);
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        HOLDS(http_body(moves[i]), "Ash rolls");
        http_free(moves[i]);
    }
    ck_assert_int_eq(*take_event(stream, &view), '[');
    expect_whole(stream, &view, "Caught up");
    stop_host();
}

TEST(a_fate_is_the_first_answer_and_outlasts_the_host)
{
    host_camp();
    const char *done = ask("/api/do", "{\"command\": \"use Bolt\", \"id\": \"a\"}");
    const char *refused = ask("/api/do", "{\"command\": \"hit Bram 3\", \"id\": \"b\"}");
    ck_assert_str_eq(ask("/api/fate", "{\"id\": \"a\"}"), done);
    ck_assert_str_eq(ask("/api/fate", "{\"id\": \"b\"}"), refused);
    stop_host();
    start_host();
    HOLDS(ask("/api/fate", "{\"id\": \"a\"}"), "\"ok\":true");
    HOLDS(ask("/api/fate", "{\"id\": \"b\"}"), "\"ok\":false");
    HOLDS(ask("/api/fate", "{}"), "\"ok\":false");
    invite("Bram");
    HOLDS(ask("/api/fate", "{\"id\": \"a\"}"), "\"ok\":false");
    IS("Ash.stats.Energy.bandwidth", "80");
    stop_host();
}

TEST_EACH(a_tap_that_was_said_to_be_lost_never_happens, 2)
{
    const char *id = row ? repeated("x", MOST_TICKET_BYTES) : "a";
    host_camp();
    HOLDS(ask("/api/fate", format("{\"id\": \"%s\"}", id)), "never reached");
    HOLDS(ask("/api/do", format("{\"command\": \"use Bolt\", \"id\": \"%s\"}", id)),
          "never reached");
    seat_refresh(seat);
    IS("Ash.stats.Energy.bandwidth", "100");
    stop_host();
}

static const char *lash(const char *id)
{
    return ask("/api/do", format("{\"command\": \"power Ash Lash at Goblin rolled 6,6,6,5,5\", "
                                 "\"standing\": [\"Goblin\"], \"id\": \"%s\"}",
                                 id));
}

TEST(a_use_is_refused_if_its_target_is_no_longer_standing)
{
    host_camp();
    DO("add Goblin");
    DO("hit Goblin 3");
    DO("hide Goblin");
    const char *hidden = lash("a");
    HOLDS(hidden, "Goblin has just fallen or gone");
    DO("reveal Goblin");
    HOLDS(lash("b"), "Goblin is down");
    ck_assert_str_eq(lash("c"), hidden);
    stop_host();
    start_host();
    HOLDS(lash("b"), "\"ok\": true"); /* it was this very tap that felled it */
    stop_host();
}

TEST(the_types_that_the_page_is_checked_by_are_current)
{
    SAME(read_file(SOURCE_FOLDER "/ui/web/view.d.ts"),
         RUN("'" BUILD_FOLDER "/generate' <'" SOURCE_FOLDER "/man/view.d.ts.in'"),
         "from `make page-types`");
}
