#include "dice/explorer.h"

#include "base/limits.h"

#include <string.h>

/* One roll of a run, and which of its ways is being followed. */
typedef struct {
    GArray *branches;
    guint taken;
} Fork;

struct Explorer {
    GArray *forks;
    guint depth; /* how many of them this run has passed */
    Whole *runs; /* shared with the explorers of its parts */
};

static void branch_clear(Branch *branch)
{
    mpq_clear(branch->chance);
}

static GArray *branches_new(void)
{
    GArray *branches = g_array_new(FALSE, FALSE, sizeof(Branch));
    g_array_set_clear_func(branches, (GDestroyNotify)branch_clear);
    return branches;
}

static Branch *branches_add(GArray *branches, Fate fate)
{
    g_array_append_vals(branches, &(Branch){.fate = fate}, 1);
    Branch *branch = &g_array_index(branches, Branch, branches->len - 1);
    mpq_init(branch->chance);
    return branch;
}

static GArray *branches_of(const Distribution *odds)
{
    GArray *branches = branches_new();
    for (size_t i = 0; i < odds->count; i++) {
        Branch *branch = branches_add(branches, (Fate){{odds->outcomes[i].value}});
        mpq_set_num(branch->chance, odds->outcomes[i].weight);
        mpq_set_den(branch->chance, odds->denominator);
        mpq_canonicalize(branch->chance);
    }
    return branches;
}

Distribution *branches_distribution(const GArray *branches, int which)
{
    Distribution *odds = distribution_new();
    mpz_set_ui(odds->denominator, 1);
    for (guint i = 0; i < branches->len; i++)
        mpz_lcm(odds->denominator, odds->denominator,
                mpq_denref(g_array_index(branches, Branch, i).chance));
    for (guint i = 0; i < branches->len; i++) {
        const Branch *branch = &g_array_index(branches, Branch, i);
        mpz_ptr weight = distribution_append(odds, branch->fate.of[which]);
        mpz_divexact(weight, odds->denominator, mpq_denref(branch->chance));
        mpz_mul(weight, weight, mpq_numref(branch->chance));
    }
    distribution_tidy(odds);
    return odds;
}

static void fork_clear(Fork *fork)
{
    g_array_unref(fork->branches);
}

static const Branch *branch_taken(const Explorer *explorer, guint depth)
{
    const Fork *fork = &g_array_index(explorer->forks, Fork, depth);
    return &g_array_index(fork->branches, Branch, fork->taken);
}

static bool is_on_new_ground(const Explorer *explorer)
{
    return explorer->depth == explorer->forks->len;
}

static Fate follow(Explorer *explorer)
{
    return branch_taken(explorer, explorer->depth++)->fate;
}

static bool refuse_many_runs(GError **error)
{
    return fail(error, "Exact odds of that would pass the limit of %s ways for its dice to fall",
                whole_text(LIMIT_ODDS_TRIALS).text);
}

/* Takes over `branches`. The ways so far tell early of a search that is far too big. */
static bool add_fork(Explorer *explorer, GArray *branches, GError **error)
{
    g_array_append_vals(explorer->forks, &(Fork){branches, 0}, 1);
    double ways = 1;
    for (guint i = 0; i < explorer->forks->len; i++)
        ways *= g_array_index(explorer->forks, Fork, i).branches->len;
    return ways <= 4.0 * LIMIT_ODDS_TRIALS || refuse_many_runs(error);
}

/* Returns whether there is another run to make. */
static bool backtrack(Explorer *explorer)
{
    explorer->depth = 0;
    while (explorer->forks->len > 0) {
        Fork *last = &g_array_index(explorer->forks, Fork, explorer->forks->len - 1);
        if (++last->taken < last->branches->len)
            return true;
        g_array_remove_index(explorer->forks, explorer->forks->len - 1);
    }
    return false;
}

static void add_run(GArray *branches, GHashTable *places, const Explorer *explorer, Fate fate)
{
    g_autoptr(GBytes) key = g_bytes_new(&fate, sizeof fate);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
    if (place == 0) {
        branches_add(branches, fate);
        place = branches->len;
        g_hash_table_insert(places, g_bytes_ref(key), GUINT_TO_POINTER(place));
    }
    mpq_t chance;
    mpq_init(chance);
    mpq_set_ui(chance, 1, 1);
    for (guint depth = 0; depth < explorer->forks->len; depth++)
        mpq_mul(chance, chance, branch_taken(explorer, depth)->chance);
    mpq_ptr sum = g_array_index(branches, Branch, place - 1).chance;
    mpq_add(sum, sum, chance);
    mpq_clear(chance);
}

static GArray *explore_counting(const Trial *trial, Whole *runs, GError **error)
{
    g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(Fork));
    g_array_set_clear_func(forks, (GDestroyNotify)fork_clear);
    g_autoptr(GArray) branches = branches_new();
    g_autoptr(GHashTable) places =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Explorer explorer = {forks, 0, runs};
    do {
        Fate fate = {{0}};
        if (!(++*runs <= LIMIT_ODDS_TRIALS || refuse_many_runs(error)) ||
            !trial->run(trial, &explorer, &fate, error))
            return NULL;
        add_run(branches, places, &explorer, fate);
    } while (backtrack(&explorer));
    return g_steal_pointer(&branches);
}

GArray *explore(const Trial *trial, GError **error)
{
    return explore_counting(trial, &(Whole){0}, error);
}

bool explorer_part(Explorer *explorer, const Trial *part, Fate *fate, GError **error)
{
    if (is_on_new_ground(explorer)) {
        GArray *branches = explore_counting(part, explorer->runs, error);
        if (!branches || !add_fork(explorer, branches, error))
            return false;
    }
    *fate = follow(explorer);
    return true;
}

static bool take_whole_term(Explorer *explorer, const Term *term, Whole *total, GError **error)
{
    const double seconds = 1;
    *total = term->bounds.least;
    if (term->kind == TERM_NUMBER)
        return true;
    if (is_on_new_ground(explorer)) {
        g_autoptr(Distribution) odds =
            odds_of(&(Expression){.term = GSIZE_TO_POINTER(term)}, seconds, error);
        if (!odds || !add_fork(explorer, branches_of(odds), error))
            return false;
    }
    *total = follow(explorer).of[0];
    return true;
}

bool explorer_total(Explorer *explorer, const Expression *expression, Whole *total, GError **error)
{
    return take_whole_term(explorer, expression->term, total, error);
}

static bool take_around(Explorer *explorer, const Term *term, const Term *d20, Fate *sums,
                        GError **error)
{
    if (term_first_d20(term) != d20 || term == d20) {
        const bool taken = take_whole_term(explorer, term, &sums->of[0], error);
        sums->of[1] = term == d20 ? sums->of[0] : sums->of[1];
        return taken;
    }
    if (!take_around(explorer, term->left, d20, sums, error))
        return false;
    const Whole left = sums->of[0];
    if (term->right && !take_around(explorer, term->right, d20, sums, error))
        return false;
    sums->of[0] = term->right                 ? term_operate(term->kind, left, sums->of[0])
                  : term->kind == TERM_NEGATE ? -left
                                              : left;
    return true;
}

bool explorer_natural(Explorer *explorer, const Expression *expression, Whole *total,
                      Whole *natural, GError **error)
{
    const Term *d20 = expression_lone_d20(expression);
    Fate sums = {{0}};
    const bool taken = d20 ? take_around(explorer, expression->term, d20, &sums, error)
                           : explorer_total(explorer, expression, &sums.of[0], error);
    *total = sums.of[0];
    *natural = sums.of[1];
    return taken;
}

/* With a Sync worth more than any Power, one total tells both. */
PowerReading explorer_power(Explorer *explorer, const PowerDice *dice)
{
    PowerDice telling = *dice;
    telling.worth = (Worth){dice->sides + dice->bonus + 1, 1};
    if (is_on_new_ground(explorer)) {
        g_autoptr(Distribution) odds = odds_of_power(&telling, TERM_TOTAL);
        add_fork(explorer, branches_of(odds), NULL);
    }
    const Whole both = follow(explorer).of[0];
    return (PowerReading){both % telling.worth.times, both / telling.worth.times};
}
