/* A save that is named after what it avoids, put into the usual order. */
#include "sheet/import/prose/prose.h"

#define STATED_SAVE "(DC:? ?\\d{1,3} " SCORE "(?: or " SCORE ")?)(?: sav(?:ing throw|e))?"
#define EFFECT                                                                                     \
    "\\b((?:takes?|suffers?|(?:is|are|becomes?|falls?)(?= knocked| pushed| pulled| " CONDITION     \
    ")) (?:(?!\\btakes? )[^.,;:]){1,120}?)"
#define UNLESS                                                                                     \
    ",? unless (?:it|they|the \\w+) (?:succeeds? on|makes?|pass(?:es)?) an? (?:successful )?"
#define OR_HALF ",? or half [\\w ]{0,30}?(?:with|on) a successful "
#define HALVES ",? (?:halves|(?:for|to take) half|to halve)(?: (?:the )?damage| it)?"

char *prose_saves_first(const char *text)
{
    static const char *const RULES[][2] = {
        {",? plus ((?:\\d+ \\(" DICE "\\)|" DICE ") \\w+ damage)(?=" UNLESS "DC|" OR_HALF
         "DC| \\(DC)",
         ", and the target takes \\1"},
        {EFFECT UNLESS STATED_SAVE, "must succeed on a \\2 saving throw or \\1"},
        {EFFECT "(?: \\(|, )" STATED_SAVE " (?:negates|to avoid)\\)?",
         "must succeed on a \\2 saving throw or \\1"},
        {EFFECT "(?: \\(|, )" STATED_SAVE HALVES "\\)?",
         "must succeed on a \\2 saving throw or \\1, or half on a success"},
        {EFFECT OR_HALF STATED_SAVE,
         "must succeed on a \\2 saving throw or \\1, or half on a success"},
    };
    return pattern_rewrite_each(RULES, G_N_ELEMENTS(RULES), text);
}
