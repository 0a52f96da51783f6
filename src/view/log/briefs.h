/* How each kind of event reads as a headline, and whether it is news to the one it is about. */
#pragma once

#include "view/log/wording.h"

/* Its sentence without its working, and with "you" for its viewer. */
char *brief_text(Telling telling);
/* `health` is the stat that takes a character down. */
News brief_news(Telling telling, const char *health);
bool viewer_is(Viewer viewer, Mention who);

/* The pattern for several in a row, with a tab where their names go; or NULL if each stands alone.
 */
const char *brief_for_several(const Event *event);
/* Whether it is of a condition that ends on one who is down, which is no news. */
bool ends_on_the_fallen(const Event *event);
