/* Sums and other arithmetic of independent rolls. */
#include "dice/distribution.h"

#include <string.h>

/* With each weight in a slot of `limbs` limbs of one big integer, a product of two such integers
 * is the distribution of the sum, and GMP's fast multiplication does the work. */
static void pack(mpz_t packed, const Distribution *distribution, size_t limbs)
{
    const Range range = distribution_range(distribution);
    const size_t size = range_size(range) * limbs;
    mp_limb_t *slots = mpz_limbs_write(packed, (mp_size_t)size);
    memset(slots, 0, size * sizeof *slots);
    for (size_t i = 0; i < distribution->count; i++) {
        const Outcome *outcome = &distribution->outcomes[i];
        memcpy(slots + (outcome->value - range.least) * limbs, mpz_limbs_read(outcome->weight),
               mpz_size(outcome->weight) * sizeof *slots);
    }
    mpz_limbs_finish(packed, (mp_size_t)size);
}

static void unpack(Distribution *distribution, const mpz_t packed, Whole least, size_t limbs)
{
    const size_t size = mpz_size(packed);
    for (size_t at = 0; at < size; at += limbs) {
        mpz_t slot;
        mpz_roinit_n(slot, mpz_limbs_read(packed) + at, (mp_size_t)MIN(limbs, size - at));
        if (mpz_sgn(slot) != 0)
            mpz_set(distribution_append(distribution, least + (Whole)(at / limbs)), slot);
    }
}

static void add_packed(Distribution *sum, const Distribution *one, const Distribution *other)
{
    const size_t limbs = mpz_size(sum->denominator);
    mpz_t left;
    mpz_t right;
    mpz_inits(left, right, NULL);
    pack(left, one, limbs);
    pack(right, other, limbs);
    mpz_mul(left, left, right);
    mpz_clear(right);
    unpack(sum, left, distribution_range(one).least + distribution_range(other).least, limbs);
    mpz_clear(left);
}

static void combine_pairs(Distribution *result, TermKind operation, const Distribution *one,
                          const Distribution *other)
{
    size_t tidy_at = 1 << 16;
    for (size_t i = 0; i < one->count; i++) {
        for (size_t j = 0; j < other->count; j++) {
            const Whole value =
                term_operate(operation, one->outcomes[i].value, other->outcomes[j].value);
            mpz_mul(distribution_append(result, value), one->outcomes[i].weight,
                    other->outcomes[j].weight);
        }
        if (result->count > tidy_at) {
            distribution_tidy(result);
            tidy_at = MAX(tidy_at, result->count * 2);
        }
    }
    distribution_tidy(result);
}

bool distribution_packs(double pairs, double span)
{
    return pairs > 4 * span;
}

Distribution *distribution_combine(TermKind operation, const Distribution *one,
                                   const Distribution *other)
{
    Distribution *result = distribution_new();
    mpz_mul(result->denominator, one->denominator, other->denominator);
    const Whole span = range_size(distribution_range(one)) + range_size(distribution_range(other));
    if (operation == TERM_ADD &&
        distribution_packs((double)one->count * (double)other->count, (double)span))
        add_packed(result, one, other);
    else
        combine_pairs(result, operation, one, other);
    return result;
}

/* J. C. P. Miller's recurrence for a power of a polynomial p:
 * k p[0] a[k] is the sum over j of ((count + 1) j - k) p[j] a[k - j]. */
static void repeat_by_recurrence(Distribution *sum, const Distribution *die, Whole count)
{
    const Range faces = distribution_range(die);
    distribution_append_range(sum, (Range){faces.least * count, faces.most * count});
    mpz_pow_ui(sum->outcomes[0].weight, die->outcomes[0].weight, count);
    mpz_t total;
    mpz_t factor;
    mpz_inits(total, factor, NULL);
    for (Whole k = 1; k < (Whole)sum->count; k++) {
        mpz_set_ui(total, 0);
        for (size_t i = 1; i < die->count && die->outcomes[i].value - faces.least <= k; i++) {
            const Whole j = die->outcomes[i].value - faces.least;
            mpz_mul_si(factor, die->outcomes[i].weight, (count + 1) * j - k);
            mpz_addmul(total, factor, sum->outcomes[k - j].weight);
        }
        mpz_mul_si(factor, die->outcomes[0].weight, k);
        mpz_divexact(sum->outcomes[k].weight, total, factor);
    }
    mpz_clears(total, factor, NULL);
    distribution_tidy(sum);
}

/* For n plain dice of s sides, all but three terms of that recurrence cancel:
 * k a[k] = (n + k - 1) a[k - 1] - (n s + s - k) a[k - s] + (n s - n + s + 1 - k) a[k - s - 1].
 * The upper half mirrors the lower. */
static void repeat_flat(Distribution *sum, Range faces, Whole n)
{
    const Whole s = range_size(faces);
    distribution_append_range(sum, (Range){faces.least * n, faces.most * n});
    Outcome *a = sum->outcomes;
    const Whole last = (Whole)sum->count - 1;
    mpz_set_ui(a[0].weight, 1);
    mpz_t total;
    mpz_init(total);
    for (Whole k = 1; k <= last / 2; k++) {
        mpz_mul_ui(total, a[k - 1].weight, n + k - 1);
        if (k > s)
            mpz_addmul_ui(total, a[k - s - 1].weight, n * s - n + s + 1 - k);
        if (k >= s)
            mpz_submul_ui(total, a[k - s].weight, n * s + s - k);
        mpz_divexact_ui(a[k].weight, total, k);
    }
    mpz_clear(total);
    for (Whole k = last / 2 + 1; k <= last; k++)
        mpz_set(a[k].weight, a[last - k].weight);
}

static void repeat_packed(Distribution *sum, const Distribution *die, Whole count)
{
    const size_t limbs = mpz_size(sum->denominator);
    mpz_t packed;
    mpz_init(packed);
    pack(packed, die, limbs);
    mpz_pow_ui(packed, packed, count);
    unpack(sum, packed, distribution_range(die).least * count, limbs);
    mpz_clear(packed);
}

Distribution *distribution_repeat(const Distribution *distribution, Whole count)
{
    if (count == 0)
        return distribution_uniform((Range){0, 0});
    Distribution *sum = distribution_new();
    mpz_pow_ui(sum->denominator, distribution->denominator, count);
    if (distribution_is_flat(distribution))
        repeat_flat(sum, distribution_range(distribution), count);
    else if (range_size(distribution_range(distribution)) <= RECURRENCE_SPAN)
        repeat_by_recurrence(sum, distribution, count);
    else
        repeat_packed(sum, distribution, count);
    return sum;
}
