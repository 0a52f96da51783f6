/* Who is invited to a table, and where it is hosted. */
#include "store/sql.h"

static void invite_free(Invite *invite)
{
    g_free(invite->user);
    g_free(invite->code);
    g_free(invite);
}

GPtrArray *store_invites(Store *store)
{
    GPtrArray *invites = g_ptr_array_new_with_free_func((GDestroyNotify)invite_free);
    g_autoptr(Query) query = sql_query(
        store, "SELECT character, user, code FROM invite WHERE user NOT NULL AND code NOT NULL",
        NULL);
    while (sql_row(store, query)) {
        const Invite invite = {sqlite3_column_int64(query, 0), g_strdup(sql_text(query, 1)),
                               g_strdup(sql_text(query, 2))};
        g_ptr_array_add(invites, g_memdup2(&invite, sizeof invite));
    }
    return invites;
}

void store_add_invite(Store *store, Whole character, const char *user, const char *code)
{
    sql_run(store, "REPLACE INTO invite VALUES (?, ?, ?)",
            ARGUMENTS(NUMBER(character), TEXT(user), TEXT(code)));
}

void store_remove_invite(Store *store, Whole character)
{
    sql_run(store, "DELETE FROM invite WHERE character = ?", ARGUMENTS(NUMBER(character)));
}

void store_hosting(Store *store, Hosting *hosting)
{
    if (!store_present_elsewhere(store, PRESENCE_HOST))
        return;
    g_autoptr(Query) query =
        sql_query(store,
                  "SELECT host_address, host_fingerprint, host_port FROM status WHERE host_address "
                  "NOT NULL AND host_fingerprint NOT NULL",
                  NULL);
    if (!sql_row(store, query))
        return;
    text_set(&hosting->address, sql_text(query, 0));
    text_set(&hosting->fingerprint, sql_text(query, 1));
    hosting->port = sqlite3_column_int64(query, 2);
}

void store_set_hosting(Store *store, const Hosting *hosting)
{
    sql_run(store, "UPDATE status SET host_address = ?, host_fingerprint = ?, host_port = ?",
            ARGUMENTS(TEXT(hosting->address), TEXT(hosting->fingerprint), NUMBER(hosting->port)));
}
