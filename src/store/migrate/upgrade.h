/* Tables of earlier formats. One is upgraded only by a transaction that commits, and until then is
 * read through a copy in memory. */
#pragma once

#include "store/sql.h"

/* Makes the open transaction see the present format. */
void upgrade_begin(Store *store, bool writing);
/* Just before a commit: keeps the file as it is, if that commit would upgrade it. */
void upgrade_keep_copy(Store *store);
/* Just before the transaction ends, in any way. */
void upgrade_end(Store *store);
void upgrade_forget(Store *store);
