/* A view's structs as JSON, for the web page. */
#pragma once

#include "base/json.h"
#include "view/view.h"

/* Lists are arrays, and an inner record that is blank is null. Characters are named, because a gap
 * in their ids would give away one who is hidden. */
json_t *view_record_to_json(const Record *record, const View *view);
/* The same with its PASSING fields, for the page's own stream. */
json_t *view_record_to_stream(const Record *record, const View *view);
json_t *view_field_to_stream(const Record *record, const Field *field, const View *view);
bool view_record_is_blank(const Record *record);
