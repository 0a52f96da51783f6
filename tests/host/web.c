/* The web door, on loopback. tests/web has the page itself. */
#include "host/web/limits.h"
#include "tests/support/http.h"
#include "tests/support/screen.h"
#include "tests/support/shell.h"

#include <signal.h>
#include <sqlite3.h>
#include <unistd.h>

static Terminal *host;
static const char *site, *token;

static const char *invite(const char *who)
{
    DO(format("invite %s", who));
    return format("%s", json_string_value(json_object_get(latest_result(), "token")));
}

static void start_host(const char *options)
{
    screen = host = terminal_start(
        (const char *[]){"sh", "-c",
                         format("exec tabletick host " TABLE " --port 0 --web-port 0 %s", options),
                         NULL},
        160, 24);
    SEE("Ctrl-C stops hosting");
    seat_refresh(seat);
    site = format("%s", seat_view(seat)->hosting.site);
    SEE(site);
}

static void host_camp(void)
{
    sit();
    token = invite("Ash");
    start_host("");
}

static void stop_host(void)
{
    screen = host;
    kill(host->process, SIGTERM);
    ck_assert_int_eq(terminal_finish(host), 0);
    terminal_free(host);
    screen = NULL;
}

static const char *ask(const char *path, const char *body, int status)
{
    g_autoptr(Http) http = http_ask(site, token, path, body);
    ck_assert_msg(http_status(http) == status, "%s gave %.500s", path, http->received->str);
    return format("%s", http_body(http));
}

static const char *order(const char *command, const char *id)
{
    return format("{\"command\": \"%s\", \"id\": \"%s\"}", command, id);
}

TEST(the_routes_agree_with_the_command_line)
{
    host_camp();
    ck_assert_int_ge(strlen(token), 22);
    DO("add Cellar");
    HOLDS(ask("/api/preview", "{\"command\": \"use Ward\"}", 200), "reserves 30 Energy");
    HOLDS(ask("/api/do", order("use Ash Ward", "1"), 200),
          "{\"ok\": true, \"headline\": \"You channel Ward\", \"lines\": [\"Ash channels Ward");
    HOLDS(ask("/api/do", order("hit Bram 3", "2"), 200),
          "{\"ok\": false, \"error\": \"Only the GM");
    ck_assert_str_eq(format("%s\n", ask("/api/do", order("odds 2d6", "3"), 200)),
                     RUN("tabletick do " TABLE " --as Ash --json 'odds 2d6'"));
    g_autoptr(json_t) view = json_loads(ask("/api/view", NULL, 200), 0, NULL);
    g_autoptr(json_t) shown = json_loads(RUN("tabletick show " TABLE " --json --as Ash"), 0, NULL);
    ck_assert(json_equal(json_object_get(view, "state"), shown));
    stop_host();
}

TEST(a_repeated_id_happens_once_even_across_hosts)
{
    host_camp();
    const char *first = ask("/api/do", order("roll 20d20", "a"), 200);
    ck_assert_str_eq(ask("/api/do", order("roll 20d20", "a"), 200), first);
    ask("/api/do", order("use Bolt", "b"), 200);
    stop_host();
    start_host("");
    HOLDS(ask("/api/do", order("use Bolt", "b"), 200), "\"ok\": true");
    IS("Ash.stats.Energy.bandwidth", "80");
    token = invite("Bram");
    HOLDS(ask("/api/do", order("roll 1d4", "a"), 200), "Bram rolls");
    stop_host();
}

TEST(events_follow_moves_until_a_revoke)
{
    host_camp();
    g_autoptr(Http) events = http_ask(site, token, "/api/events", NULL);
    ck_assert(http_await(events, "}\n\n"));
    g_string_truncate(events->received, 0);
    DO("secret note The bridge is trapped");
    DO("hit Ash 5");
    ck_assert(http_await(events, "40 → 35"));
    LACKS(events->received->str, "trapped");
    DO("revoke Ash");
    ck_assert(http_await(events, NULL));
    ask("/api/view", NULL, 401);
    stop_host();
}

TEST(strangers_get_only_the_page_and_are_slowed)
{
    host_camp();
    const char *right = token;
    token = NULL;
    ask("/api/events", NULL, 401);
    ask("/api/do", order("next", "1"), 401);
    g_autoptr(Http) page = http_ask(site, NULL, "/", NULL);
    HOLDS(http_body(page), "<title>");
    HOLDS(page->received->str, "Content-Security-Policy: default-src 'none'");
    ask("/../" TABLE, NULL, 404);
    ask("/types.d.ts", NULL, 404);
    int status = 401;
    int guesses = 0;
    for (; status == 401; guesses++) {
        g_autoptr(Http) guess = http_ask(site, format("guess%d", guesses), "/api/view", NULL);
        status = http_status(guess);
    }
    ck_assert_int_eq(status, 429);
    ck_assert_int_gt(guesses, FREE_TOKEN_GUESSES);
    token = right;
    ask("/api/view", NULL, 200);
    stop_host();
}

TEST(bad_and_oversized_requests_are_refused)
{
    host_camp();
    ask("/api/do", "use Ward", 400);
    ask("/api/do", "{\"command\": 3}", 400);
    ask("/api/do", order("use Ward", repeated("x", MOST_TICKET_BYTES + 1)), 400);
    ask("/api/do", NULL, 405);
    ask("/api/draft",
        "{\"draft\": \"shape\", \"knobs\": [{\"name\": \"rank\", \"value\": -9}], \"turn\": 7, "
        "\"targets\": [3]}",
        200);
    g_autoptr(Http) large =
        http_send(site, "POST /api/do HTTP/1.0\r\nContent-Length: 99999999\r\n\r\n");
    ck_assert_int_eq(http_status(large), 413);
    g_autoptr(Http) wide = http_ask(site, repeated("x", MOST_HEADER_BYTES), "/api/view", NULL);
    ck_assert_int_ge(http_status(wide), 400);
    token = invite("watcher");
    HOLDS(ask("/api/do", order("note hello", "1"), 200), "only watches");
    ask("/api/draft", "{\"draft\": \"build\"}", 400);
    stop_host();
}

TEST(nobody_waits_for_a_stalled_client_a_lock_or_slow_odds)
{
    host_camp();
    g_autoptr(Http) stalled =
        http_send(site, "POST /api/do HTTP/1.0\r\nContent-Length: 50\r\n\r\n{");
    g_autoptr(Http) slow = http_ask(site, token, "/api/do", order("odds 150d100kh75", "1"));
    ask("/api/view", NULL, 200);
    sqlite3 *other = NULL;
    sqlite3_open(TABLE, &other);
    sqlite3_busy_timeout(other, 60000);
    ck_assert_int_eq(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    g_autoptr(Http) held = http_ask(site, token, "/api/do", order("use Ward", "2"));
    HOLDS(ask("/api/view", NULL, 200), "No channel is on");
    sqlite3_close(other);
    HOLDS(http_body(held), "Ash channels Ward");
    ck_assert(stalled->socket >= 0 && slow->socket >= 0);
    stop_host();
}

static const char *bytes_after(const char *const *moves)
{
    host_camp();
    for (; *moves; moves++)
        DO(*moves);
    const char *bytes =
        format("%s%s", ask("/api/view", NULL, 200),
               ask("/api/draft",
                   "{\"draft\": \"shape\", \"source\": \"Ember\", \"name\": \"Lash\"}", 200));
    stop_host();
    return bytes;
}

TEST(tables_that_differ_only_in_secrets_give_the_same_bytes)
{
    const char *plain = bytes_after((const char *[]){"add Goblin", "note Go", NULL});
    ck_assert_int_eq(chdir(g_mkdtemp((char[]){"XXXXXX"})), 0);
    SAME(plain,
         bytes_after(
             (const char *[]){"add Troll hidden", "add Goblin", "set Goblin stats.Health.max 70",
                              "set Goblin stats.Health.bandwidth 70", "secret afflict Ash Cursed",
                              "secret note Beware", "note Go", NULL}),
         "with secrets");
}

static void host_field(const char *const *moves)
{
    sit_at_empty();
    DO("load " SOURCE_FOLDER "/tests/data/field.yaml");
    DO("add Boar");
    DO("map Field");
    for (; *moves; moves++)
        DO(*moves);
    DO("next");
    token = invite("Isa");
    start_host("");
}

/* The drafts of a move to each space near the party, and of a burst on it; and of a push. */
static const char *plots_after(const char *const *moves)
{
    host_field(moves);
    GString *bytes =
        g_string_new(ask("/api/draft", "{\"draft\": \"shape\", \"name\": \"Shove\"}", 200));
    for (int i = 0; i < 4 * 11; i++) {
        const Space space = space_at(i % 11, 1 + i / 11);
        g_string_append(bytes, ask("/api/draft",
                                   format("{\"draft\": \"stride\", \"goal\": %lld}", space), 200));
        g_string_append(
            bytes,
            ask("/api/draft",
                format("{\"draft\": \"shape\", \"name\": \"Flare\", \"aim\": %lld}", space), 200));
    }
    stop_host();
    return keep(g_string_free(bytes, FALSE));
}

TEST(secret_terrain_and_the_hidden_change_no_plot)
{
    const char *plain = plots_after((const char *[]){NULL});
    HOLDS(plain, "\"path\":[103,104]");
    HOLDS(plain, "atches 1 enemy");
    HOLDS(plain, "pushes to");
    ck_assert_int_eq(chdir(g_mkdtemp((char[]){"XXXXXX"})), 0);
    SAME(plain,
         plots_after((const char *[]){"paint Snare C2-D5", "paint Snare I2-J3", "add 2 Hawk hidden",
                                      "place \"Hawk 1\" F2", "place \"Hawk 2\" I4", NULL}),
         "with secrets");
}

TEST(a_draft_is_only_for_one_whom_the_seat_commands)
{
    host_field((const char *[]){"use Isa Whistle", NULL});
    HOLDS(ask("/api/draft", "{\"draft\": \"shape\", \"who\": \"Hawk\", \"name\": \"Peck\"}", 200),
          "use Hawk Peck");
    LACKS(ask("/api/draft", "{\"draft\": \"shape\", \"who\": \"Boar\", \"name\": \"Grunt\"}", 200),
          "use Boar");
    HOLDS(ask("/api/draft", "{\"draft\": \"stride\", \"who\": \"Tom\", \"goal\": 204}", 200),
          "\"go\":null");
    HOLDS(ask("/api/draft", "{\"draft\": \"stride\", \"goal\": 9000000000000}", 200), "\"goal\":0");
    HOLDS(ask("/api/draft", "{\"draft\": \"reaction\", \"command\": \"use Boar Grunt\"}", 200),
          "\"ability\":null");
    HOLDS(ask("/api/draft", "{\"draft\": \"reaction\"}", 200), "\"ability\":null");
    stop_host();
}

static const char *creation_for(const char *who)
{
    return format("{\"draft\": \"creation\", \"who\": \"%s\", \"steps\": [7, "
                  "{\"name\": \"Games\", \"knobs\": [{\"name\": \"Tatha\", \"value\": 1}]}, "
                  "{\"name\": \"Tatha\", \"knobs\": [{\"name\": \"Bolt\", \"value\": 9}]}]}",
                  who);
}

TEST(only_a_newcomer_makes_their_own_character)
{
    sit_at_empty();
    DO("load library");
    DO("newcomer Pim");
    DO("newcomer Quill");
    token = invite("Pim");
    start_host("");
    HOLDS(ask("/api/draft", creation_for("Pim"), 200), "remake \\\"Pim\\\" tatha \\\"Bolt\\\"");
    ask("/api/draft", creation_for("Quill"), 400);
    ask("/api/draft", creation_for("Nobody"), 400);
    HOLDS(ask("/api/do", order("remake Quill tatha Bolt", "1"), 200), "\"ok\": false");
    HOLDS(ask("/api/do", order("remake Pim tatha Bolt", "2"), 200), "\"ok\": true");
    DO("accept Pim");
    HOLDS(ask("/api/draft", creation_for("Pim"), 200), "Only a newcomer can be made anew");
    stop_host();
}

TEST(a_certificate_makes_it_https)
{
    sit();
    token = invite("Ash");
    RUN("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out "
        "cert.pem -subj /CN=camp -addext subjectAltName=IP:127.0.0.1");
    HOLDS(FAILS(1, "tabletick host " TABLE " --port 0 --web-port 0 --cert key.pem --key cert.pem"),
          "must be a pair");
    HOLDS(FAILS(2, "tabletick host " TABLE " --cert cert.pem"), "go together");
    start_host("--cert cert.pem --key key.pem");
    HOLDS(site, "https://");
    HOLDS(RUN(format(
              "curl -s --noproxy '*' --cacert cert.pem -H 'Authorization: Bearer %s' %sapi/view",
              token, site)),
          "\"own\":\"Ash\"");
    stop_host();
}

/* Each cell as pixels, in the colours that the terminal was told to use. */
static void photograph(const char *path, bool dark_terminal)
{
    enum { SCALE = 4 };
    VTermScreen *cells = vterm_obtain_screen(screen->emulator);
    g_autoptr(GString) picture = g_string_new("");
    g_string_printf(picture, "P2 %d %d 255\n", 80 * SCALE, 48 * SCALE);
    for (int at = 0; at < 80 * SCALE * 48 * SCALE; at++) {
        const int half = at / (80 * SCALE) / SCALE;
        VTermScreenCell cell;
        vterm_screen_get_cell(cells, (VTermPos){half / 2, at % (80 * SCALE) / SCALE}, &cell);
        const bool inked = cell.chars[0] == U'█' || cell.chars[0] == (half % 2 ? U'▄' : U'▀');
        VTermColor colour = inked ? cell.fg : cell.bg;
        const bool usual = VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour);
        vterm_screen_convert_color_to_rgb(cells, &colour);
        g_string_append_printf(picture, "%d\n",
                               usual ? 255 * (inked == dark_terminal) : colour.rgb.green);
    }
    write_file(path, picture->str);
}

TEST_EACH(a_decoder_reads_the_link_off_the_screen, 2)
{
    sit();
    screen_open(row ? "env NO_COLOR=1 tabletick " TABLE : "tabletick " TABLE, 80, 24);
    PRESS("Hp0\rs", "Hosting on 127.0.0.1");
    PRESS("\r", "point a phone here");
    PRESS("a192.168.100.200\r", "http://192.168.100.200:");
    SEE("esc back");
    photograph("screen.pgm", row);
    seat_refresh(seat);
    const View *view = seat_view(seat);
    const char *link = keep(guest_link(
        &view->hosting, ((const Guest *)view->guests->pdata[0])->token, "192.168.100.200"));
    SEE(link);
    ck_assert_str_eq(RUN("zbarimg --quiet --raw --nodbus screen.pgm"), format("%s\n", link));
    screen_quit();
}

static const struct {
    int columns, rows;
    const char *address;
    int modules;
} CODES[] = {
    {80, 24, "192.168.100.200", 29},
    {100, 30, "the-laptop-of-the-gm.example", 33},
};

TEST_ROWS(a_qr_code_has_four_modules_of_margin, CODES)
{
    sit();
    screen_open("tabletick " TABLE, CODES[row].columns, CODES[row].rows);
    PRESS("Hp0\rs", "Hosting on 127.0.0.1");
    PRESS("\r", "point a phone here");
    PRESS(format("a%s\r", CODES[row].address), format("http://%s:", CODES[row].address));
    SEE("esc back");
    int paper = 0;
    for (int x = 0; x < CODES[row].columns; x++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(screen->emulator), (VTermPos){12, x}, &cell);
        paper += !VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    }
    ck_assert_int_eq(paper, CODES[row].modules + 2 * 4);
    screen_quit();
}

TEST(the_hosting_page_remembers_its_port)
{
    sit();
    screen_open("tabletick " TABLE, 80, 24);
    PRESS("Hp0\rs", "Hosting on 127.0.0.1");
    seat_refresh(seat);
    const char *remembered = format("Port %lld for ssh", seat_view(seat)->hosting.port);
    screen_quit();
    screen_open("tabletick " TABLE, 80, 24);
    PRESS("H", remembered);
    screen_quit();
}
