/* YAML text as a tree that knows its lines and columns. */
#pragma once

#include "sheet/faults.h"

typedef enum { NODE_NULL, NODE_SCALAR, NODE_SEQUENCE, NODE_MAPPING } NodeKind;

/* An alias is the node that it names, so nodes may be shared. */
typedef struct {
    NodeKind kind;
    bool plain; /* unquoted */
    unsigned char height;
    Position at;
    guint bytes, values; /* with aliases expanded */
    union {
        const char *text;
        GPtrArray *children; /* a mapping's keys and values alternate */
    };
} Node;

typedef struct {
    const Node *root;
    GPtrArray *nodes;
    GStringChunk *texts;
} Tree;

/* NULL, with a fault added, if it isn't YAML or is past a limit. */
Tree *tree_parse(const char *text, size_t size, GPtrArray *faults);
void tree_free(Tree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, tree_free)
