#include "shell/coach.h"

#include "shell/career.h"
#include "sim/dodge.h"
#include "sim/missiles.h"

#include <stdio.h>
#include <string.h>

static const char *const RECORD_NAMES[LESSON_COUNT] = {"learnt.aim",    "learnt.arrows", "learnt.fire",
                                                       "learnt.turret", "learnt.zoom",   "learnt.missiles",
                                                       "learnt.dodge"};
/* How much of each thing must be done. */
static const float TURN = DEGREES(30), CURSOR_TRAVEL = 0.3f, SLOWED_SECONDS = 1.2f;
/* An enemy is out of view beyond the first angle from the aim, and has been found within the second. */
static const float OUT_OF_VIEW = DEGREES(55), FOUND = DEGREES(25);
/* There is a use for missiles with this many targets within this angle of the aim. */
static const float VOLLEY_WITHIN = DEGREES(32);
enum { GOOD_VOLLEY = 3 };
enum { PRAISE_TICKS = 45, PATIENCE_TICKS = 150, KILLS_BEFORE_ZOOM = 3 };
/* In a crowd there is always a use for both missiles and the dodge, so their lessons take turns. */
static const float TURN_SECONDS = 6;
/* An occasion may be over in a moment, but its lesson stays for long enough to be read. */
static const float READING_SECONDS = 2;

/* What nothing else would answer is urgent, and interrupts any other advice. */
typedef enum { USE_NONE, USE_SOME, USE_URGENT } Use;

Coach coach_create(const Progress *progress) {
    Coach coach = {.lesson = LESSON_COUNT};
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++)
        coach.learnt[lesson] = progress_get(progress, RECORD_NAMES[lesson], 0) > 0;
    return coach;
}

/* The angle from the aim to the enemy that is nearest to it, of those near enough to have arrows; or -1. */
static float least_turn(const Look *look, const Level *level, const State *state) {
    Targets targets;
    targets_list(&targets, state, level);
    Vec3 eye = state_eye(state, level);
    float least = FLT_MAX;
    for (const Target *target = targets.items; target < targets.items + targets.count; target++)
        if (target_is_marked(target) && v3_distance(target->shape.centre, eye) < ARROWS_WITHIN_M)
            least = min_f(least, fabsf(angle_wrap(direction_yaw(v3_sub(target->shape.centre, eye)) -
                                                  look_gunner(look, state)->aim_yaw)));
    return least < FLT_MAX ? least : -1;
}

static void watch(Coach *coach, const Post *post, float turn) {
    const State *state = post->state;
    const Look *look = post->look;
    bool rail = look->mode == AIM_RAIL;
    const Rack *rack = &look_gunner(look, state)->rack;
    float turned =
        fabsf(angle_wrap(look->angles.x - coach->angles.x)) + fabsf(look->angles.y - coach->angles.y);
    float pointed = rail && !post->controls->on_gamepad
                        ? v2_distance(look->cursor, coach->cursor) / CURSOR_TRAVEL
                        : turned / TURN;
    const float done[LESSON_COUNT] = {
        [LESSON_AIM] = state->kills > 0 ? 1 : pointed,
        [LESSON_ARROWS] = coach->lesson == LESSON_ARROWS && turn >= 0 && turn < FOUND && turned > 0,
        [LESSON_FIRE] = state->kills > 0 && state->shots_on_target > 0,
        [LESSON_TURRET] = rail ? turned / TURN : 0,
        [LESSON_ZOOM] = state->slowed * TICK_SECONDS / SLOWED_SECONDS,
        [LESSON_MISSILES] = coach->locks > 0 && !rack->painting,
        [LESSON_DODGE] = state->dangers_slipped > coach->slips && state->dodge.gunner == look->gunner,
    };
    for (Lesson lesson = 0; lesson < LESSON_COUNT && state->ticks > 1; lesson++) {
        if (coach->learnt[lesson] >= 1) continue;
        coach->learnt[lesson] = min_f(coach->learnt[lesson] + done[lesson], 1);
        if (coach->learnt[lesson] >= 1 && ranking_may_advance(post->services->ranking))
            progress_raise(post->services->progress, RECORD_NAMES[lesson], 1, NULL, 0);
    }
    coach->angles = look->angles;
    coach->cursor = look->cursor;
    coach->locks = rack->lock_count;
    coach->slips = state->dangers_slipped;
}

static Vec3 aim_of(const Post *post) {
    const Gunner *gunner = look_gunner(post->look, post->state);
    return direction_from_angles(gunner->aim_yaw, gunner->aim_pitch);
}

/* Scenery is soon passed, so it cannot wait until aiming has been learnt. */
static bool faces_scenery(const Post *post) {
    Targets targets;
    targets_list(&targets, post->state, post->level);
    const Vec3 eye = state_eye(post->state, post->level);
    for (const Target *target = targets.items; target < targets.items + targets.count; target++)
        if (target->kind == TARGET_THING &&
            v3_dot(v3_unit(v3_sub(target->shape.centre, eye)), aim_of(post)) > cosf(FOUND))
            return true;
    return false;
}

static Lesson next_lesson(const Coach *coach, const Post *post, float turn, bool hinting) {
    if (coach->learnt[LESSON_FIRE] < 1 && faces_scenery(post)) return LESSON_FIRE;
    if (coach->learnt[LESSON_AIM] < 1) return LESSON_AIM;
    bool rail = post->look->mode == AIM_RAIL && !post->controls->on_gamepad,
         lost = turn > (coach->lesson == LESSON_ARROWS ? FOUND : OUT_OF_VIEW);
    if (coach->learnt[LESSON_TURRET] < 1 && rail && lost) return LESSON_TURRET;
    if (coach->learnt[LESSON_ARROWS] < 1 && lost) return LESSON_ARROWS;
    if (coach->learnt[LESSON_FIRE] < 1) return LESSON_FIRE;
    if (hinting) return LESSON_COUNT;
    if (coach->learnt[LESSON_TURRET] < 1 && rail) return LESSON_TURRET;
    return coach->learnt[LESSON_ZOOM] < 1 && post->state->kills >= KILLS_BEFORE_ZOOM ? LESSON_ZOOM
                                                                                     : LESSON_COUNT;
}

static Use use_for_dodge(const Post *post, const Targets *targets) {
    Danger danger;
    if (!danger_next(targets, post->state, post->level, &danger)) return USE_NONE;
    return !shell_can_be_shot(danger.kind) ? USE_URGENT : danger.kind == SHELL_PLAIN ? USE_SOME : USE_NONE;
}

static Use use_for_missiles(const Post *post, const Targets *targets) {
    const Rack *rack = &look_gunner(post->look, post->state)->rack;
    if (rack_loaded(rack) == 0) return USE_NONE;
    const Vec3 eye = state_eye(post->state, post->level), aim = aim_of(post);
    int lockable = 0;
    bool needed = rack->painting;
    for (const Target *target = targets->items; target < targets->items + targets->count; target++) {
        if (missiles_lock_miss(target, eye, aim, post->level) > VOLLEY_WITHIN ||
            !missiles_can_lock(target, post->state, post->level))
            continue;
        lockable++;
        needed |= target->missiles_only;
    }
    return needed ? USE_URGENT : lockable >= GOOD_VOLLEY ? USE_SOME : USE_NONE;
}

/* What there is a use for now. */
static Lesson occasion(const Coach *coach, const Post *post, bool busy) {
    if (coach->learnt[LESSON_DODGE] >= 1 && coach->learnt[LESSON_MISSILES] >= 1) return LESSON_COUNT;
    Targets targets;
    targets_list(&targets, post->state, post->level);
    const Use dodge = coach->learnt[LESSON_DODGE] < 1 ? use_for_dodge(post, &targets) : USE_NONE,
              missiles = coach->learnt[LESSON_MISSILES] < 1 ? use_for_missiles(post, &targets) : USE_NONE;
    if (dodge == USE_URGENT) return LESSON_DODGE;
    if (missiles == USE_URGENT) return LESSON_MISSILES;
    if (busy) return LESSON_COUNT;
    const bool turn_is_over = coach->advice.seconds > TURN_SECONDS;
    if (coach->lesson == LESSON_MISSILES && coach->learnt[LESSON_MISSILES] < 1 && !turn_is_over)
        return missiles ? LESSON_MISSILES : LESSON_COUNT;
    if (coach->lesson == LESSON_DODGE && coach->learnt[LESSON_DODGE] < 1 && !turn_is_over)
        return dodge ? LESSON_DODGE : LESSON_COUNT;
    if (dodge && !(missiles && coach->lesson == LESSON_DODGE)) return LESSON_DODGE;
    return missiles ? LESSON_MISSILES : LESSON_COUNT;
}

static Lesson choose_lesson(Coach *coach, const Post *post, float turn, bool hinting) {
    Lesson basic = post->level->desc.number == 1 ? next_lesson(coach, post, turn, hinting) : LESSON_COUNT;
    Lesson timely = occasion(coach, post, hinting || basic <= LESSON_FIRE);
    coach->patience_ticks = timely < LESSON_COUNT ? PATIENCE_TICKS : max_i(coach->patience_ticks - 1, 0);
    if (timely < LESSON_COUNT) return timely;
    bool stays = coach->lesson < LESSON_COUNT && coach->learnt[coach->lesson] < 1 &&
                 (coach->advice.seconds < READING_SECONDS ||
                  (coach->patience_ticks > 0 && coach->lesson >= LESSON_MISSILES));
    return stays ? coach->lesson : basic;
}

static Advice advice_of(Lesson lesson, const Post *post) {
    const Controls *controls = post->controls;
    switch (lesson) {
    case LESSON_AIM:
        if (!controls->on_gamepad) return (Advice){"Move the mouse to aim"};
        return (Advice){"Tilt the stick to aim",
                        {controls->sticks_swapped ? KEY_PAD_LEFT_STICK : KEY_PAD_RIGHT_STICK}};
    case LESSON_ARROWS: return (Advice){"Enemies are out of view. Turn the way that an arrow points"};
    case LESSON_FIRE:
        if (level_is_stage(post->level))
            return (Advice){"Hold to fire at what is marked, and at enemies",
                            {controls_key(controls, ACTION_FIRE)}};
        return (Advice){"Hold to fire, and destroy an enemy", {controls_key(controls, ACTION_FIRE)}};
    case LESSON_TURRET:
        return (Advice){"Turn the turret",
                        {controls_key(controls, ACTION_FORWARD), controls_key(controls, ACTION_LEFT),
                         controls_key(controls, ACTION_BACK), controls_key(controls, ACTION_RIGHT)}};
    case LESSON_MISSILES:
        if (look_gunner(post->look, post->state)->rack.lock_count > 0)
            return (Advice){"Sweep on for more locks, and let go to fire",
                            {controls_key(controls, ACTION_MISSILES)}};
        return (Advice){"Hold, and sweep over enemies to lock missiles on them",
                        {controls_key(controls, ACTION_MISSILES)}};
    case LESSON_DODGE:
        return (Advice){
            "Dodge left or right when the rings by the crosshair close",
            {controls_key(controls, ACTION_DODGE_LEFT), controls_key(controls, ACTION_DODGE_RIGHT)}};
    default: {
        Advice advice = {.keys = {controls_key(controls, ACTION_ZOOM)}};
        snprintf(advice.text, sizeof advice.text, "%s to zoom and slow time, the clock too",
                 settings_choice(post->services->settings, SETTING_ZOOM) == 0 ? "Hold" : "Press");
        return advice;
    }
    }
}

static Advice debug_advice(const Controls *controls) {
    static const struct {
        int action;
        const char *then;
    } PARTS[] = {
        {ACTION_FORWARD, " "},         {ACTION_LEFT, " "},          {ACTION_BACK, " "},
        {ACTION_RIGHT, " move, "},     {ACTION_DESCEND, " down, "}, {ACTION_ASCEND, " up, the wheel zooms, "},
        {ACTION_GAME_MODE, " returns"}};
    Advice advice = {"Debug camera: "};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        size_t used = strlen(advice.text);
        snprintf(advice.text + used, sizeof advice.text - used, "%s%s",
                 controls_prompt(controls, PARTS[i].action), PARTS[i].then);
    }
    return advice;
}

void coach_tick(Coach *coach, const Post *post) {
    const Level *level = post->level;
    const State *state = post->state;
    const Look *look = post->look;
    const char *hint =
        level->desc.number >= career_reached(post->services->progress) ? state_hint(state, level) : NULL;
    float turn = least_turn(post->look, level, state);
    if (!look->debug) watch(coach, post, turn);
    if (state->ticks <= 1) coach->lesson = LESSON_COUNT;
    bool praising =
        coach->lesson < LESSON_COUNT && coach->learnt[coach->lesson] >= 1 && coach->praise_ticks-- > 0;
    if (!praising) {
        coach->lesson = choose_lesson(coach, post, turn, hint);
        coach->praise_ticks = PRAISE_TICKS;
    }
    Advice advice = {""};
    if (look->debug) {
        advice = debug_advice(post->controls);
    } else if (coach->lesson < LESSON_COUNT) {
        advice = advice_of(coach->lesson, post);
        advice.progress = coach->learnt[coach->lesson];
    } else if (hint) {
        snprintf(advice.text, sizeof advice.text, "%s", hint);
    }
    advice.seconds = strcmp(advice.text, coach->advice.text) == 0 ? coach->advice.seconds + TICK_SECONDS : 0;
    coach->advice = advice;
}
