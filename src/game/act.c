#include "game/act.h"

const ActInfo ACT_INFO[ACT_KINDS] = {
#define ACT(kind, rule, traits, naming, line) {#kind, traits, naming, line},
#include "game/act_list.h"
#undef ACT
};
