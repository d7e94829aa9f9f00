#include "balance/runs.h"

#include "sim/things.h"
#include "sim/way.h"

static const float VIEW_HEIGHT = DEGREES(60), VIEW_ASPECT = 16.0f / 9;
/* For so long after it begins, a set piece has the picture to itself. */
static const float SET_PIECE_SECONDS = 5;
static const float SWEEP = DEGREES(35), SWEEP_SECONDS = 2.4f;
enum { TICKS_A_LOOK = 15, PAINT_TICKS = 45, RELEASE_TICKS = 5, FARTHEST_KILL_M = 255 };

static void sample_add(Sample *sample, float value) {
    if (sample->count < MOST_RUNS) sample->values[sample->count++] = value;
}

static Command drive(const Driver *driver, Autopilot *pilot, const State *state, const Level *level) {
    if (driver->style < STYLE_HOLDS_FIRE) return autopilot_command(pilot, state, level);
    if (driver->style == STYLE_ONLY_MISSILES) {
        Command command = autopilot_command(pilot, state, level);
        command.fire = false;
        command.lock = state->ticks % (PAINT_TICKS + RELEASE_TICKS) < PAINT_TICKS;
        return command;
    }
    float swing = driver->style == STYLE_HOLDS_FIRE
                      ? 0
                      : SWEEP * sine(TAU * ticks_to_seconds(state->ticks) / SWEEP_SECONDS);
    Command command =
        command_aiming(way_heading(state, level, state->distance_m) + swing,
                       direction_pitch(way_direction(state, level, state->distance_m + 10, 10)) - DEGREES(3));
    command.fire = true;
    if (driver->style == STYLE_ALWAYS_DODGES && state->ticks % 2 == 0)
        command.dodge = state->ticks % 4 ? 1 : -1;
    return command;
}

/* ---- What is in view ---- */

typedef struct {
    int looks[MAX_MACHINES + 2]; /* that had so many enemies in view */
    int kills[FARTHEST_KILL_M + 1];
} Counts;

static bool is_in_view(const Gunner *gunner, Vec3 offset) {
    float reach =
        v3_dot(offset, direction_from_angles(gunner->aim_yaw, gunner->aim_pitch)) * tanf(VIEW_HEIGHT / 2);
    return fabsf(v3_dot(offset, direction_from_angles(gunner->aim_yaw, gunner->aim_pitch + PI / 2))) <
               reach &&
           fabsf(v3_dot(offset, direction_from_angles(gunner->aim_yaw + PI / 2, 0))) < reach * VIEW_ASPECT;
}

static int enemies_in_view(const State *state, const Level *level) {
    const Vec3 eye = state_eye(state, level);
    Targets targets;
    targets_list(&targets, state, level);
    int machines = 0;
    bool boss = false;
    for (const Target *target = targets.items; target < targets.items + targets.count; target++) {
        bool of_boss = target->kind == TARGET_PART ||
                       (target->kind == TARGET_PLATING && target->machine == MACHINE_NONE);
        if ((of_boss ? boss : target->kind != TARGET_MACHINE) ||
            !is_in_view(&state->gunners[0], v3_sub(target->shape.centre, eye)) ||
            !state_in_sight(state, level, eye, target->shape.centre))
            continue;
        boss |= of_boss;
        machines += !of_boss;
    }
    return min_i(machines, MAX_MACHINES) + boss;
}

static int total_of(const int *counts, int size) {
    int total = 0;
    for (int i = 0; i < size; i++) total += counts[i];
    return total;
}

static int median_of(const int *counts, int size) {
    int value = 0;
    for (int left = (total_of(counts, size) + 1) / 2; (left -= counts[value]) > 0;) value++;
    return value;
}

static void add_sights(Sights *sights, const Counts *counts) {
    int looks = total_of(counts->looks, COUNT_OF(counts->looks));
    if (looks > 0) {
        sample_add(&sights->in_view, (float)median_of(counts->looks, COUNT_OF(counts->looks)));
        sample_add(&sights->none_share, (float)counts->looks[0] / (float)looks);
    }
    if (total_of(counts->kills, COUNT_OF(counts->kills)) > 0)
        sample_add(&sights->kill_m, (float)median_of(counts->kills, COUNT_OF(counts->kills)));
}

/* ---- One run ---- */

typedef struct {
    int hits_before, opened_clock, arrived_clock; /* -1 until then */
    float least_seconds;
} Stretch;

typedef struct {
    const Driver *driver;
    Run run;
    Level level;
    State state;
    Events events;
    StageTally *tally;
    Counts of_stage, of_run;
    Stretch stretch;
    bool is_retry; /* of this stretch */
    int set_piece_clock, ticks;
} Trial;

static void watch(Trial *trial) {
    const State *state = &trial->state;
    const Events *events = &trial->events;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_SET_OFF && event->count == 1)
            trial->set_piece_clock = state->clock + (int)(SET_PIECE_SECONDS * CLOCK_A_SECOND);
        if (event->kind != EVENT_MACHINE_DESTROYED) continue;
        int metres = (int)min_f(roundf(v3_distance(event->position, state_eye(state, &trial->level))),
                                FARTHEST_KILL_M);
        trial->of_stage.kills[metres]++;
        trial->of_run.kills[metres]++;
    }
    if (state->ticks % TICKS_A_LOOK != 0 || state->clock < trial->set_piece_clock) return;
    int count = enemies_in_view(state, &trial->level);
    trial->of_stage.looks[count]++;
    trial->of_run.looks[count]++;
}

static void end_stretch(Trial *trial, int road, int gate) {
    const State *state = &trial->state;
    const Stretch *stretch = &trial->stretch;
    StretchTally *tally = &trial->tally->stretches[road];
    bool lost = state->outcome == OUTCOME_LOST;
    if (!trial->is_retry) {
        tally->tries++;
        tally->lost += lost;
        tally->hits += state->hits_taken - stretch->hits_before;
        sample_add(&tally->least_seconds, stretch->least_seconds);
    }
    if (!trial->is_retry && !lost) {
        sample_add(&tally->passing_seconds, state_seconds_left(state, &trial->level));
        if (stretch->opened_clock >= 0) {
            int arrived = stretch->arrived_clock >= 0 ? stretch->arrived_clock : state->clock;
            sample_add(&tally->early_seconds, (float)(arrived - stretch->opened_clock) / CLOCK_A_SECOND);
            tally->laps += state->journey.plan.laps[gate];
        }
    }
    trial->is_retry = lost;
}

static void play_stretch(Trial *trial, Autopilot *pilots) {
    State *state = &trial->state;
    const Level *level = &trial->level;
    Stretch *stretch = &trial->stretch;
    const int gate = state->journey.gates_passed;
    *stretch = (Stretch){state->hits_taken, -1, -1, FLT_MAX};
    int road = 0;
    while (state->outcome == OUTCOME_RUNNING && state->journey.gates_passed == gate) {
        road = way_goal_road(state, level);
        Command commands[MAX_GUNNERS] = {0};
        for (int i = 0; i < level_gunners(level); i++)
            commands[i] = drive(trial->driver, &pilots[i], state, level);
        state_step(state, level, commands, &trial->events);
        run_follow(&trial->run, state, level, &trial->events);
        trial->ticks++;
        stretch->least_seconds = min_f(stretch->least_seconds, state_seconds_left(state, level));
        if (stretch->opened_clock < 0 && state->journey.plan.open > gate)
            stretch->opened_clock = state->clock;
        if (stretch->arrived_clock < 0 && way_spot(state, level).in_yard)
            stretch->arrived_clock = state->clock;
        if (trial->driver->is_watched) watch(trial);
    }
    end_stretch(trial, road, gate);
}

/* From the run's last gate until the stage is won or lost. */
static bool play_on(Trial *trial, Atlas *atlas, Error *error) {
    run_pick_standard(&trial->run);
    if (!atlas_level(atlas, &trial->run.from, &trial->level, error)) return false;
    Autopilot pilots[MAX_GUNNERS];
    for (int i = 0; i < MAX_GUNNERS; i++) {
        pilots[i] = autopilot_for_gunner(trial->driver->skill, trial->level.desc.seed, i);
        pilots[i].denied_missiles = trial->driver->style == STYLE_NO_MISSILES;
        pilots[i].denied_dodge = trial->driver->style == STYLE_NO_DODGE;
    }
    state_begin(&trial->state, &trial->level);
    trial->set_piece_clock = 0;
    while (trial->state.outcome == OUTCOME_RUNNING) play_stretch(trial, pilots);
    return true;
}

static void end_stage(Trial *trial, int place) {
    const State *state = &trial->state;
    const Course *course = trial->level.course;
    StageTally *tally = trial->tally;
    for (int road = 0; road < course->road_count; road++)
        tally->roads[road] += plan_start_m(&state->journey.plan, course, road) <= state->distance_m;
    for (int kind = 0; kind < course->kind_count; kind++)
        tally->set_pieces[kind] += trial->run.legs[place - 1].set_pieces[kind];
    if (state->outcome == OUTCOME_WON && trial->level.desc.gate == 0)
        sample_add(&tally->seconds, ticks_to_seconds(state->ticks));
    add_sights(&tally->sights, &trial->of_stage);
    trial->of_stage = (Counts){0};
}

static bool play_run(Trial *trial, Atlas *atlas, const Roadmap *map, RunTally *tally, Error *error) {
    const Driver *driver = trial->driver;
    Run *run = &trial->run;
    for (int losses = 0, score = 0;;) {
        const int place = run->from.number, index = roadmap_find(map, run->from.stage);
        if (index < 0)
            return atlas_outline(atlas, run->from.stage, error) &&
                   FAIL(error, "there are over %d stages", MOST_STAGES_MAPPED);
        trial->tally = &tally->stages[index];
        if (!play_on(trial, atlas, error)) return false;
        if (losses == 0) score = trial->state.score;
        losses += run->lost;
        if (run->lost && losses <= driver->most_continues) {
            run_go_back(run, &atlas->rules);
            continue;
        }
        end_stage(trial, place);
        tally->cleared[place] += losses == 0;
        if (!run->lost && !run->finished && place != driver->last_place) continue;
        tally->runs++;
        sample_add(&tally->scores, (float)score);
        add_sights(&tally->sights, &trial->of_run);
        if (losses > 0) return true;
        tally->finished++;
        sample_add(&tally->finishing_scores, (float)score);
        sample_add(&tally->minutes, ticks_to_seconds(trial->ticks) / 60);
        return true;
    }
}

bool runs_play(Atlas *atlas, const Roadmap *map, const LevelDesc *start, const Driver *driver,
               RunTally *tally, Error *error) {
    Arena arena = {0};
    Trial *trial = ARENA_NEW(&arena, Trial, 1);
    trial->driver = driver;
    trial->run = run_begin(start);
    bool ok = play_run(trial, atlas, map, tally, error);
    arena_release(&arena);
    return ok;
}
