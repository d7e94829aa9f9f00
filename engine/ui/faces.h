/* Finding fonts: a family's bold face, a plain one, and others for the characters that those lack. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <stdint.h>

typedef struct Faces Faces;
struct FT_FaceRec_;

/* If the family is not installed, fontconfig gives another. NULL on failure. */
Faces *faces_open(Arena *arena, const char *family, Error *error);
/* Takes NULL. */
void faces_close(Faces *faces);
/* The family's face or the plain one if it has the character, or else the nearest installed face that does.
 */
struct FT_FaceRec_ *faces_choose(Faces *faces, uint32_t character, bool plain);
