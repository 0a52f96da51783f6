#include "view/drafts/roll_call.h"

#include "game/acts/call_odds.h"
#include "game/acts/calls.h"
#include "game/acts/influences.h"
#include "game/acts/verbs.h"
#include "view/drafts/act_line.h"
#include "view/drafts/real_dice.h"
#include "view/sheet/amounts.h"

static void list_candidates(RollCall *call, const Table *table)
{
    g_autoptr(GArray) ticked = g_array_copy(call->targets);
    g_autoptr(GPtrArray) order = table_order(table);
    g_array_set_size(call->targets, 0);
    for (Side side = SIDE_PARTY; side <= SIDE_FOE; side++) {
        EACH (const Character, who, order) {
            if (who->side != side || who->dead)
                continue;
            TargetChoice *candidate =
                APPEND(TargetChoice, call->candidates, &TARGET_CHOICE_SCHEMA, who->name);
            candidate->id = who->id;
            candidate->intended = side == SIDE_PARTY;
            if (ids_hold(ticked, who->id))
                ids_add(call->targets, who->id);
        }
    }
}

static void list_names_to_roll(RollCall *call, const Table *table)
{
    EACH_ID (who, table, call->targets) {
        g_autoptr(GPtrArray) values = character_values(table, who);
        g_autoptr(GPtrArray) traits = character_traits(who);
        const GPtrArray *const lists[] = {values, traits};
        for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
            EACH (const Record, named, lists[i])
                if (!names_hold(call->names, named->name))
                    texts_add(call->names, "%s", named->name);
    }
}

/* A name may be cut short. With none, it is a roll of the check dice alone. */
static char *formula_of(const RollCall *call, const Table *table, GError **error)
{
    if (!call->what || !*call->what)
        return g_strdup(table_rules(table)->check_dice);
    if (!g_regex_match_simple("^(?!d\\d)\\pL[\\pL ]*$", call->what, G_REGEX_CASELESS, 0))
        return formula_check(call->what, error) ? g_strdup(call->what) : NULL;
    const int index = names_resolve(call->names, call->what, "value or trait", error);
    return index < 0 ? NULL : name_quote(call->names->pdata[index]);
}

/* "8d6 fi" is "deal 8d6 fire". */
static char *clauses_of(const RollCall *call, const Table *table, GError **error)
{
    if (!g_ascii_isdigit(call->effect[*call->effect == 'd']))
        return g_strdup(call->effect);
    const char *end = NULL;
    g_autoptr(Expression) amount = expression_parse_named(call->effect, false, &end, error);
    const bool only_a_kind = amount && *end && !strpbrk(end, " ,");
    const int kind =
        only_a_kind ? names_resolve(table_rules(table)->damage_kinds, end, "kind of damage", error)
                    : 0;
    if (!amount || kind < 0)
        return NULL;
    return g_strdup_printf("deal %.*s%s", (int)(end - call->effect), call->effect,
                           only_a_kind ? (const char *)table_rules(table)->damage_kinds->pdata[kind]
                                       : end);
}

static bool give_effect(const RollCall *call, const Table *table, Ability *test, GError **error)
{
    if (call->is_check || !call->effect || !*call->effect)
        return true;
    g_autofree char *clauses = clauses_of(call, table, error);
    if (!clauses || !effect_check(clauses, error))
        return false;
    field_set_text(&test->record, schema_field(&ABILITY_SCHEMA, "does", SHEET), clauses);
    bool halves = false;
    EACH (const Clause, clause, ability_effect(test)->clauses)
        halves = halves || (call->halves && VERBS[clause->verb].halves);
    field_set_text(&test->record, schema_field(&ABILITY_SCHEMA, "otherwise", SHEET),
                   halves ? "half" : NULL);
    return true;
}

static void weigh(RollCall *call, const Table *table, const Ability *test)
{
    EACH (TargetChoice, candidate, call->candidates) {
        const double chance =
            candidate_at < LIMIT_WEIGHED
                ? called_chance(table, table_character(table, candidate->id), test, call->is_check)
                : -1;
        if (chance < 0)
            return;
        candidate->odds = g_strdup_printf("%s %3d%%", call->is_check ? "succeeds" : "saves",
                                          chance_percent(chance));
    }
}

/* "4 save Dex against 15. On a failure, deal 8d6 fire; on a success, half" */
static char *call_words(const RollCall *call, const Table *table, const char *formula,
                        const Ability *test)
{
    const bool alone = call->targets->len == 1;
    GString *text =
        g_string_new(alone ? table_character(table, g_array_index(call->targets, Whole, 0))->name
                           : digits_text(call->targets->len).text);
    g_string_append_printf(text, " %s%s %s against %s", call->is_check ? "check" : "save",
                           alone ? "s" : "", formula, call->against);
    if (test->does)
        g_string_append_printf(text, ". On a failure, %s%s", test->does,
                               test->otherwise ? "; on a success, half" : "");
    return g_string_free(text, FALSE);
}

static bool put_together(RollCall *call, Sight sight, GError **error)
{
    const Table *table = sight.table;
    g_autofree char *formula = formula_of(call, table, error);
    Whole number = 0;
    if (!formula)
        return false;
    if (!call->against || !whole_parse(call->against, &number) || ABS(number) > LIMIT_STAT)
        return fail(error, "Type the number to meet");
    g_autoptr(Record) test = &called_save_new(formula, number)->record;
    weigh(call, table, (const Ability *)test);
    if (!give_effect(call, table, (Ability *)test, error))
        return false;
    if (call->targets->len == 0)
        return fail(error, "Space ticks who rolls");
    Act act = call->is_check
                  ? (Act){ACT_TEST,
                          g_array_index(call->targets, Whole, 0),
                          .band = call->targets,
                          .name = formula,
                          .number = number,
                          .in_group = true}
                  : (Act){ACT_SAVE, .others = call->targets, .ability = (const Ability *)test};
    g_autoptr(GArray) faces = real_dice_work_out(call->dice, &call->next_die, sight, act);
    act.faces = faces;
    call->call.name = call_words(call, table, formula, (const Ability *)test);
    offer_set(&call->call, table, &act, ASKS_NOTHING);
    return true;
}

void roll_call_work_out(RollCall *call, Sight sight)
{
    GError *obstacle = NULL;
    g_ptr_array_set_size(call->candidates, 0);
    g_ptr_array_set_size(call->names, 0);
    record_reset(&call->call.record);
    text_set(&call->call.name, NULL);
    list_candidates(call, sight.table);
    list_names_to_roll(call, sight.table);
    put_together(call, sight, &obstacle);
    offer_bar(&call->call, obstacle);
}
