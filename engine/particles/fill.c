/* From columns of fields to the records that the vertex shader reads. */
#include "particles/run.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

/* Drag never quite stops a particle. It keeps its heading at this speed, which a shader can normalise. */
static const float SLOWEST_SHOWN_M_PER_S = 0.01f;
static const float AT_REST_M_PER_S = 1e-15f;

static ParticleInstance record_of(const Block *block, int i) {
    uint32_t colour = block->colour[i];
    return (ParticleInstance){
        .position = v3(block->position[0][i], block->position[1][i], block->position[2][i]),
        .size = block->size[i],
        .motion = v3(block->velocity[0][i], block->velocity[1][i], block->velocity[2][i]),
        .angle = block->angle[i],
        .colour = {colour & 255, colour >> 8 & 255, colour >> 16 & 255, colour >> 24},
    };
}

#ifdef __SSE2__
/* Writes a vector and the number that follows it, at `offset` in each of four records. */
static inline void transpose_four(const Column *vector, const Column number, int i, ParticleInstance *out,
                                  size_t offset) {
    __m128 rows[] = {_mm_loadu_ps(&vector[0][i]), _mm_loadu_ps(&vector[1][i]), _mm_loadu_ps(&vector[2][i]),
                     _mm_loadu_ps(&number[i])};
    _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
    for (int k = 0; k < 4; k++) memcpy((char *)&out[i + k] + offset, &rows[k], sizeof rows[k]);
}
#endif

static void copy_records(const Block *restrict block, ParticleInstance *restrict out) {
    int i = 0, count = block->count;
#ifdef __SSE2__
    for (; i + 4 <= count; i += 4) {
        transpose_four(block->position, block->size, i, out, offsetof(ParticleInstance, position));
        transpose_four(block->velocity, block->angle, i, out, offsetof(ParticleInstance, motion));
        for (int k = i; k < i + 4; k++) memcpy(out[k].colour, &block->colour[k], sizeof out[k].colour);
    }
#endif
    for (; i < count; i++) out[i] = record_of(block, i);
}

static void move_into_world(const Placement *at, ParticleInstance *records, int count) {
    for (int i = 0; i < count; i++) {
        records[i].position = placement_point(at, records[i].position);
        records[i].motion = placement_vector(at, records[i].motion);
    }
}

static void add_swirl(const Placement *at, float swirl_per_s, ParticleInstance *records, int count) {
    for (int i = 0; i < count; i++) {
        Vec3 around = v3_cross(at->y, v3_sub(records[i].position, at->position));
        records[i].motion = v3_step(records[i].motion, around, swirl_per_s);
    }
}

static void give_headings(Vec3 at_rest, ParticleInstance *records, int count) {
    for (int i = 0; i < count; i++) {
        float speed = v3_length(records[i].motion);
        if (speed < AT_REST_M_PER_S)
            records[i].motion = at_rest;
        else if (speed < SLOWEST_SHOWN_M_PER_S)
            records[i].motion = v3_scale(records[i].motion, SLOWEST_SHOWN_M_PER_S / speed);
    }
}

void particles_fill(const ParticleBatch *batch, ParticleInstance *out) {
    const Run *run = batch->run;
    const EffectLayer *layer = run->layer;
    const Placement *at = &run->setting->placement;
    float swirl_per_s = layer->program->swirl_per_s;
    for (const Block *block = run->particles.first; block; out += block->count, block = block->next) {
        BLOCK_PREFETCH(block->next, position, velocity);
        BLOCK_PREFETCH(block->next, angle, angle);
        BLOCK_PREFETCH(block->next, size, colour);
        copy_records(block, out);
        if (layer->local) move_into_world(at, out, block->count);
        if (swirl_per_s != 0) add_swirl(at, swirl_per_s, out, block->count);
        if (layer->facing != FACING_CAMERA) give_headings(at->y, out, block->count);
    }
}
