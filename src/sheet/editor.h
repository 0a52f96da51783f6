/* The acts that read or change sheets as people write them: load, set, define and rule. */
#pragma once

#include "game/act.h"
#include "sheet/library.h"

typedef struct {
    SheetEditor editor;
    Library *library;
} LibraryEditor;

/* For a Scene. It borrows the library. */
LibraryEditor library_editor(Library *library);
