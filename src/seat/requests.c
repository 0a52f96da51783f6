/* What commands ask of the seat: undo and redo, the live clock, and invitations. */
#include "base/platform.h"
#include "seat/private.h"

bool seat_may_undo(const Seat *seat, const MoveSummary *move, GError **error)
{
    if (seat->viewer == VIEWER_GM)
        return move || fail(error, "There is nothing to undo");
    if (!move || move->viewer != seat->viewer)
        return fail(error, "You can undo only the latest move, and only if it is yours");
    return !move->rolled || fail(error, "That move rolled dice, so only the GM can undo it");
}

static bool step(Seat *seat, Call *call, Status *status, PatchDirection direction)
{
    const bool undoing = direction == PATCH_UNDO;
    g_autoptr(MoveSummary) move = store_move(seat->store, status->head + !undoing);
    if (undoing && !seat_may_undo(seat, move, &call->scene.error))
        return false;
    if (!move)
        return refuse(&call->scene, "There is nothing to redo");
    if (undoing && seat->on_screen && move->stamp != seat->undo_stamp)
        return refuse(&call->scene,
                      "Another move has just landed (%s); undo again to take that one back",
                      move->command);
    store_step(seat->store, status, direction);
    /* Reading it back shows that the file is sound before anything is committed. */
    Table *after = call->scene.table;
    store_catch_up(seat->store, after);
    if (seat->viewer == VIEWER_GM || !clock_is_running(seat))
        clock_stop(&status->clock);
    if (after->time->ticks != seat->table->time->ticks)
        status->clock.remaining = TICK_MICROSECONDS;
    clock_follow(&status->clock, after);
    texts_add(call->lines, "%s %s (%s)", undoing ? "Undid" : "Redid", move->command, move->actor);
    g_autoptr(GPtrArray) log = store_log(
        seat->store, seat->viewer, (Range){status->head, status->head}, undoing ? 0 : FOREVER);
    EACH (const LogLine, line, log)
        texts_add(call->lines, "%s", line->text);
    return true;
}

static void play(Seat *seat, Call *call, Status *status)
{
    if (!seat->on_screen && !store_present_elsewhere(seat->store, PRESENCE_GM_SCREEN)) {
        texts_add(call->lines, "The clock stays paused: it runs only while a GM's screen is open");
        return;
    }
    clock_start(&status->clock, call->request.number);
    clock_follow(&status->clock, seat->table);
    if (!status->clock.deadline)
        texts_add(call->lines, "The clock will run once nobody is overloaded");
    else if (call->request.number == POINT)
        texts_add(call->lines, "The clock is running");
    else
        texts_add(call->lines, "The clock is running at %s times real time",
                  amount_text(call->request.number).text);
}

/* About 59 bits, in letters and digits that can't be misread for each other. */
static char *code_new(void)
{
    static const char ALPHABET[] = "23456789abcdefghjkmnpqrstuvwxyz";
    const unsigned letters = sizeof ALPHABET - 1;
    g_autoptr(GString) code = g_string_new("");
    while (code->len < sizeof "xxxx-xxxx-xxxx" - 1) {
        unsigned char byte = 0;
        if (!platform_random(&byte, 1))
            return NULL;
        if (code->len % 5 == 4)
            g_string_append_c(code, '-');
        else if (byte < 256 / letters * letters)
            g_string_append_c(code, ALPHABET[byte % letters]);
    }
    return g_strdup(code->str);
}

static bool user_is_taken(const GPtrArray *invites, const char *user)
{
    EACH (const Invite, invite, invites)
        if (g_str_equal(invite->user, user))
            return true;
    return false;
}

static char *user_new(const Character *who, const GPtrArray *invites)
{
    enum { MOST_LETTERS = 16 };
    g_autofree char *ascii = g_str_to_ascii(who->name, "C");
    GString *user = g_string_new("");
    for (const char *at = ascii; *at && user->len < MOST_LETTERS; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_c(user, g_ascii_tolower(*at));
    if (user->len == 0)
        g_string_append(user, "player");
    const size_t stem = user->len;
    for (int number = 2; user_is_taken(invites, user->str); number++)
        g_string_append_printf(g_string_truncate(user, stem), "%d", number);
    return g_string_free(user, FALSE);
}

const Invite *invite_for(const GPtrArray *invites, Whole character)
{
    EACH (const Invite, invite, invites)
        if (invite->character == character)
            return invite;
    return NULL;
}

char *ssh_line(const Hosting *hosting, const char *user)
{
    return g_strdup_printf("ssh -p %lld %s@%s", hosting->port, user, hosting->address);
}

static bool invite(Seat *seat, Call *call)
{
    const Character *who = table_character(seat->table, call->request.number);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    const Invite *held = invite_for(invites, who->id);
    g_autofree char *user = held ? g_strdup(held->user) : user_new(who, invites);
    g_autofree char *code = held ? g_strdup(held->code) : code_new();
    if (!code)
        return refuse(&call->scene, "The system gave no random bytes to make a code from");
    store_add_invite(seat->store, who->id, user, code);
    g_autoptr(Hosting) hosting = store_hosting(seat->store);
    g_autofree char *line = hosting ? ssh_line(hosting, user) : g_strdup_printf("user %s", user);
    texts_add(call->lines, "%s's seat: %s, with the code %s", who->name, line, code);
    json_object_update_new(call->result, json_pack("{ss ss}", "user", user, "code", code));
    return true;
}

static bool revoke_invite(Seat *seat, Call *call)
{
    const Character *who = table_character(seat->table, call->request.number);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    if (!invite_for(invites, who->id))
        return refuse(&call->scene, "%s has no invitation", who->name);
    store_remove_invite(seat->store, who->id);
    texts_add(call->lines, "%s's code no longer works", who->name);
    return true;
}

static bool grant(Seat *seat, Call *call, Status *status)
{
    switch (call->request.kind) {
    case REQUEST_UNDO:
        return step(seat, call, status, PATCH_UNDO);
    case REQUEST_REDO:
        return step(seat, call, status, PATCH_REDO);
    case REQUEST_INVITE:
        return invite(seat, call);
    case REQUEST_REVOKE:
        return revoke_invite(seat, call);
    case REQUEST_PLAY:
        play(seat, call, status);
        return true;
    default:
        clock_stop(&status->clock);
        texts_add(call->lines, "The clock is paused");
        return true;
    }
}

bool seat_grant(Seat *seat, Call *call)
{
    Status status = seat->status;
    if (!grant(seat, call, &status)) {
        store_end(seat->store, NULL, NULL);
        return false;
    }
    return seat_commit(seat, status, &call->scene.table, &call->scene.error);
}
