#include "game/tatha/collaboration.h"

#include "base/limits.h"

/* A Soul Link, or one unlinked member: what the loss counts once. */
typedef struct {
    Whole link, contribution;
    guint first, size;
} Voice;

static Whole contribution(Whole rank)
{
    return 1LL << (rank - 1);
}

void members_add_linked(GArray *members, const Whole *ranks, guint count)
{
    const Whole link = members->len + 1;
    for (guint i = 0; i < count; i++)
        g_array_append_vals(members, &(Member){ranks[i], link, true}, 1);
}

static GArray *voices_of(const GArray *members)
{
    GArray *voices = g_array_sized_new(FALSE, FALSE, sizeof(Voice), members->len);
    g_autofree guint *voice_of_link = g_new0(guint, members->len + 1); /* counted from 1 */
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        if (!member->chosen)
            continue;
        if (!member->link || !voice_of_link[member->link])
            voice_of_link[member->link] = voices->len + 1;
        const guint at = voice_of_link[member->link] - 1;
        if (at == voices->len)
            g_array_append_vals(voices, &(Voice){.link = member->link, .first = i}, 1);
        g_array_index(voices, Voice, at).contribution += contribution(member->rank);
        g_array_index(voices, Voice, at).size++;
    }
    return voices;
}

/* A trio gains a rank, and so does a Soul Linked pair. */
static Output rule_of_thumb(const GArray *members, guint voices)
{
    Output output = {0};
    guint count = 0;
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        if (!member->chosen)
            continue;
        output.unequal = output.unequal || (count > 0 && member->rank != output.rank);
        output.rank = count++ ? MIN(output.rank, member->rank) : member->rank;
    }
    output.rank += count >= 3 || count > voices;
    output.gross = output.output = count ? contribution(output.rank) : 0;
    return output;
}

Output collaboration_output(const GArray *members, CollaborationRule rule)
{
    g_autoptr(GArray) voices = voices_of(members);
    if (rule == COLLABORATION_SIMPLE)
        return rule_of_thumb(members, voices->len);
    const Whole count = voices->len;
    Output output = {.loss = count * (count - 1) / 2};
    for (guint i = 0; i < voices->len; i++)
        output.gross += g_array_index(voices, Voice, i).contribution;
    output.output = output.gross - output.loss;
    while (contribution(output.rank + 1) <= output.output)
        output.rank++;
    return output;
}

static int strongest_first(gconstpointer one, gconstpointer other)
{
    const Voice *first = one;
    const Voice *second = other;
    if (first->contribution != second->contribution)
        return first->contribution > second->contribution ? -1 : 1;
    return (int)first->size - (int)second->size;
}

static void choose_rank(GArray *members, Whole rank)
{
    for (guint i = 0; i < members->len; i++)
        g_array_index(members, Member, i).chosen =
            rank == UNSET || g_array_index(members, Member, i).rank == rank;
}

/* The n-th voice costs n - 1 units whoever it is, and a link's other members cost nothing. So the
 * best group is the strongest voices, whole, for as long as each gives more than it costs. */
static void best_by_formula(GArray *members)
{
    choose_rank(members, UNSET);
    g_autoptr(GArray) voices = voices_of(members);
    g_array_sort(voices, strongest_first);
    for (guint place = 0; place < voices->len; place++) {
        const Voice *voice = &g_array_index(voices, Voice, place);
        for (guint i = voice->first, left = voice->size; left > 0; i++) {
            Member *member = &g_array_index(members, Member, i);
            if (member->link == voice->link) {
                member->chosen = voice->contribution > place;
                left--;
            }
        }
    }
}

/* Chooses the fewest of this rank who gain one, or else just one of them. Returns how many. */
static guint choose_simple_group(GArray *members, Whole rank)
{
    choose_rank(members, rank);
    g_autoptr(GArray) voices = voices_of(members);
    Whole link = 0;
    for (guint i = 0; i < voices->len && !link; i++)
        if (g_array_index(voices, Voice, i).size >= 2)
            link = g_array_index(voices, Voice, i).link;
    const guint wanted = link ? 2 : voices->len >= 3 ? 3 : 1;
    guint count = 0;
    for (guint i = 0; i < members->len; i++) {
        Member *member = &g_array_index(members, Member, i);
        member->chosen = member->chosen && count < wanted && (!link || member->link == link);
        count += member->chosen;
    }
    return count;
}

void collaboration_choose_best(GArray *members, CollaborationRule rule)
{
    if (rule == COLLABORATION_FORMULA) {
        best_by_formula(members);
        return;
    }
    /* A group one rank down can at most tie with one member of the top rank. */
    Whole top = 0;
    for (guint i = 0; i < members->len; i++)
        top = MAX(top, g_array_index(members, Member, i).rank);
    choose_simple_group(members, top);
}

bool output_scale(Output *output, Whole unit, GError **error)
{
    if (__builtin_mul_overflow(output->gross, unit, &output->gross) ||
        __builtin_mul_overflow(output->loss, unit, &output->loss))
        return fail(error, "That group's output overflows the limit of 18 digits");
    output->output = output->gross - output->loss;
    return true;
}
