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

/* The hero goes first, and strikes with `charged` while it has charges. */
typedef struct {
    int health, foe_health, charges;
    Blow charged, plain, foes;
} Duel;

static double chances[MOST_CHARGES + 1][MOST_HEALTH + 1][MOST_HEALTH + 1];

/* A round in which both miss comes back to the same state, unless it used a charge. */
static double chance_from(const Duel *duel, int charges, int own, int theirs)
{
    const Blow *blow = charges ? &duel->charged : &duel->plain;
    double chance = 0;
    for (int dealt = 0; dealt <= MOST_DAMAGE; dealt++) {
        chance += dealt >= theirs ? blow->of[dealt] : 0;
        for (int taken = 0; dealt < theirs && taken < MIN(own, MOST_DAMAGE + 1); taken++)
            if (charges || dealt || taken)
                chance += blow->of[dealt] * duel->foes.of[taken] *
                          chances[MAX(charges - 1, 0)][own - taken][theirs - dealt];
    }
    return charges ? chance : chance / (1 - blow->of[0] * duel->foes.of[0]);
}

static void expect_agreement(const Duel *duel, const char *hero)
{
    for (int charges = 0; charges <= duel->charges; charges++)
        for (int own = 1; own <= duel->health; own++)
            for (int theirs = 1; theirs <= duel->foe_health; theirs++)
                chances[charges][own][theirs] = chance_from(duel, charges, own, theirs);
    const double exact = chances[duel->charges][duel->health][duel->foe_health];
    ck_assert(exact > 0.2 && exact < 0.8);

    write_file("duel.yaml",
               format("characters:\n  Hero: {initiative: 20, values: {AC: 13}, %s}\n"
                      "  Foe: {side: foe, initiative: 1, stats: {Health: %d}, values: {AC: 12},\n"
                      "    abilities: {Claw: {attack: 1d20 + 4 vs AC, does: deal 1d8}}}\n",
                      hero, duel->foe_health));
    sit_at_empty();
    DO("load duel.yaml");
    g_autoptr(Matchup) matchup = seat_matchup(seat, &(MatchupPlan){.seed = 1}, NULL);
    g_autoptr(Forecast) forecast = simulate(matchup, &(Sampling){FIGHTS, 2, .threads = 2}, NULL);
    ck_assert_int_eq(forecast->wins + forecast->losses, FIGHTS);
    ck_assert_double_eq_tol(forecast_share(forecast, forecast->wins), exact,
                            forecast_margin(forecast));
    ck_assert_double_eq_tol(forecast_margin(forecast), 1.96 * sqrt(exact * (1 - exact) / FIGHTS),
                            0.001);
}

TEST(a_d20_attack)
{
    expect_agreement(
        &(Duel){14, 14, .plain = d20_attack(14, 6), .foes = d20_attack(12, 8)},
        "stats: {Health: 14}, abilities: {Sword: {attack: 1d20 + 5 vs AC, does: deal 1d6}}");
}

TEST(a_power_roll)
{
    expect_agreement(&(Duel){12, 24, .plain = power_roll(6), .foes = d20_attack(12, 8)},
                     "stats: {Health: 12}, manifestations: {Moth: {bond: 2, tier: d6, abilities: "
                     "{Burn: deal power}}}");
}

TEST(a_pool_that_runs_dry)
{
    expect_agreement(&(Duel){15, 20, 3, d20_attack(14, 12), d20_attack(14, 4), d20_attack(12, 8)},
                     "stats: {Health: 15, Energy: 35}, abilities: {Fist: {attack: 1d20 + 5 vs AC, "
                     "does: deal 1d4},\n"
                     "    Bolt: {instant: {Energy: 10}, attack: 1d20 + 5 vs AC, does: deal 1d12}}");
}
