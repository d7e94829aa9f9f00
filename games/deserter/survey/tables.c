#include "sim/things.h"
#include "sim/way.h"
#include "survey/survey.h"

#include <stdio.h>

static float driving_seconds(const Course *course, const Road *road) {
    float seconds = 0, step_m = road->length_m / (road->count - 3);
    for (const RoadPoint *point = &course->points[road->first + 1];
         point < &course->points[road->first + road->count - 2]; point++)
        seconds += 2 * step_m / (point[0].speed_mps + point[1].speed_mps);
    return seconds;
}

static float tightest_turn_m(const Course *course, int road) {
    const float span_m = 16;
    float sharpest = 1e-3f;
    for (int step = 0; step * ROAD_SPACING_M < course->roads[road].length_m; step++) {
        float at_m = step * ROAD_SPACING_M;
        sharpest = max_f(sharpest,
                         fabsf(angle_wrap(direction_yaw(road_direction(course, road, at_m + span_m / 2)) -
                                          direction_yaw(road_direction(course, road, at_m - span_m / 2)))));
    }
    return min_f(span_m / sharpest, 9999);
}

void survey_roads(const Level *level) {
    const Course *course = level->course;
    printf("%s: %d solid props, %d others, %d models, %d things, %d cues\n\n", level->story.name,
           level->region->rock_count, level->region->plant_count, level->region->kind_count,
           course->thing_count, course->cue_count);
    printf("%-16s %7s %7s %13s  %s\n", "Road", "Metres", "Seconds", "Tightest turn", "Then");
    for (int index = 0; index < course->road_count; index++) {
        const Road *road = &course->roads[index];
        printf("%-16s %7.0f %7.1f %11.0f m  ", road->name, road->length_m, driving_seconds(course, road),
               tightest_turn_m(course, index));
        if (road->gate.quota > 0)
            printf("a gate for %d, worth %g s, with a lap of %.1f s; ", road->gate.quota, road->gate.seconds,
                   yard_length_m(&road->gate) / road_at(course, index, road->length_m).speed_mps);
        if (road->next > 0)
            printf("%s", course->roads[road->next - 1].name);
        else
            printf("the wormhole to %s", road->wormhole[0] ? road->wormhole : "the end");
        if (road->fork > 0)
            printf(", or by %s, %s", course->kinds[road->fork_thing].name,
                   course->roads[road->fork - 1].name);
        printf("\n");
    }
}

/* NULL for what is not worth a line. */
static const char *news_of(const Event *event, const State *state, const Level *level, char *text,
                           size_t size) {
    const Course *course = level->course;
    const ThingKind *kind = event->thing > 0 ? thing_kind(level, event->thing - 1) : NULL;
    switch (event->kind) {
    case EVENT_SET_OFF:
        if (!kind || (event->count == 0 && things_off(state, level, (int)(kind - course->kinds)) > 1))
            return NULL;
        snprintf(text, size, "%s is set off%s%s", kind->name, event->count ? ": " : "",
                 event->count ? kind->title : "");
        return text;
    case EVENT_FORK:
        snprintf(text, size, "the way turns to %s", course->roads[course->roads[event->count].fork - 1].name);
        return text;
    case EVENT_GATE_OPENED: return "the gate opens";
    case EVENT_GATE_PASSED: return "through the gate";
    case EVENT_PLAYER_HIT: return "a hit";
    case EVENT_BOSS_ARRIVED: return "the boss arrives";
    case EVENT_BOSS_DESTROYED: return "the boss falls";
    default: return NULL;
    }
}

static void tell(const State *state, const Level *level, const char *news) {
    Spot spot = way_spot(state, level);
    printf("%6.1f  %-16s %6.0f %6.0f %4d/%-3d  %s\n", ticks_to_seconds(state->ticks),
           level->course->roads[spot.road].name, spot.along_m, state_seconds_left(state, level), state->kills,
           state_quota(state, level), news);
}

void survey_play(const Level *level, Skill skill) {
    Arena arena = {0};
    State *state = ARENA_NEW(&arena, State, 1);
    Events *events = ARENA_NEW(&arena, Events, 1);
    Autopilot pilot = autopilot_create(skill, level->desc.seed);
    state_begin(state, level);
    printf("\n%6s  %-16s %6s %6s %8s\n", "Second", "Road", "Metres", "Clock", "Quota ");
    for (Spot was = way_spot(state, level); state->outcome == OUTCOME_RUNNING;) {
        Command command = autopilot_command(&pilot, state, level);
        state_step(state, level, &command, events);
        Spot spot = way_spot(state, level);
        if (spot.in_yard != was.in_yard || spot.road != was.road)
            tell(state, level, spot.in_yard ? "into the yard" : "a new road");
        was = spot;
        for (const Event *event = events->items; event < events->items + events->count; event++) {
            char text[SENTENCE_SIZE];
            const char *news = news_of(event, state, level, text, sizeof text);
            if (news) tell(state, level, news);
        }
    }
    tell(state, level, state->outcome == OUTCOME_WON ? "into the wormhole" : "out of time");
    arena_release(&arena);
}
