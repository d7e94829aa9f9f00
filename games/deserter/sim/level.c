#include "sim/level.h"

/* The share of the way that is covered evenly. Without it, late levels would round to the same figures. */
static const float STEADY_SHARE = 0.02f;

bool level_create(Level *level, const LevelDesc *desc, const Rules *rules, const Region *region) {
    const LevelRules *curve = &rules->levels;
    const VehicleRules *vehicle = rules_for_vehicle(rules, desc->vehicle);
    int before = desc->number - 1;
    /* 0 at first, and ever nearer to 1 without reaching it, so that each level differs from the last. */
    float progress =
        lerp(before / (before + curve->halfway_levels), (float)before / LAST_LEVEL, STEADY_SHARE);
    *level = (Level){
        .desc = *desc,
        .rules = rules,
        .region = region,
        .quota = curve->first_quota + curve->quota_step * before,
        .time_limit_seconds = lerp(curve->first_seconds, curve->least_seconds, progress),
        .speed_mps = lerp(curve->first_speed_mps, curve->most_speed_mps, progress) * vehicle->speed_factor,
    };
    level->desc.random_path |= desc->vehicle == VEHICLE_AIR; /* fixed routes go under arches */
    if (level->desc.random_path) {
        Random random = random_stream(desc->seed, (uint64_t)desc->number);
        return route_generate(&level->route, region, vehicle, &random);
    }
    level->route = region->routes[before % region->route_count];
    if (before / region->route_count % 2 == 1) route_reverse(&level->route);
    route_lift(&level->route, region, vehicle);
    return true;
}
