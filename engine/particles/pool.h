/* Where particles are kept: in blocks of one size, so that any free block suits any effect and the
 * pool cannot fragment. Private to this module. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

enum { BLOCK_PARTICLES = 64, BLOCK_FIELDS = 17 };

/* One field of each of a block's particles. */
typedef float Column[BLOCK_PARTICLES];

typedef struct Block {
    union {
        struct {
            Column position[3], velocity[3];
            Column life;       /* the share that has passed; it dies at 1 */
            Column life_per_s; /* one over its lifetime */
            Column angle, spin;
            Column birth_size, birth_colour[4];
            Column size;                      /* as shown */
            uint32_t colour[BLOCK_PARTICLES]; /* as shown, with red in the low byte */
        };
        uint32_t columns[BLOCK_FIELDS][BLOCK_PARTICLES]; /* the same, for moving a particle whole */
    };
    struct Block *previous, *next;
    int count;
} Block;

/* The particles of one layer. Every block but the last is full, and none is empty. */
typedef struct {
    Block *first, *last;
    int count;
} Chain;

typedef struct {
    Block *free;            /* blocks that were given back */
    Block *untouched, *end; /* blocks never used, whose pages the system need not provide yet */
    int count, capacity;    /* in particles */
} Pool;

/* A pool that holds `most_particles` however they are shared between `most_chains`. */
Pool pool_create(Arena *arena, int most_chains, int most_particles);
/* Adds a particle, with its fields unset, as the last of `chain->last`. The pool must have room. */
void chain_grow(Chain *chain, Pool *pool);
/* Removes the particles whose life has passed, and keeps the rest in order. */
void chain_close_gaps(Chain *chain, Pool *pool);
/* Removes those of one block, by moving the chain's last into their places. No later block may hold any dead.
 */
void chain_fill_gaps(Chain *chain, Pool *pool, Block *block);
/* Removes every particle. */
void chain_clear(Chain *chain, Pool *pool);

/* Asks for a block, which may be NULL, to be brought into the cache, from one of its members to another. */
#define BLOCK_PREFETCH(block, first, last)                                                                   \
    block_prefetch(block, offsetof(Block, first), offsetof(Block, last) + sizeof((block)->last))
static inline void block_prefetch(const Block *block, size_t from, size_t to) {
    const size_t cache_line = 64;
    for (size_t at = from; block && at < to; at += cache_line) __builtin_prefetch((const char *)block + at);
}
