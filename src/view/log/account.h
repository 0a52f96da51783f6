/* What one act or condition has done to whom, gathered from its events and told in a sentence. */
#pragma once

#include "view/log/wording.h"

typedef struct Account Account;

/* `user` is nobody for a condition. */
Account *account_new(Viewer viewer, Mention user);
void account_free(Account *account);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Account, account_free)

/* Takes in an event that its viewer hears. Returns whether the sentence will tell of it. */
bool account_hear(Account *account, Telling telling);
/* Whether it heard something of a trigger or a hazard that came to nothing, and won't be told. */
bool account_left_out(const Account *account);
/* "hits Bandit 1 for 7 piercing (11 → 4)", to follow `subject`; or NULL if it did nothing. */
char *account_text(const Account *account, const char *subject);
/* "Bandit 1, 2 and 3", or "7 foes", of a GArray of Mention. */
char *mentions_text(const GArray *mentions, Viewer viewer);
