#include "sim/way.h"

const char *const ACT_NAMES[] = {"warm_up", "ambush", "breather", "set_piece", "reserves", NULL};
const char *const FROM_NAMES[] = {"ahead", "left",   "right", "behind", "around",
                                  "afar",  "huddle", "file",  NULL};

/* The share of the way that is covered evenly. Without it, late levels would round to the same figures. */
static const float STEADY_SHARE = 0.02f;
/* However high the quota, endless play's encounters grow and quicken no further than this. */
static const float MOST_GROWTH = 2, MOST_HASTE = 4;

int campaign_model(const Campaign *campaign, int level_number) {
    if (level_number <= campaign->story_count) return level_number;
    return campaign->endless[(level_number - campaign->story_count - 1) % campaign->endless_count];
}

const char *campaign_region(const Campaign *campaign, int level_number) {
    return campaign->stories[(level_number - 1) % campaign->story_count][VEHICLE_GROUND].region;
}

static int quota_of(const LevelRules *curve, int number) {
    return curve->first_quota + curve->quota_step * (number - 1);
}

/* 0 at first, and ever nearer to 1 without reaching it, so that each level differs from the last. */
static float progress_of(const LevelRules *curve, int number) {
    int before = number - 1;
    return lerp(before / (before + curve->halfway_levels), (float)before / LAST_LEVEL, STEADY_SHARE);
}

static float seconds_of(const LevelRules *curve, int number) {
    return lerp(curve->first_seconds, curve->least_seconds, progress_of(curve, number));
}

/* Endless play goes on from the campaign's last level, whatever its model. Large groups are quick to destroy,
 * so they grow more slowly than the quota does, or it would get easier. */
static void outgrow_model(Level *level, const Campaign *campaign) {
    const LevelRules *curve = &level->rules->levels;
    Story *story = &level->story;
    int number = level->desc.number, last = campaign->story_count;
    float more = (float)level->quota / quota_of(curve, last), growth = min_f(sqrtf(more), MOST_GROWTH);
    float haste = min_f(more / growth * seconds_of(curve, last) / seconds_of(curve, number), MOST_HASTE);
    story_grow(story, growth);
    for (Encounter *encounter = story->encounters; encounter < story->encounters + story->encounter_count;
         encounter++) {
        encounter->after_m /= haste;
        encounter->hint = 0;
    }
    float richer = (float)level->quota / quota_of(curve, campaign_model(campaign, number));
    story->silver = (int)min_f(story->silver * richer, MOST_MEDAL_SCORE);
    story->gold = (int)min_f(story->gold * richer, MOST_MEDAL_SCORE);
    const char *region = campaign_region(campaign, number);
    for (int i = 0; i < TITLE_SIZE; i++) story->region[i] = region[i];
}

void level_outline(Level *level, const LevelDesc *desc, const Rules *rules, const Campaign *campaign) {
    const LevelRules *curve = &rules->levels;
    *level = (Level){
        .desc = *desc,
        .rules = rules,
        .quota = quota_of(curve, desc->number),
        .time_limit_seconds =
            seconds_of(curve, desc->number) * rules_for_difficulty(rules, desc->difficulty)->time_factor,
        .speed_mps = lerp(curve->first_speed_mps, curve->most_speed_mps, progress_of(curve, desc->number)) *
                     rules_for_vehicle(rules, desc->vehicle)->speed_factor,
        .endless = desc->number > campaign->story_count,
        .story = campaign->stories[campaign_model(campaign, desc->number) - 1][desc->vehicle],
    };
    level->desc.random_path |= desc->vehicle == VEHICLE_AIR; /* fixed routes go under arches */
    if (level->endless) outgrow_model(level, campaign);
    level_grow(level);
    for (int i = 0; i < level->story.encounter_count; i++) {
        Encounter *encounter = &level->story.encounters[i];
        encounter->after_m *= level->speed_mps;
        if (encounter->boss != BOSS_NONE && !boss_only_passes(encounter->boss)) level->boss = encounter->boss;
    }
}

bool level_create(Level *level, const LevelDesc *desc, const Rules *rules, const Campaign *campaign,
                  const Region *region) {
    level_outline(level, desc, rules, campaign);
    level->region = region;
    if (level->desc.random_path) {
        Random random = random_stream(desc->seed, (uint64_t)desc->number);
        return route_generate(&level->route, region, level_vehicle(level), &random);
    }
    int before = desc->number - 1;
    level->route = region->routes[before % region->route_count];
    if (before / region->route_count % 2 == 1) route_reverse(&level->route);
    route_lift(&level->route, region, level_vehicle(level));
    return true;
}

bool level_of_stage(Level *level, const LevelDesc *desc, const Rules *rules, const Story *story,
                    const Region *region, const Course *course) {
    *level = (Level){*desc, .story = *story, .rules = rules, .region = region, .course = course};
    level->desc.vehicle = course->vehicle;
    level->desc.random_path = false;
    const Plan plan = {desc->turns};
    int behind = desc->gate > 0 ? plan_gate_road(&plan, course, desc->gate - 1) : 0;
    if (behind < 0) return false;
    float seconds = desc->gate > 0 ? course->roads[behind].gate.seconds : course->seconds;
    level->time_limit_seconds = max_f(desc->seconds + seconds * level_difficulty(level)->time_factor, 1);
    level->quota = course->roads[plan_gate_road(&plan, course, 0)].gate.quota;
    level_grow(level);
    const Road *last = &course->roads[course->road_count - 1];
    for (int i = 0; i < last->first + last->count; i++)
        level->speed_mps += course->points[i].speed_mps / (last->first + last->count);
    /* It has no loop, but a stored level must. */
    level->route = (Spline){.count = 4, .length_m = 1};
    return true;
}

float level_meter_seconds(const Level *level) {
    return level->rules->bullet_time.meter_seconds *
           (level_has(level, UPGRADE_STASIS) ? level->rules->upgrades.stasis_meter_factor : 1);
}

bool level_has_boss(const Level *level, BossKind kind) {
    for (int i = 0; i < level->story.encounter_count; i++)
        if (level->story.encounters[i].boss == kind) return true;
    for (int i = 0; level_is_stage(level) && i < level->course->road_count; i++)
        if (level->course->roads[i].gate.boss == kind) return true;
    return false;
}
