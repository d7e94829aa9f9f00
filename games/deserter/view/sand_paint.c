/* What is painted into the sand's vertices: its tints, and light that would be too expensive to work out each
 * frame. */
#include "view/desert.h"
#include "world/noise.h"

static const float HOLLOW_REACH_M = 12, MOON_SHADOW_REACH_M = 170, STAGE_SHELTER_M = 12;

/* Paler on crests and in broad patches, and deeper in hollows. */
static float exposure_at(const Heightfield *sand, Vec3 point) {
    static const Vec2 WAYS[] = {{{1, 0}}, {{-1, 0}}, {{0, 1}}, {{0, -1}}};
    Vec2 xz = v3_xz(point);
    float around = 0;
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        around += heightfield_height(sand, v2_step(xz, WAYS[i], HOLLOW_REACH_M)) / COUNT_OF(WAYS);
    return saturate(0.58f + (point.y - around) * 0.3f + 0.42f * noise_at(7, v2_scale(xz, 1 / 55.0f)) +
                    0.2f * noise_at(8, v2_scale(xz, 1 / 13.0f)));
}

/* 1 at the foot of a rock, and 0 in the open. */
static float shelter_at(const Region *region, Vec2 xz) {
    float shelter = 0;
    for (const Prop *rock = region->rocks; rock < region->rocks + region->rock_count; rock++) {
        float reach_m = rock->footprint_m * 1.3f + 5;
        if (fabsf(xz.x - rock->position.x) < reach_m && fabsf(xz.y - rock->position.z) < reach_m)
            shelter = max_f(shelter, smoothstep(reach_m, rock->footprint_m * 0.6f,
                                                v2_distance(xz, v3_xz(rock->position))));
    }
    return shelter;
}

/* A stage's buildings are long, hollow or aloft, so only what their hulls touch is sheltered. */
static float shelter_in_stage(const Region *region, Vec2 xz) {
    return smoothstep(STAGE_SHELTER_M, 1, region_room_at(region, xz));
}

static float bed_at(const Course *course, Vec3 point) {
    float bed = 0;
    for (const Road *road = course->roads; road < course->roads + course->road_count; road++)
        for (const RoadPoint *on = &course->points[road->first];
             on < &course->points[road->first + road->count]; on++)
            if (fabsf(on->position.x - point.x) < on->bed_m * 1.3f)
                bed = max_f(bed, smoothstep(on->bed_m * 1.3f, on->bed_m * 0.6f,
                                            v2_distance(v3_xz(on->position), v3_xz(point))));
    return bed;
}

/* At night the shadow map is the spotlight's, so the moon's shadows are painted, and the lamps' light. */
static Vec3 night_light(const SandPaint *paint, Vec3 point) {
    const Lighting *light = &paint->look->light;
    Vec3 to_moon = v3_scale(v3_unit(light->light_direction), -1),
         moon = v3_scale(light->sun_colour, to_moon.y);
    bool shaded = region_sweep_rocks(paint->region, point, v3_step(point, to_moon, MOON_SHADOW_REACH_M),
                                     0.5f) != SWEEP_CLEAR;
    Vec3 usual = v3_max(v3_add(light->ambient_colour, moon), v3(0.05f, 0.05f, 0.05f));
    return glms_vec3_div(
        v3_add(v3_step(usual, moon, shaded ? -0.6f : 0), lamps_light_at(paint->lamps, point)), usual);
}

Vec3 sand_tint(const SandPaint *paint, Vec3 point) {
    const RegionLook *look = paint->look;
    Vec3 tint = v3_lerp(look->hollow_tint, look->crest_tint, exposure_at(&paint->region->sand, point));
    tint = v3_lerp(tint, look->stain_tint,
                   0.55f * (paint->course ? shelter_in_stage : shelter_at)(paint->region, v3_xz(point)));
    const Heightfield *sand = &paint->region->sand;
    float steepness = smoothstep(0.93f, 0.7f, heightfield_normal(sand, v3_xz(point), sand->cell_m).y);
    tint = v3_mul(tint, v3_lerp(v3(1, 1, 1), look->steep_tint, steepness));
    if (paint->course)
        tint = v3_mul(tint, v3_lerp(v3(1, 1, 1), look->bed_tint, bed_at(paint->course, point)));
    return look->night ? v3_mul(tint, night_light(paint, point)) : tint;
}
