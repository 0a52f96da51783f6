#include "dice/odds_pools.h"

#include "base/limits.h"

#include <string.h>

/* A set of dice in rising order, and the weight of getting it. */
typedef struct {
    mpz_t weight;
    int count;
    int faces[];
} DicePool;

typedef struct {
    GHashTable *set;
    mpz_t denominator;
} Pools;

typedef struct {
    const Term *term;
    double work_left;
} PoolWalk;

#define EACH_POOL(pool, pools)                                                                     \
    for (GHashTableIter pool##_walk = walk_over(pools);                                            \
         g_hash_table_iter_next(&pool##_walk, (gpointer *)&(pool), NULL);)

static GHashTableIter walk_over(const Pools *pools)
{
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, pools->set);
    return iterator;
}

static guint pool_hash(const DicePool *pool)
{
    guint hash = 0;
    for (int i = 0; i < pool->count; i++)
        hash = hash * 1000003 + (guint)pool->faces[i] + 2;
    return hash;
}

static gboolean pool_equal(const DicePool *one, const DicePool *other)
{
    return one->count == other->count &&
           memcmp(one->faces, other->faces, one->count * sizeof(int)) == 0;
}

static void pool_free(DicePool *pool)
{
    mpz_clear(pool->weight);
    g_free(pool);
}

static Pools *pools_new(void)
{
    Pools *pools = g_new(Pools, 1);
    pools->set = g_hash_table_new_full((GHashFunc)pool_hash, (GEqualFunc)pool_equal,
                                       (GDestroyNotify)pool_free, NULL);
    mpz_init_set_ui(pools->denominator, 1);
    return pools;
}

static void pools_free(Pools *pools)
{
    g_hash_table_unref(pools->set);
    mpz_clear(pools->denominator);
    g_free(pools);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pools, pools_free)

static void pools_replace(Pools **slot, Pools *next)
{
    pools_free(*slot);
    *slot = next;
}

/* The weight of this set of dice, which is added if it is new. */
static mpz_ptr pools_weight(PoolWalk *walk, Pools *pools, const int *faces, int count)
{
    DicePool *pool = g_malloc(sizeof *pool + count * sizeof(int));
    pool->count = count;
    for (int i = 0; i < count; i++)
        pool->faces[i] = faces[i];
    walk->work_left -= 1 + count / 16.0 + (double)mpz_size(pools->denominator) / 8;
    DicePool *known = g_hash_table_lookup(pools->set, pool);
    if (known) {
        g_free(pool);
        return known->weight;
    }
    walk->work_left -= 1; /* memory is spent as well as time */
    mpz_init(pool->weight);
    g_hash_table_add(pools->set, pool);
    return pool->weight;
}

static Pools *pools_certain(PoolWalk *walk, const int *faces, int count)
{
    Pools *pools = pools_new();
    mpz_set_ui(pools_weight(walk, pools, faces, count), 1);
    return pools;
}

static Pools *pools_of_die(PoolWalk *walk, const Distribution *die)
{
    Pools *pools = pools_new();
    mpz_set(pools->denominator, die->denominator);
    for (size_t i = 0; i < die->count; i++)
        mpz_set(pools_weight(walk, pools, &(int){(int)die->outcomes[i].value}, 1),
                die->outcomes[i].weight);
    return pools;
}

/* Two independent sets side by side, thinned by `select` if there is one. */
static Pools *pools_join(PoolWalk *walk, const Pools *one, const Pools *other,
                         const Modifier *select)
{
    Pools *joined = pools_new();
    mpz_mul(joined->denominator, one->denominator, other->denominator);
    if ((double)g_hash_table_size(one->set) * g_hash_table_size(other->set) > walk->work_left)
        walk->work_left = -1;
    DicePool *left = NULL;
    DicePool *right = NULL;
    EACH_POOL (left, one) {
        if (walk->work_left < 0)
            break;
        EACH_POOL (right, other) {
            const int count = left->count + right->count;
            g_autofree int *faces = g_new0(int, count + 1);
            for (int i = 0, j = 0; i + j < count;) {
                int *next = &faces[i + j];
                const bool from_left =
                    j == right->count || (i < left->count && left->faces[i] <= right->faces[j]);
                *next = from_left ? left->faces[i++] : right->faces[j++];
            }
            const Range kept = select ? modifier_kept(select, count) : (Range){0, count - 1};
            mpz_addmul(pools_weight(walk, joined, faces + kept.least, (int)range_size(kept)),
                       left->weight, right->weight);
        }
    }
    return joined;
}

/* Adds in the chances of `part`, which can't happen together with those already there. */
static void pools_include(PoolWalk *walk, Pools *pools, const Pools *part)
{
    DicePool *pool = NULL;
    mpz_t factor;
    mpz_init(factor);
    mpz_lcm(factor, pools->denominator, part->denominator);
    mpz_divexact(factor, factor, pools->denominator);
    if (mpz_cmp_ui(factor, 1) != 0) {
        mpz_mul(pools->denominator, pools->denominator, factor);
        EACH_POOL (pool, pools)
            mpz_mul(pool->weight, pool->weight, factor);
    }
    mpz_divexact(factor, pools->denominator, part->denominator);
    EACH_POOL (pool, part)
        mpz_addmul(pools_weight(walk, pools, pool->faces, pool->count), pool->weight, factor);
    mpz_clear(factor);
}

/* The fresh dice that follow one that explodes. */
static Pools *explosion_chain(PoolWalk *walk, Range trigger, const Modifier *thin)
{
    g_autoptr(Distribution) fresh = distribution_uniform(walk->term->faces);
    g_autoptr(Distribution) hits = distribution_part(fresh, trigger, true);
    g_autoptr(Distribution) misses = distribution_part(fresh, trigger, false);
    g_autoptr(Pools) exploding = pools_of_die(walk, hits);
    g_autoptr(Pools) standing = pools_of_die(walk, misses);
    const int depth = method_explosion_depth(walk->term);
    Pools *chain = pools_of_die(walk, depth == LIMIT_EXPLOSIONS ? fresh : misses);
    for (int link = 1; link < depth && walk->work_left >= 0; link++) {
        pools_replace(&chain, pools_join(walk, exploding, chain, thin));
        pools_include(walk, chain, standing);
    }
    return chain;
}

/* A keep that comes next can be applied early, as a die that it passes over never comes back. */
static const Modifier *early_keep(const Term *term, guint step)
{
    const bool keeps =
        step < term->modifiers->len && term_modifier(term, step)->kind <= MODIFIER_KEEP_LOWEST;
    return keeps ? term_modifier(term, step) : NULL;
}

static Pools *modify_die(PoolWalk *walk, const Modifier *modifier, int face, const Pools *chain)
{
    if (chain) {
        Pools *die = pools_certain(walk, &face, 1);
        if (range_holds(modifier->range, face))
            pools_replace(&die, pools_join(walk, die, chain, NULL));
        return die;
    }
    g_autoptr(Distribution) before = distribution_uniform((Range){face, face});
    g_autoptr(Distribution) after = method_modify(before, walk->term, modifier);
    walk->work_left -=
        2 + (modifier->kind < MODIFIER_EXPLODE ? (double)range_size(walk->term->faces) / 8 : 0);
    return pools_of_die(walk, after);
}

static Pools *modify_pools(PoolWalk *walk, const Pools *pools, guint step)
{
    const Modifier *modifier = term_modifier(walk->term, step);
    if (modifier_selects(modifier)) {
        g_autoptr(Pools) nothing = pools_certain(walk, NULL, 0);
        return pools_join(walk, pools, nothing, modifier);
    }
    const Modifier *thin = early_keep(walk->term, step + 1);
    g_autoptr(Pools) chain =
        modifier->kind == MODIFIER_EXPLODE ? explosion_chain(walk, modifier->range, thin) : NULL;
    Pools *modified = pools_new();
    DicePool *pool = NULL;
    EACH_POOL (pool, pools) {
        g_autoptr(Pools) fates = pools_new();
        mpz_set(fates->denominator, pools->denominator);
        mpz_set(pools_weight(walk, fates, NULL, 0), pool->weight);
        for (int i = 0; i < pool->count && walk->work_left >= 0; i++) {
            g_autoptr(Pools) die = modify_die(walk, modifier, pool->faces[i], chain);
            pools_replace(&fates, pools_join(walk, fates, die, thin));
        }
        pools_include(walk, modified, fates);
    }
    return modified;
}

static Distribution *totals_of(const Pools *pools)
{
    Distribution *odds = distribution_new();
    mpz_set(odds->denominator, pools->denominator);
    DicePool *pool = NULL;
    EACH_POOL (pool, pools) {
        Whole total = 0;
        for (int i = 0; i < pool->count; i++)
            total += pool->faces[i];
        mpz_set(distribution_append(odds, total), pool->weight);
    }
    distribution_tidy(odds);
    return odds;
}

Distribution *odds_of_pools(const Term *term, double seconds)
{
    /* Well under the time allowed, so that a refusal still comes quickly. */
    const double steps_allowed_a_second = 600000;
    PoolWalk walk = {term, seconds * steps_allowed_a_second};
    g_autoptr(Distribution) fresh = distribution_uniform(term->faces);
    g_autoptr(Pools) die = pools_of_die(&walk, fresh);
    guint step = 0;
    for (; !modifier_selects(term_modifier(term, step)); step++)
        pools_replace(&die, modify_pools(&walk, die, step));
    g_autoptr(Pools) pools = pools_certain(&walk, NULL, 0);
    for (Whole i = 0; i < term->count && walk.work_left >= 0; i++)
        pools_replace(&pools, pools_join(&walk, pools, die, early_keep(term, step)));
    for (; step < term->modifiers->len && walk.work_left >= 0; step++)
        pools_replace(&pools, modify_pools(&walk, pools, step));
    return walk.work_left < 0 ? NULL : totals_of(pools);
}
