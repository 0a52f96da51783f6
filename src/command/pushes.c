#include "command/pushes.h"

#include "command/args.h"

bool arg_effort(Call *call, const Trait *trait, GArray *pushes)
{
    Push push = {.trait = trait->name};
    const char *text = arg_word(call, "the intensity");
    if (!text || !effort_parse(trait, call_keep(call, text_excerpt(text)),
                               table_rules(call->scene.table), &push.effort, &call->scene.error))
        return false;
    g_array_append_val(pushes, push);
    return true;
}

bool arg_push(Call *call, const Trait *trait, GArray *pushes)
{
    if (arg_sign(call, '@'))
        return arg_effort(call, trait, pushes);
    g_array_append_vals(pushes, &(Push){trait->name, effort_plain(UNSET)}, 1);
    return true;
}
