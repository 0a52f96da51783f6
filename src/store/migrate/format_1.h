/* Format 1 left out whatever had its default value. These write those values in. */
#pragma once

/* Each gives NULL for text that isn't JSON. `kind` and `key` name the document. */
char *format_1_document(const char *kind, const char *key, const char *body);
char *format_1_patch(const char *kind, const char *key, const char *patch);
