#include "view/sounds.h"

/* The first sounds are numbered as the events that play them. */
enum {
    SOUND_SHIELD_UP = EVENT_SAND_BROKEN + 1,
    SOUND_SLOW_IN,
    SOUND_SLOW_OUT,
    SOUND_COUNTDOWN,
    SOUND_MULTIPLIER,
    SOUND_WORMHOLE,
    SOUND_TANK,
    SOUND_AIRCRAFT,
    SOUND_WIND,
    SOUND_COUNT
};

static const SoundInfo SOUNDS[SOUND_COUNT] = {
    /* name, gain, priority, takes, pitch spread, reach */
    [EVENT_FIRED] = {"gun", 0.36f, PRIORITY_ACTION, 4, 0.06f},
    [EVENT_HIT_SAND] = {"hit_sand", 0.26f, PRIORITY_DETAIL, 3, 0.15f, 25},
    [EVENT_HIT_ROCK] = {"hit_rock", 0.34f, PRIORITY_DETAIL, 3, 0.15f, 30},
    [EVENT_HIT_ARMOUR] = {"hit_armour", 0.36f, PRIORITY_ACTION, 3, 0.08f, 60},
    [EVENT_HIT_SHIELD] = {"hit_shield", 0.24f, PRIORITY_ACTION, 2, 0.08f, 60},
    [EVENT_DRONE_DESTROYED] = {"drone_explosion", 0.5f, PRIORITY_ACTION, 2, 0.1f, 55},
    [EVENT_MACHINE_DESTROYED] = {"crawler_explosion", 0.62f, PRIORITY_NEWS, 3, 0.1f, 60},
    [EVENT_SAND_BROKEN] = {"crawler_rise", 0.36f, PRIORITY_ACTION, 2, 0.12f, 45},
    [SOUND_SHIELD_UP] = {"shield_up", 0.16f, PRIORITY_DETAIL, 1, 0.04f, 35},
    [SOUND_SLOW_IN] = {"slow_in", 0.42f, PRIORITY_NEWS, .interface = true},
    [SOUND_SLOW_OUT] = {"slow_out", 0.26f, PRIORITY_NEWS, .interface = true},
    [SOUND_COUNTDOWN] = {"countdown", 0.34f, PRIORITY_NEWS, .interface = true},
    [SOUND_MULTIPLIER] = {"multiplier", 0.24f, PRIORITY_NEWS},
    [SOUND_WORMHOLE] = {"wormhole", 0.6f, PRIORITY_NEWS, .interface = true},
    [SOUND_TANK] = {"engine_tank", 0.14f, .loop = true},
    [SOUND_AIRCRAFT] = {"engine_aircraft", 0.12f, .loop = true},
    [SOUND_WIND] = {"wind", 0.16f, .loop = true},
};

/* Time slows further than this, but sounds that followed it all the way would be mud. */
static const float SLOWED_PITCH = 0.6f;
static const float COUNTDOWN_SECONDS = 10, COUNTDOWN_SEMITONES = 0.5f; /* higher each second */
/* The music rises when this little of the time, or of the quota, is left. */
static const float URGENT_SECONDS = 20, URGENT_QUOTA_SHARE = 0.25f;
/* The multiplier climbs the music's pentatonic scale. */
static const int MULTIPLIER_SEMITONES[] = {0, 3, 5, 7, 10, 12};
static const float IDLE_GAIN = 0.6f, IDLE_PITCH = 0.75f, FLYING_WIND_PITCH = 1.4f;
/* An engine labours by this much for each unit of the route's slope. */
static const float CLIMB_PITCH = 0.5f, STEEPEST = 0.3f, SLOPE_SPAN_M = 4, REVVING_A_SECOND = 0.5f;

struct Sounds {
    Audio *audio;
    Sound *all[SOUND_COUNT];
    float engine_pitch;
    bool begun;
    ScreenId screen; /* of the last frame */
};

Sounds *sounds_create(Arena *arena, Audio *audio, Error *error) {
    Sounds *sounds = ARENA_NEW(arena, Sounds, 1);
    *sounds = (Sounds){audio, .engine_pitch = IDLE_PITCH};
    return audio_load(audio, SOUNDS, SOUND_COUNT, sounds->all, error) ? sounds : NULL;
}

static void play(Sounds *sounds, int sound, float semitones) {
    audio_play(sounds->audio, sounds->all[sound], (Playing){.pitch = exp2f(semitones / 12)});
}

void sounds_event(Sounds *sounds, const Event *event) {
    if (sounds && event->kind <= EVENT_SAND_BROKEN)
        audio_play(sounds->audio, sounds->all[event->kind], (Playing){&event->position});
}

static void hear_shields(Sounds *sounds, const Rules *rules, const State *before, const State *after) {
    for (int i = 0; i < MAX_MACHINES; i++) {
        const Machine *was = &before->machines[i], *is = &after->machines[i];
        if (is->kind != MACHINE_NONE && was->id == is->id && crawler_is_shielded(is, rules) &&
            !crawler_is_shielded(was, rules))
            audio_play(sounds->audio, sounds->all[SOUND_SHIELD_UP], (Playing){&is->position});
    }
}

void sounds_observe(Sounds *sounds, const Level *level, const State *before, const State *after,
                    const Events *events) {
    if (!sounds) return;
    for (int i = 0; i < events->count; i++) sounds_event(sounds, &events->items[i]);
    hear_shields(sounds, level->rules, before, after);
    if (sounds->screen == SCREEN_MENU) return; /* the rest speaks to a player, and the demo has none */

    if (after->slowed != before->slowed) play(sounds, after->slowed ? SOUND_SLOW_IN : SOUND_SLOW_OUT, 0);
    if (after->multiplier > before->multiplier)
        play(sounds, SOUND_MULTIPLIER,
             MULTIPLIER_SEMITONES[clamp_i(after->multiplier - 2, 0, COUNT_OF(MULTIPLIER_SEMITONES) - 1)]);
    float second = ceilf(state_seconds_left(after, level));
    if (second > 0 && second <= COUNTDOWN_SECONDS && second < ceilf(state_seconds_left(before, level)))
        play(sounds, SOUND_COUNTDOWN, (COUNTDOWN_SECONDS - second) * COUNTDOWN_SEMITONES);
}

static void hold_loops(Sounds *sounds, const Level *level, const State *state, const FrameTime *time) {
    bool flying = level->desc.vehicle == VEHICLE_AIR;
    bool idling = !flying && (time->screen == SCREEN_BRIEFING || time->screen == SCREEN_RESULT);
    float climb_m = spline_at(&level->route, state->distance_m + SLOPE_SPAN_M).y -
                    spline_at(&level->route, state->distance_m).y;
    float pitch =
        idling ? IDLE_PITCH : 1 + CLIMB_PITCH * clamp_f(climb_m / SLOPE_SPAN_M, -STEEPEST, STEEPEST);
    sounds->engine_pitch = approach(sounds->engine_pitch, pitch, REVVING_A_SECOND * time->seconds);
    audio_hold(sounds->all[flying ? SOUND_AIRCRAFT : SOUND_TANK], idling ? IDLE_GAIN : 1,
               sounds->engine_pitch);
    audio_hold(sounds->all[SOUND_WIND], 1, flying ? FLYING_WIND_PITCH : 1);
}

void sounds_frame(Sounds *sounds, const Level *level, const State *state, const FrameTime *time,
                  const Camera *camera) {
    if (!sounds) return;
    ScreenId screen = time->screen;
    /* The program starts in the wormhole, even behind the title. */
    if (!sounds->begun || (screen == SCREEN_OPENING && sounds->screen != SCREEN_OPENING))
        play(sounds, SOUND_WORMHOLE, 0);
    sounds->begun = true;
    sounds->screen = screen;

    audio_listen(sounds->audio, camera->position, camera->forward);
    audio_set_world_pitch(sounds->audio, state->slowed && screen != SCREEN_RESULT ? SLOWED_PITCH : 1);
    audio_set_intensity(sounds->audio, state_seconds_left(state, level) < URGENT_SECONDS ||
                                           level->quota - state->kills <= URGENT_QUOTA_SHARE * level->quota);
    if (screen != SCREEN_OPENING) hold_loops(sounds, level, state, time);
}
