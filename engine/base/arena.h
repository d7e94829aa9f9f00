/* Memory by lifetime: everything taken from an arena is released with it. */
#pragma once

#include <stddef.h>

/* A zeroed Arena is empty and ready. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed memory, aligned for any type. Never NULL: running out of memory ends the program with a message. */
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, (size_t)(count), sizeof(Type)))

/* A copy of `size` bytes with a zero byte after them. */
__attribute__((returns_nonnull)) void *arena_copy(Arena *arena, const void *bytes, size_t size);
__attribute__((returns_nonnull)) char *arena_text(Arena *arena, const char *text);
__attribute__((returns_nonnull, format(printf, 2, 3))) char *arena_format(Arena *arena, const char *format,
                                                                          ...);

/* Frees everything. The arena can be used again. */
void arena_release(Arena *arena);

/* Working memory that is used again every frame, and grows only when a frame needs more than any before. */
typedef struct {
    Arena arena;
    void *bytes;
    size_t size;
} Scratch;

/* Room for `count` items. What was there before may be lost. Release it through its arena. */
__attribute__((returns_nonnull)) void *scratch_reserve(Scratch *scratch, size_t count, size_t size);
#define SCRATCH_RESERVE(scratch, Type, count)                                                                \
    ((Type *)scratch_reserve(scratch, (size_t)(count), sizeof(Type)))
