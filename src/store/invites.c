/* Who is invited to a table, and where it is hosted. */
#include "base/limits.h"
#include "store/revoked.h"
#include "store/sql.h"

static void invite_free(Invite *invite)
{
    g_free(invite->user);
    g_free(invite->code);
    g_free(invite->token);
    g_free(invite);
}

GPtrArray *store_invites(Store *store)
{
    GPtrArray *invites = g_ptr_array_new_with_free_func((GDestroyNotify)invite_free);
    g_autoptr(Query) query = sql_query(
        store, "SELECT character, user, code, token FROM invite WHERE user || code NOT NULL", NULL);
    g_autofree char *revoked = revoked_read();
    while (sql_row(store, query)) {
        if (revoked_holds(revoked, sql_text(query, 2)))
            continue;
        const Invite invite = {sqlite3_column_int64(query, 0), g_strdup(sql_text(query, 1)),
                               g_strdup(sql_text(query, 2)), g_strdup(sql_text(query, 3))};
        g_ptr_array_add(invites, g_memdup2(&invite, sizeof invite));
    }
    return invites;
}

void store_add_invite(Store *store, const Invite *invite)
{
    sql_run(store, "REPLACE INTO invite VALUES (?, ?, ?, ?)",
            ARGUMENTS(NUMBER(invite->viewer), TEXT(invite->user), TEXT(invite->code),
                      TEXT(invite->token)));
}

void store_remove_invite(Store *store, Viewer viewer)
{
    sql_run(store, "DELETE FROM invite WHERE character = ?", ARGUMENTS(NUMBER(viewer)));
}

bool store_has_ticket(Store *store, Viewer viewer, const char *ticket)
{
    g_autoptr(Query) query = sql_query(store, "SELECT 1 FROM ticket WHERE viewer = ? AND name = ?",
                                       ARGUMENTS(NUMBER(viewer), TEXT(ticket)));
    return sql_row(store, query);
}

void store_add_ticket(Store *store, Viewer viewer, const char *ticket)
{
    sql_run(store, "INSERT INTO ticket VALUES (?, ?)", ARGUMENTS(NUMBER(viewer), TEXT(ticket)));
    sql_run(store, "DELETE FROM ticket WHERE rowid <= last_insert_rowid() - ?",
            ARGUMENTS(NUMBER(LIMIT_TICKETS)));
}

void store_hosting(Store *store, Hosting *hosting)
{
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT host_address, host_fingerprint, host_port, host_site FROM status "
                  "WHERE host_address NOT NULL AND host_fingerprint NOT NULL",
                  NULL);
    if (!sql_row(store, query))
        return;
    hosting->port = sqlite3_column_int64(query, 2);
    if (!store_present_elsewhere(store, PRESENCE_HOST))
        return;
    text_set(&hosting->address, sql_text(query, 0));
    text_set(&hosting->fingerprint, sql_text(query, 1));
    text_set(&hosting->site, sql_text(query, 3));
}

void store_set_hosting(Store *store, const Hosting *hosting)
{
    sql_run(
        store,
        "UPDATE status SET host_address = ?, host_fingerprint = ?, host_port = ?, host_site = ?",
        ARGUMENTS(TEXT(hosting->address), TEXT(hosting->fingerprint), NUMBER(hosting->port),
                  TEXT(hosting->site)));
}
