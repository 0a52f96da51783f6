/* What a map and a sheet say of the ground. */
#include "tests/support/sitting.h"

static const char *token_of(const char *name)
{
    return FIND(Entry, seat_view(seat)->entries, name)->token;
}

TEST(tokens_of_two_large_kinds_differ_and_show_their_kind)
{
    sit_at_mill("add 12 Rat", "add 14 Crow", "map blank 9x9");
    ck_assert_str_eq(token_of("Rat 9"), "R9");
    ck_assert_str_eq(token_of("Rat 12"), "12");
    ck_assert_str_eq(token_of("Crow 12"), "Cc");
    ck_assert_str_eq(token_of("Crow 14"), "Ce");
    g_autoptr(GHashTable) tokens = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (const Entry, who, seat_view(seat)->entries)
        ck_assert(g_hash_table_add(tokens, who->token));
}

TEST(a_sheet_says_whom_an_area_catches)
{
    sit_at_mill("set Una abilities.Gale {variables: {width: 2}, area: burst width, does: push 1}");
    SAYS("show Una", "around 1, enemies only");
    SAYS("show Una", "burst (width)");
    LACKS(DO("show Una"), "all enemies");
    DO("map Mill");
    SAYS("show Tam", "range 1");
}
