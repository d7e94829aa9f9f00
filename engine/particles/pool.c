#include "particles/pool.h"

#include "base/error.h"
#include "base/maths.h"

_Static_assert(offsetof(Block, colour) == (BLOCK_FIELDS - 1) * sizeof(Column), "BLOCK_FIELDS is out of date");

Pool pool_create(Arena *arena, int most_chains, int most_particles) {
    int part_filled = min_i(most_chains, most_particles);
    int block_count = most_particles / BLOCK_PARTICLES + part_filled;
    Block *blocks = ARENA_NEW(arena, Block, block_count);
    return (Pool){.untouched = blocks, .end = blocks + block_count, .capacity = most_particles};
}

static Block *take_block(Pool *pool) {
    Block *block = pool->free;
    if (block) {
        pool->free = block->next;
        return block;
    }
    ASSERT(pool->untouched < pool->end);
    return pool->untouched++;
}

void chain_grow(Chain *chain, Pool *pool) {
    ASSERT(pool->count < pool->capacity);
    if (!chain->last || chain->last->count == BLOCK_PARTICLES) {
        Block *block = take_block(pool);
        block->previous = chain->last;
        block->next = NULL;
        block->count = 0;
        *(chain->last ? &chain->last->next : &chain->first) = block;
        chain->last = block;
    }
    chain->last->count++;
    chain->count++;
    pool->count++;
}

static void drop_last(Chain *chain, Pool *pool, int count) {
    chain->count -= count;
    pool->count -= count;
    while (chain->last && count >= chain->last->count) {
        Block *block = chain->last;
        count -= block->count;
        block->count = 0;
        chain->last = block->previous;
        *(chain->last ? &chain->last->next : &chain->first) = NULL;
        block->next = pool->free;
        pool->free = block;
    }
    if (chain->last) chain->last->count -= count;
}

void chain_clear(Chain *chain, Pool *pool) { drop_last(chain, pool, chain->count); }

static void copy_particle(Block *to, int to_index, const Block *from, int from_index) {
    for (int field = 0; field < BLOCK_FIELDS; field++)
        to->columns[field][to_index] = from->columns[field][from_index];
}

static int count_dead(const Block *block) {
    int dead = 0;
    for (int i = 0; i < block->count; i++) dead += block->life[i] >= 1;
    return dead;
}

void chain_close_gaps(Chain *chain, Pool *pool) {
    Block *to = chain->first;
    int to_index = 0, dead = 0;
    for (const Block *from = chain->first; from; from = from->next)
        for (int i = 0; i < from->count; i++) {
            if (from->life[i] >= 1) {
                dead++;
                continue;
            }
            if (to_index == BLOCK_PARTICLES) {
                to = to->next;
                to_index = 0;
            }
            if (dead > 0) copy_particle(to, to_index, from, i);
            to_index++;
        }
    drop_last(chain, pool, dead);
}

void chain_fill_gaps(Chain *chain, Pool *pool, Block *block) {
    for (int i = block->count - 1, dead = count_dead(block); dead > 0; i--) {
        if (block->life[i] < 1) continue;
        ASSERT(chain->last);
        copy_particle(block, i, chain->last, chain->last->count - 1);
        drop_last(chain, pool, 1);
        dead--;
    }
}
