#include "host/guard.h"

#define GUESS_TIME (1LL * GUESS_SECONDS * G_USEC_PER_SEC)

Guard guard_new(int free_guesses)
{
    return (Guard){free_guesses, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void guard_clear(Guard *guard)
{
    g_hash_table_unref(guard->debts);
}

static Whole debt_of(const Guard *guard, const char *address)
{
    const Whole *debt = g_hash_table_lookup(guard->debts, address);
    return debt ? *debt : 0;
}

Whole guard_opens_at(const Guard *guard, const char *address)
{
    return debt_of(guard, address) - (guard->free_guesses - 1) * GUESS_TIME;
}

static gboolean is_worked_off(gpointer address G_GNUC_UNUSED, gpointer debt, gpointer now)
{
    return *(const Whole *)debt < *(const Whole *)now;
}

void guard_note_failure(Guard *guard, const char *address)
{
    Whole now = g_get_monotonic_time();
    const Whole debt = MAX(now, debt_of(guard, address)) + GUESS_TIME;
    g_hash_table_foreach_remove(guard->debts, is_worked_off, &now);
    g_hash_table_insert(guard->debts, g_strdup(address), g_memdup2(&debt, sizeof debt));
}

/* Codes are compared by digest, so that the time taken says nothing of how near a guess was.
 * Letter case, hyphens and spaces don't count, as codes are read aloud. */
static char *digest_of(const char *code)
{
    g_autoptr(GString) bare = g_string_new("");
    for (; *code; code++)
        if (*code != '-' && *code != ' ')
            g_string_append_c(bare, g_ascii_tolower(*code));
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, bare->str, -1);
}

const Guest *guest_for_code(const View *view, const char *user, const char *code)
{
    g_autofree char *offered = digest_of(code);
    EACH (const Guest, guest, view->guests) {
        g_autofree char *wanted = guest->code ? digest_of(guest->code) : NULL;
        if (wanted && g_str_equal(wanted, offered) && g_ascii_strcasecmp(guest->user, user) == 0)
            return guest;
    }
    return NULL;
}

const Guest *guest_for_token(const View *view, const char *token)
{
    g_autofree char *offered = g_compute_checksum_for_string(G_CHECKSUM_SHA256, token, -1);
    EACH (const Guest, guest, view->guests) {
        g_autofree char *wanted =
            guest->token ? g_compute_checksum_for_string(G_CHECKSUM_SHA256, guest->token, -1)
                         : NULL;
        if (wanted && g_str_equal(wanted, offered))
            return guest;
    }
    return NULL;
}
