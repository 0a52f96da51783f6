/* The View's structs as TypeScript, for checking the web page. */
#include "man/generate.h"

#include "base/text.h"
#include "view/drafts/creation.h"
#include "view/drafts/drafts.h"
#include "view/drafts/errands.h"
#include "view/sheet/sheet.h"

#include <stdio.h>

static void write_choices(const Field *field)
{
    for (const char *const *choice = field->choices; *choice; choice++)
        printf("%s\"%s\"", choice == field->choices ? "" : " | ", *choice);
}

static void write_type(const Field *field)
{
    static const char *const PLAIN[] = {
        [FIELD_BOOL] = "boolean",       [FIELD_WHOLE] = "number",   [FIELD_AMOUNT] = "number",
        [FIELD_TEXT] = "string | null", [FIELD_TEXTS] = "string[]", [FIELD_NUMBERS] = "number[]"};
    if (field->kind == FIELD_CHOICE)
        write_choices(field);
    else if (field->schema)
        printf(field->kind == FIELD_LIST ? "%s[]" : "%s | null", field->schema->noun);
    else if (field->flags & IDENTIFIES)
        fputs(PLAIN[field->kind == FIELD_NUMBERS ? FIELD_TEXTS : FIELD_TEXT], stdout);
    else
        fputs(PLAIN[field->kind], stdout);
}

void write_view_types(void)
{
    static const Schema *const ROOTS[] = {&VIEW_SCHEMA,         &SHEET_VIEW_SCHEMA, &SHAPE_SCHEMA,
                                          &COLLAB_DRAFT_SCHEMA, &BUILD_SCHEMA,      &ERRAND_SCHEMA,
                                          &STRIDE_SCHEMA,       &CREATION_SCHEMA};
    g_autoptr(GPtrArray) schemas = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(ROOTS); i++)
        g_ptr_array_add(schemas, GSIZE_TO_POINTER(ROOTS[i]));
    EACH (const Schema, schema, schemas) {
        printf("\ninterface %s {\n  name: string;\n", schema->noun);
        EACH_FIELD (field, schema) {
            if (!(field->flags & (SHOWN | PASSING)))
                continue;
            printf("  %s: ", field->key);
            write_type(field);
            puts(";");
            if (field->schema && !g_ptr_array_find(schemas, field->schema, NULL))
                g_ptr_array_add(schemas, GSIZE_TO_POINTER(field->schema));
        }
        puts("}");
    }
}
