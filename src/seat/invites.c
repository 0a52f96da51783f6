#include "seat/invites.h"

#include "base/platform.h"
#include "view/offers.h"
#include "view/outline.h"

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

static const Invite *invite_for(const GPtrArray *invites, Whole character)
{
    EACH (const Invite, invite, invites)
        if (invite->character == character)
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
    const Character *who = table_character(seat->table, call->request.number);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    const Invite *held = invite_for(invites, who->id);
    g_autofree char *user = held ? g_strdup(held->user) : user_new(who, invites);
    g_autofree char *code = held ? g_strdup(held->code) : code_new();
    if (!code)
        return refuse(&call->scene, "The system gave no random bytes to make a code from");
    store_add_invite(seat->store, who->id, user, code);
    g_autoptr(Record) hosting = record_new(&HOSTING_SCHEMA, NULL);
    store_hosting(seat->store, (Hosting *)hosting);
    g_autofree char *line = login_text((const Hosting *)hosting, user);
    outline_add(call->answer, 0, "%s's seat: %s, with the code %s", who->name, line, code);
    call_set_result(call, json_pack("{ss ss}", "user", user, "code", code));
    return true;
}

bool invite_revoke(Seat *seat, Call *call)
{
    const Character *who = table_character(seat->table, call->request.number);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    if (!invite_for(invites, who->id))
        return refuse(&call->scene, "%s has no invitation", who->name);
    store_remove_invite(seat->store, who->id);
    outline_add(call->answer, 0, "%s's code no longer works", who->name);
    return true;
}

void invites_describe(Seat *seat, View *view)
{
    store_hosting(seat->store, &view->hosting);
    g_autoptr(GPtrArray) invites = store_invites(seat->store);
    EACH (const Character, who, seat->table->characters) {
        if (who->side != SIDE_PARTY)
            continue;
        const Invite *invite = invite_for(invites, who->id);
        Guest *guest = APPEND(Guest, view->guests, &GUEST_SCHEMA, who->name);
        guest->id = who->id;
        guest->connected = store_present_elsewhere(seat->store, PRESENCE_HOST + who->id);
        offer_about(&guest->invite, "invite", who->name, ASKS_NOTHING);
        offer_about(&guest->revoke, "revoke", who->name, ASKS_NOTHING);
        if (!invite)
            continue;
        guest->user = g_strdup(invite->user);
        guest->code = g_strdup(invite->code);
        guest->login = login_text(&view->hosting, invite->user);
    }
}
