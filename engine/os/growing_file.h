/* A file that is written piece by piece, so that a crash keeps the pieces so far. One that would replace
 * another grows in memory until it is worth having, so a crash before then leaves no trace. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct GrowingFile GrowingFile;

/* NULL on failure. A link is followed and kept, and a device or pipe is simply written to. */
GrowingFile *growing_file_open(Arena *arena, const char *path, Error *error);
/* The bytes are with the operating system on return. */
bool growing_file_append(GrowingFile *file, const void *bytes, size_t size, Error *error);
/* Puts it in the old file's place, unless it is there already. It can go on growing. */
bool growing_file_commit(GrowingFile *file, Error *error);
/* One that has not yet taken an old file's place is dropped. */
bool growing_file_close(GrowingFile *file, Error *error);
