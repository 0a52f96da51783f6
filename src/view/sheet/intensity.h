/* A sheet's traits, avatar and advocate. */
#pragma once

#include "view/sheet/parts.h"

void describe_traits(Describing *describing);
void describe_avatar(Describing *describing);
void describe_advocate(Describing *describing);
