/* Duels whose chances a Markov chain gives exactly, beside the simulator's answers. */
#include "seat/matchups.h"
#include "tests/support/sitting.h"

#include <math.h>

enum { MOST_HEALTH = 30, MOST_DAMAGE = 12, MOST_CHARGES = 3, FIGHTS = 3000 };

/* The chance of each amount of damage in one turn. */
typedef struct {
    double of[MOST_DAMAGE + 1];
} Blow;

static Blow d20_attack(int faces_that_hit, int sides)
{
    Blow blow = {{1 - faces_that_hit / 20.0}};
    for (int face = 1; face <= sides; face++)
        blow.of[face] = faces_that_hit / 20.0 / sides;
    return blow;
}

/* The highest of two dice. */
static Blow power_roll(int sides)
{
    Blow blow = {{0}};
    for (int face = 1; face <= sides; face++)
        blow.of[face] = (2.0 * face - 1) / (sides * sides);
    return blow;
}

/* A hit deals one more die. */
static Blow with_die(Blow plain, int sides)
{
    Blow blow = {{plain.of[0]}};
    for (int dealt = 1; dealt + sides <= MOST_DAMAGE; dealt++)
        for (int face = 1; face <= sides; face++)
            blow.of[dealt + face] += plain.of[dealt] / sides;
    return blow;
}

/* The hero goes first, and strikes with `charged` while it has charges. The foe has a d8 claw. */
typedef struct {
    int health, foe_health, charges;
    Blow charged, plain;
    int riposte; /* the sides of the die that answers the foe's miss, or 0 */
    int regen;   /* the foe's */
    bool on_ledge;
} Duel;

typedef struct {
    int charges, own, theirs;
} Standing;

/* The hero's, as a round begins. */
static double chances[MOST_CHARGES + 1][MOST_HEALTH + 1][MOST_HEALTH + 1];

static double chance_as_round_ends(const Duel *duel, Standing now)
{
    if (now.own <= 0 || now.theirs <= 0)
        return now.own > 0;
    return chances[now.charges][now.own][MIN(now.theirs + duel->regen, duel->foe_health)];
}

static double chance_on_foes_turn(const Duel *duel, Standing now)
{
    const Blow claw = d20_attack(12, 8);
    double chance = 0;
    for (int taken = duel->riposte ? 1 : 0; taken <= MOST_DAMAGE; taken++)
        chance += claw.of[taken] *
                  chance_as_round_ends(duel, (Standing){now.charges, now.own - taken, now.theirs});
    for (int face = 1; face <= duel->riposte; face++)
        chance += claw.of[0] / duel->riposte *
                  chance_as_round_ends(duel, (Standing){now.charges, now.own, now.theirs - face});
    return chance;
}

static double chance_on_heros_turn(const Duel *duel, Standing now)
{
    const Blow *blow = now.charges ? &duel->charged : &duel->plain;
    double chance = 0;
    for (int dealt = 0; dealt <= MOST_DAMAGE; dealt++) {
        const Standing next = {MAX(now.charges - 1, 0), now.own, now.theirs - dealt};
        chance += blow->of[dealt] * (next.theirs <= 0 ? 1 : chance_on_foes_turn(duel, next));
    }
    return chance;
}

/* Misses and regeneration lead back to earlier states, so it goes over them until none changes. */
static double exact_chance(const Duel *duel)
{
    for (int charges = 0; charges <= duel->charges; charges++)
        for (int own = 1; own <= duel->health; own++)
            for (double change = 1; change > 1e-9;) {
                change = 0;
                for (int theirs = 1; theirs <= duel->foe_health; theirs++) {
                    const double chance =
                        chance_on_heros_turn(duel, (Standing){charges, own, theirs});
                    change += fabs(chance - chances[charges][own][theirs]);
                    chances[charges][own][theirs] = chance;
                }
            }
    return chances[duel->charges][duel->health][duel->foe_health];
}

static void expect_agreement(const Duel *duel, const char *hero)
{
    const double exact = exact_chance(duel);
    ck_assert(exact > 0.2 && exact < 0.8);

    write_file(
        "duel.yaml",
        format("terrain: {Coals: {mark: ^, does: deal 1d6}}\nmaps: {Ledge: '#@!^#'}\n"
               "characters:\n  Hero: {initiative: 20, values: {AC: 13}, %s}\n"
               "  Foe: {side: foe, initiative: 1, values: {AC: 12},\n"
               "    stats: {Health: {max: %d, regen: %d}},\n"
               "    abilities: {Claw: {range: 1, attack: 1d20 + 4 vs AC, does: deal 1d8}}}\n",
               hero, duel->foe_health, duel->regen));
    sit_at_empty();
    DO("load duel.yaml");
    g_autoptr(Matchup) matchup =
        seat_matchup(seat, &(MatchupPlan){.seed = 1, .map = duel->on_ledge ? "Ledge" : NULL}, NULL);
    g_autoptr(Forecast) forecast = simulate(matchup, &(Sampling){FIGHTS, 2, .threads = 2}, NULL);
    ck_assert_int_eq(forecast->wins + forecast->losses, FIGHTS);
    ck_assert_double_eq_tol(forecast_share(forecast, forecast->wins), exact,
                            forecast_margin(forecast));
    ck_assert_double_eq_tol(forecast_margin(forecast), 1.96 * sqrt(exact * (1 - exact) / FIGHTS),
                            0.001);
}

#define SWORD "Sword: {attack: 1d20 + 5 vs AC, does: deal 1d6}"

TEST(a_d20_attack)
{
    expect_agreement(&(Duel){14, 14, .plain = d20_attack(14, 6)},
                     "stats: {Health: 14}, abilities: {" SWORD "}");
}

TEST(a_power_roll)
{
    expect_agreement(&(Duel){12, 24, .plain = power_roll(6)},
                     "stats: {Health: 12}, manifestations: {Moth: {bond: 2, tier: d6, abilities: "
                     "{Burn: deal power}}}");
}

TEST(a_pool_that_runs_dry)
{
    expect_agreement(&(Duel){15, 20, 3, d20_attack(14, 12), .plain = d20_attack(14, 4)},
                     "stats: {Health: 15, Energy: 35}, abilities: {Fist: {attack: 1d20 + 5 vs AC, "
                     "does: deal 1d4},\n"
                     "    Bolt: {instant: {Energy: 10}, attack: 1d20 + 5 vs AC, does: deal 1d12}}");
}

TEST(a_riposte)
{
    expect_agreement(&(Duel){14, 20, .plain = d20_attack(14, 6), .riposte = 6},
                     "stats: {Health: 14}, abilities: {" SWORD ",\n"
                     "    Riposte: {when: missed, asks: true, does: deal 1d6}}");
}

TEST(a_regenerating_foe)
{
    expect_agreement(&(Duel){20, 12, .plain = d20_attack(14, 6), .regen = 1},
                     "stats: {Health: 20}, abilities: {" SWORD "}");
}

/* The foe must step back out of the coals to strike, so every hit puts it into them. */
TEST(a_push_into_a_hazard)
{
    expect_agreement(
        &(Duel){14, 24, .plain = with_die(d20_attack(14, 4), 6), .on_ledge = true},
        "speed: 0, stats: {Health: 14}, abilities: {Shove: {range: 1, attack: 1d20 + 5 vs AC,\n"
        "    does: 'deal 1d4, push 1'}}");
}
