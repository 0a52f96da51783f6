#include "seat/invites.h"

#include "base/platform/platform.h"
#include "store/revoked.h"
#include "view/drafts/offers.h"
#include "view/outline.h"

#include <string.h>

/* Appends that many characters, drawn evenly. */
static bool append_random(GString *text, const char *alphabet, size_t count)
{
    const size_t letters = strlen(alphabet);
    for (const size_t end = text->len + count; text->len < end;) {
        unsigned char byte = 0;
        if (!platform_random(&byte, 1))
            return false;
        if (byte < 256 / letters * letters)
            g_string_append_c(text, alphabet[byte % letters]);
    }
    return true;
}

/* About 59 bits, in letters and digits that can't be misread for each other. */
static char *code_new(void)
{
    g_autoptr(GString) code = g_string_new("");
    if (!append_random(code, "23456789abcdefghjkmnpqrstuvwxyz", 12))
        return NULL;
    return g_strdup_printf("%.4s-%.4s-%.4s", code->str, code->str + 4, code->str + 8);
}

/* About 131 bits, and short enough for a QR code that fits 24 rows. */
static char *token_new(void)
{
    g_autoptr(GString) token = g_string_new("");
    return append_random(token, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, 22) ? g_strdup(token->str)
                                                                             : NULL;
}

static const char *guest_name(const Seat *seat, Viewer viewer)
{
    return viewer == VIEWER_WATCHER ? "Watcher" : table_character(seat->table, viewer)->name;
}

static bool user_is_taken(const GPtrArray *invites, const char *user)
{
    EACH (const Invite, invite, invites)
        if (g_str_equal(invite->user, user))
            return true;
    return false;
}

static char *user_new(const char *name, const GPtrArray *invites)
{
    enum { MOST_LETTERS = 16 };
    g_autofree char *ascii = g_str_to_ascii(name, "C");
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

static const Invite *invite_for(const GPtrArray *invites, Viewer viewer)
{
    EACH (const Invite, invite, invites)
        if (invite->viewer == viewer)
            return invite;
    return NULL;
}

static char *login_text(const Hosting *hosting, const char *user)
{
    return hosting->address
               ? g_strdup_printf("ssh -p %lld %s@%s", hosting->port, user, hosting->address)
               : g_strdup_printf("user %s", user);
}

bool invite_grant(Seat *seat, Call *call)
{
    const Viewer viewer = call->request.number;
    const char *name = guest_name(seat, viewer);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    const Invite *held = invite_for(invites, viewer);
    g_autofree char *user = held ? g_strdup(held->user) : user_new(name, invites);
    g_autofree char *code = held ? g_strdup(held->code) : code_new();
    g_autofree char *token = held && held->token ? g_strdup(held->token) : token_new();
    if (!code || !token)
        return refuse(&call->scene, "The system gave no random bytes to make a code from");
    store_add_invite(seat->store, &(Invite){viewer, user, code, token});

    g_autoptr(Record) record = record_new(&HOSTING_SCHEMA, NULL);
    Hosting *hosting = (Hosting *)record;
    store_hosting(seat->store, hosting);
    g_autofree char *line = login_text(hosting, user);
    g_autofree char *link = guest_link(hosting, token, NULL);
    outline_add(call->answer, 0, "%s's seat: %s, with the code %s", name, line, code);
    if (link)
        outline_add(call->answer, 0, "On a phone: %s", link);
    call_set_result(call, json_pack("{ss ss ss ss*}", "user", user, "code", code, "token", token,
                                    "link", link));
    return true;
}

bool invite_revoke(Seat *seat, Call *call)
{
    const Viewer viewer = call->request.number;
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    const Invite *invite = invite_for(invites, viewer);
    if (!invite)
        return refuse(&call->scene, "%s has no invitation", guest_name(seat, viewer));
    store_remove_invite(seat->store, viewer);
    outline_add(call->answer, 0, "%s's code no longer works", guest_name(seat, viewer));
    g_autoptr(GError) error = NULL;
    if (!revoked_add(invite->code, &error))
        outline_add(call->answer, 0,
                    "A restored backup would bring it back, as this can't be noted in %s",
                    error->message);
    call->headline = error ? g_strdup(((const Line *)call->answer->pdata[1])->name) : NULL;
    return true;
}

static void add_guest(Seat *seat, View *view, Viewer viewer, const Invite *invite)
{
    Guest *guest = APPEND(Guest, view->guests, &GUEST_SCHEMA, guest_name(seat, viewer));
    guest->id = viewer;
    guest->connected =
        viewer != VIEWER_WATCHER && store_present_elsewhere(seat->store, PRESENCE_HOST + viewer);
    offer_about(&guest->invite, "invite", guest->name, ASKS_NOTHING);
    offer_about(&guest->revoke, "revoke", guest->name, ASKS_NOTHING);
    if (!invite)
        return;
    guest->user = g_strdup(invite->user);
    guest->code = g_strdup(invite->code);
    guest->token = g_strdup(invite->token);
    guest->login = login_text(&view->hosting, invite->user);
}

void invites_describe(Seat *seat, View *view)
{
    store_hosting(seat->store, &view->hosting);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    EACH (const Character, who, seat->table->characters)
        if (who->side == SIDE_PARTY)
            add_guest(seat, view, who->id, invite_for(invites, who->id));
    add_guest(seat, view, VIEWER_WATCHER, invite_for(invites, VIEWER_WATCHER));
}
