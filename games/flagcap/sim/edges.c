/* The edges that nobody can walk over, but that a shove carries an actor across: parapets, the sides of
 * stairs and the brinks of gaps. */
#include "sim/sim.h"

/* An actor is against an edge when it is within this of touching. */
static const float TOUCHING_M = 0.1f;
/* It must be going at least this squarely at the edge, as a cosine, and have this far to fall. */
static const float SQUARELY = 0.5f, LEAST_DROP_M = 0.9f;

static bool lies_below(const Level *level, Vec2 point, float height) {
    const Cell *cell = level_cell_at(level, point);
    return cell->thing == THING_GAP ||
           (cell->reachable && cell->ground == GROUND_LOW && height >= LEAST_DROP_M);
}

Vec2 sim_vault(const Level *level, Vec2 place, Vec2 direction) {
    Vec2 centre = level_centre(level, level_column(level, place.x), level_row(level, place.y));
    float height = level_height(level, place);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Vec2 out = side_direction(side), along = v2(-out.y, out.x);
        float out_m = v2_dot(v2_sub(place, centre), out);
        if (level_cell_at(level, place)->exits >> side & 1 || v2_dot(direction, out) < SQUARELY ||
            out_m < CELL_M / 2 - ACTOR_RADIUS_M - TOUCHING_M)
            continue;
        /* There must be room for both shoulders. */
        Vec2 vault = v2_scale(out, CELL_M - out_m), end = v2_add(place, vault);
        float shoulder_m = ACTOR_RADIUS_M - TOUCHING_M / 10;
        if (lies_below(level, v2_step(end, along, shoulder_m), height) &&
            lies_below(level, v2_step(end, along, -shoulder_m), height))
            return vault;
    }
    return v2(0, 0);
}
