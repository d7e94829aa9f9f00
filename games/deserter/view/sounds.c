#include "view/sounds.h"

#include "base/text.h"
#include "sim/dodge.h"
#include "sim/way.h"

#include "view/machine_looks.h"

static const SoundInfo SOUNDS[SOUND_COUNT] = {
    /* name, gain, priority, takes, pitch spread, reach */
    [SOUND_GUN] = {"gun", 0.27f, PRIORITY_ACTION, 4, 0.06f},
    [SOUND_HIT_SAND] = {"hit_sand", 0.26f, PRIORITY_DETAIL, 3, 0.15f, 25},
    [SOUND_HIT_ROCK] = {"hit_rock", 0.34f, PRIORITY_DETAIL, 3, 0.15f, 30},
    [SOUND_HIT_ARMOUR] = {"hit_armour", 0.24f, PRIORITY_ACTION, 3, 0.08f, 60},
    [SOUND_HIT_SHIELD] = {"hit_shield", 0.24f, PRIORITY_ACTION, 2, 0.08f, 60},
    [SOUND_HIT_PLATING] = {"hit_plating", 0.24f, PRIORITY_DETAIL, 3, 0.1f, 60},
    [SOUND_HIT_WEAK_POINT] = {"hit_weak_point", 0.19f, PRIORITY_ACTION, 3, 0.03f, 70},
    [SOUND_SMALL_EXPLOSION] = {"drone_explosion", 0.3f, PRIORITY_ACTION, 2, 0.1f, 55},
    [SOUND_EXPLOSION] = {"crawler_explosion", 0.35f, PRIORITY_ACTION, 3, 0.1f, 60},
    [SOUND_FUEL_BLAST] = {"fuel_blast", 0.33f, PRIORITY_NEWS, 1, 0.08f, 100},
    [SOUND_RISE] = {"crawler_rise", 0.3f, PRIORITY_DETAIL, 2, 0.12f, 45},
    [SOUND_TUNNELLING] = {"tunnelling", 0.34f, PRIORITY_ACTION, 1, 0.12f, 60},
    [SOUND_ERUPTION] = {"eruption", 0.29f, PRIORITY_ACTION, 2, 0.1f, 60},
    [SOUND_SKIMMERS] = {"skimmers", 0.23f, PRIORITY_ACTION, 2, 0.08f, 100},
    [SOUND_SHIELD_UP] = {"shield_up", 0.16f, PRIORITY_DETAIL, 1, 0.04f, 35},
    [SOUND_RAIDERS] = {"raiders", 0.15f, PRIORITY_ACTION, 2, 0.1f, 45},
    [SOUND_WASPS] = {"wasps", 0.2f, PRIORITY_ACTION, 1, 0.12f, 45},
    [SOUND_HOWL] = {"leaper_howl", 0.16f, PRIORITY_ACTION, 1, 0.1f, 60},
    [SOUND_DIESEL] = {"rammer_engine", 0.22f, PRIORITY_ACTION, 1, 0.06f, 60},
    [SOUND_BOARDED] = {"boarded", 0.32f, PRIORITY_NEWS, 1, 0.06f},
    [SOUND_SPUN_OUT] = {"spun_out", 0.28f, PRIORITY_NEWS, 1, 0.06f, 60},
    /* A warning carries as far as its weapon does, and gives way to nothing. */
    [SOUND_WARN_GUN] = {"warn_gun", 0.28f, PRIORITY_NEWS, 2, 0.02f, 150},
    [SOUND_WARN_MORTAR] = {"warn_mortar", 0.27f, PRIORITY_NEWS, 1, 0.04f, 150},
    [SOUND_WARN_LEAPER] = {"warn_leaper", 0.22f, PRIORITY_NEWS, 1, 0.04f, 150},
    [SOUND_WARN_WASP] = {"warn_wasp", 0.22f, PRIORITY_NEWS, 1, 0.04f, 150},
    [SOUND_WARN_RAMMER] = {"warn_rammer", 0.22f, PRIORITY_NEWS, 1, 0.02f, 150},
    [SOUND_WARN_BEAM] = {"warn_beam", 0.24f, PRIORITY_NEWS, 1, 0.02f, 200},
    [SOUND_LAUNCH] = {"shell_launch", 0.29f, PRIORITY_ACTION, 2, 0.1f, 90},
    [SOUND_INCOMING] = {"shell_incoming", 0.2f, PRIORITY_NEWS, 2, 0.05f, 60},
    [SOUND_POP] = {"shell_pop", 0.29f, PRIORITY_ACTION, 2, 0.05f, 60},
    [SOUND_BEAM] = {"beam_fire", 0.26f, PRIORITY_NEWS, 1, 0.06f, 200},
    [SOUND_HULL_HIT] = {"hull_hit", 0.36f, PRIORITY_NEWS, 2, 0.03f},
    [SOUND_DEFLECT] = {"deflect", 0.32f, PRIORITY_NEWS, 1, 0.06f},
    [SOUND_PART_OPEN] = {"part_open", 0.26f, PRIORITY_NEWS, 1, 0, 100},
    [SOUND_STOMP] = {"stomp", 0.22f, PRIORITY_DETAIL, 3, 0.12f, 45},
    [SOUND_SCORPION] = {"roar_scorpion", 0.23f, PRIORITY_NEWS, 1, 0.05f, 150},
    [SOUND_WYRM] = {"roar_wyrm", 0.26f, PRIORITY_NEWS, 1, 0.08f, 150},
    [SOUND_WARDEN] = {"roar_warden", 0.23f, PRIORITY_NEWS, 1, 0, 150},
    [SOUND_RIVAL] = {"roar_rival", 0.3f, PRIORITY_NEWS, 1, 0.04f, 150},
    [SOUND_RIVAL_ROLL] = {"rival_roll", 0.28f, PRIORITY_NEWS, 1, 0.08f, 100},
    [SOUND_BOSS_DEATH] = {"boss_death", 0.4f, PRIORITY_NEWS},
    [SOUND_BONUS] = {"bonus", 0.17f, PRIORITY_ACTION},
    [SOUND_TIME_GAINED] = {"time_gained", 0.18f, PRIORITY_ACTION},
    [SOUND_SLOW_IN] = {"slow_in", 0.42f, PRIORITY_NEWS, .interface = true},
    [SOUND_SLOW_OUT] = {"slow_out", 0.26f, PRIORITY_NEWS, .interface = true},
    [SOUND_COUNTDOWN] = {"countdown", 0.34f, PRIORITY_NEWS, .interface = true},
    [SOUND_MULTIPLIER] = {"multiplier", 0.2f, PRIORITY_NEWS},
    [SOUND_WORMHOLE] = {"wormhole", 0.6f, PRIORITY_NEWS, .interface = true},
    [SOUND_LOCK] = {"lock", 0.24f, PRIORITY_NEWS},
    [SOUND_MISSILE] = {"missile_launch", 0.2f, PRIORITY_ACTION, 2, 0.08f},
    [SOUND_MISSILE_LOADED] = {"missile_loaded", 0.12f, PRIORITY_DETAIL},
    [SOUND_SWERVE] = {"swerve", 0.32f, PRIORITY_ACTION, 1, 0.06f, 30},
    [SOUND_SLIPPED] = {"slipped", 0.32f, PRIORITY_NEWS},
    [SOUND_WARN_DODGE] = {"warn_dodge", 0.24f, PRIORITY_NEWS, 1, 0, 30},
    [SOUND_WARN_HOMING] = {"warn_homing", 0.2f, PRIORITY_NEWS, 1, 0, 200},
    [SOUND_DODGE_NOW] = {"dodge_now", 0.26f, PRIORITY_NEWS, 1, 0, 30},
    [SOUND_LANDING] = {"landing", 0.4f, PRIORITY_NEWS, 1, 0.05f},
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
static const int LOCK_SEMITONES[RACK_SIZE] = {0, 3, 5, 7, 10, 12};
/* What calls for a dodge is heard from this far to the side that one must go to. */
static const float WAY_OUT_M = 8;
static const float CHARGED_PITCH = 0.7f, BOSS_BEAM_PITCH = 0.75f, WHISTLE_SECONDS = 1, STOMP_M = 9;
static const float IDLE_GAIN = 0.6f, IDLE_PITCH = 0.75f, FLYING_WIND_PITCH = 1.4f;
/* An engine labours by this much for each unit of the route's slope. */
static const float CLIMB_PITCH = 0.5f, STEEPEST = 0.3f, SLOPE_SPAN_M = 4, REVVING_A_SECOND = 0.5f;

enum { MOST_NAMED = 96 };
static const SoundInfo NAMED = {NULL, 0.4f, PRIORITY_NEWS, .pitch_spread = 0.04f, .reach_m = 90};

struct Sounds {
    Audio *audio;
    Sound *all[SOUND_COUNT];
    /* Those that stages' cues have named so far, and each cue's of this stage. */
    struct {
        Sentence name;
        SoundInfo info;
        Sound *sound;
    } named[MOST_NAMED];
    int named_count;
    Sound *of_cues[MAX_CUES];
    float engine_pitch;
    Vec3 right; /* the listener's */
    bool begun;
    ScreenId screen; /* of the last frame */
};

Sounds *sounds_create(Arena *arena, Audio *audio, Error *error) {
    Sounds *sounds = ARENA_NEW(arena, Sounds, 1);
    *sounds = (Sounds){audio, .engine_pitch = IDLE_PITCH};
    return audio_load(audio, SOUNDS, SOUND_COUNT, sounds->all, error) ? sounds : NULL;
}

/* NULL, with a warning, if it cannot be loaded. */
static Sound *find_named(Sounds *sounds, Sentence name) {
    for (int i = 0; i < sounds->named_count; i++)
        if (text_same(sounds->named[i].name.text, name.text)) return sounds->named[i].sound;
    if (sounds->named_count == MOST_NAMED)
        return warning("%s: over %d sounds have been named, so it is left out", name.text, MOST_NAMED), NULL;
    int i = sounds->named_count++;
    sounds->named[i].name = name;
    sounds->named[i].info = NAMED;
    sounds->named[i].info.name = sounds->named[i].name.text;
    Error error;
    if (audio_load(sounds->audio, &sounds->named[i].info, 1, &sounds->named[i].sound, &error))
        return sounds->named[i].sound;
    warning("%s", error.message);
    return sounds->named[i].sound = NULL;
}

void sounds_load_level(Sounds *sounds, const Level *level) {
    for (int i = 0; sounds && i < MAX_CUES; i++) {
        const Cue *cue = level_is_stage(level) ? &level->course->cues[i] : NULL;
        sounds->of_cues[i] =
            cue && cue->kind == CUE_SOUND ? find_named(sounds, course_text(level->course, cue->name)) : NULL;
    }
}

static void play(Sounds *sounds, SoundId sound, float semitones) {
    audio_play(sounds->audio, sounds->all[sound], (Playing){.pitch = exp2f(semitones / 12)});
}

static void play_at(Sounds *sounds, SoundId sound, const Vec3 *at, float pitch) {
    audio_play(sounds->audio, sounds->all[sound], (Playing){at, .pitch = pitch});
}

/* A boss's pieces and parts count as MACHINE_NONE. */
static const Voice *voice_of(MachineKind kind) {
    static const Voice BOSS = {SOUND_WARN_MORTAR, SOUND_ERUPTION, SOUND_EXPLOSION, 0.7f};
    return kind == MACHINE_NONE ? &BOSS : &MACHINE_LOOKS[kind].voice;
}

static const SoundId ROARS[BOSS_KIND_COUNT] = {[BOSS_SCORPION] = SOUND_SCORPION,
                                               [BOSS_WYRM] = SOUND_WYRM,
                                               [BOSS_WARDEN] = SOUND_WARDEN,
                                               [BOSS_RIVAL] = SOUND_RIVAL,
                                               [BOSS_DUEL] = SOUND_RIVAL};

/* The events that always sound the same. A pitch of 0 is none of them. */
static const struct {
    SoundId sound;
    float pitch;
    bool everywhere; /* rather than from the event's place */
} PLAIN[EVENT_KIND_COUNT] = {
    [EVENT_HIT_SAND] = {SOUND_HIT_SAND, 1},
    [EVENT_HIT_ROCK] = {SOUND_HIT_ROCK, 1},
    [EVENT_HIT_SHIELD] = {SOUND_HIT_SHIELD, 1},
    [EVENT_HIT_PLATING] = {SOUND_HIT_PLATING, 1},
    [EVENT_DRONE_DESTROYED] = {SOUND_SMALL_EXPLOSION, 1.1f},
    [EVENT_SHELL_DESTROYED] = {SOUND_POP, 1},
    [EVENT_SHELL_FIRED] = {SOUND_LAUNCH, 1},
    [EVENT_BEAM_FIRED] = {SOUND_BEAM, 1},
    [EVENT_PART_OPENED] = {SOUND_PART_OPEN, 1},
    [EVENT_BOARDED] = {SOUND_BOARDED, 1, true},
    [EVENT_SPUN_OUT] = {SOUND_SPUN_OUT, 1},
    [EVENT_PART_DESTROYED] = {SOUND_FUEL_BLAST, 1.35f},
    [EVENT_MISSILE_BURST] = {SOUND_SMALL_EXPLOSION, 0.85f},
    [EVENT_MISSILE_FIRED] = {SOUND_MISSILE, 1, true},
    [EVENT_MISSILE_LOADED] = {SOUND_MISSILE_LOADED, 1, true},
    [EVENT_SLIPPED] = {SOUND_SLIPPED, 1, true},
    [EVENT_LANDED] = {SOUND_LANDING, 1, true},
    [EVENT_PLAYER_HIT] = {SOUND_HULL_HIT, 1, true},
    [EVENT_DEFLECTED] = {SOUND_DEFLECT, 1, true},
    [EVENT_BOSS_STAGGERED] = {SOUND_ERUPTION, 0.6f},
    [EVENT_BOSS_ROLLED] = {SOUND_RIVAL_ROLL, 1},
    [EVENT_ROCK_BROKEN] = {SOUND_ERUPTION, 0.7f},
    [EVENT_BOSS_DESTROYED] = {SOUND_BOSS_DEATH, 1, true},
    [EVENT_TIME_GAINED] = {SOUND_TIME_GAINED, 1, true},
    [EVENT_GATE_OPENED] = {SOUND_TIME_GAINED, 0.75f, true},
    [EVENT_FORK] = {SOUND_BONUS, 0.75f, true},
};

/* Each speaker has a chord of their own, from their name. */
static void hear_radio(Sounds *sounds, Sentence speaker) {
    int sum = 0;
    for (const char *c = speaker.text; *c; c++) sum += (uint8_t)*c | 0x20;
    for (int note = 0; note < 2; note++)
        audio_play(sounds->audio, sounds->all[note ? SOUND_MULTIPLIER : SOUND_COUNTDOWN],
                   (Playing){.gain = 0.4f, .pitch = exp2f((float)(9 + sum % 7 + 5 * note) / 12)});
}

static void hear_cue(Sounds *sounds, const Course *course, const Event *event) {
    CueKind kind = course->cues[event->count].kind;
    if (sounds->of_cues[event->count])
        audio_play(sounds->audio, sounds->of_cues[event->count], (Playing){&event->position});
    if (kind == CUE_BLAST || kind == CUE_BOLT)
        play_at(sounds, SOUND_FUEL_BLAST, &event->position, kind == CUE_BOLT ? 1.5f : 0.9f);
    if (kind == CUE_RADIO) hear_radio(sounds, course_text(course, course->cues[event->count].name));
    if (kind == CUE_CRUSH) play_at(sounds, SOUND_ERUPTION, &event->position, 0.6f);
}

void sounds_event(Sounds *sounds, const Level *level, const State *state, const Event *event) {
    if (!sounds) return;
    const Vec3 *at = &event->position;
    const Voice *voice = voice_of(event->machine);
    float pitch = voice->pitch;
    bool of_boss = event->machine == MACHINE_NONE;
    switch (event->kind) {
    case EVENT_FIRED:
        play_at(sounds, SOUND_GUN, NULL, event->count > level_vehicle(level)->damage ? CHARGED_PITCH : 1);
        break;
    case EVENT_CUE:
        if (level_is_stage(level)) hear_cue(sounds, level->course, event);
        break;
    case EVENT_HIT_THING:
        play_at(sounds, event->points > 0 ? SOUND_EXPLOSION : SOUND_HIT_ARMOUR, at, 0.85f);
        break;
    case EVENT_LOCKED:
        play(sounds, SOUND_LOCK, LOCK_SEMITONES[clamp_i(event->count - 1, 0, RACK_SIZE - 1)]);
        break;
    case EVENT_SWERVED: {
        Vec3 aside = v3_step(*at, event->direction, WAY_OUT_M);
        play_at(sounds, SOUND_SWERVE, &aside, 1);
        break;
    }
    case EVENT_BONUS:
        if (event->bonus != BONUS_DODGE) play(sounds, SOUND_BONUS, event->bonus == BONUS_FULL_VOLLEY ? 5 : 0);
        break;
    case EVENT_HIT_ARMOUR: play_at(sounds, SOUND_HIT_ARMOUR, at, pitch); break;
    case EVENT_MACHINE_DESTROYED: play_at(sounds, voice->death, at, pitch); break;
    case EVENT_HIT_WEAK_POINT:
        play_at(sounds, SOUND_HIT_WEAK_POINT, at, lerp(1.4f, 0.9f, boss_health(&state->boss)));
        break;
    case EVENT_SAND_BROKEN:
        if (!of_boss || event->index == 0) play_at(sounds, voice->breaking_sand, at, pitch);
        break;
    case EVENT_BLAST:
        if (event->count >= level->rules->habits.blast_m - 1) play_at(sounds, SOUND_FUEL_BLAST, at, 1);
        break;
    case EVENT_WARNING:
        if (of_boss && event->thing == 0 &&
            boss_part_has_beam(&state->boss, clamp_i(event->index, 0, MAX_BOSS_PARTS - 1)))
            play_at(sounds, SOUND_WARN_BEAM, at, BOSS_BEAM_PITCH);
        else
            play_at(sounds, voice->warning, at, 1);
        break;
    case EVENT_BOSS_ARRIVED:
    case EVENT_BOSS_ROUND:
    case EVENT_BOSS_LEFT:
        if (state->boss.kind != BOSS_NONE)
            play_at(sounds, ROARS[state->boss.kind], at, 1 + 0.08f * state->boss.round);
        break;
    default:
        if (PLAIN[event->kind].pitch > 0)
            play_at(sounds, PLAIN[event->kind].sound, PLAIN[event->kind].everywhere ? NULL : at,
                    PLAIN[event->kind].pitch);
    }
}

static void hear_machine(Sounds *sounds, const Rules *rules, const Machine *was, const Machine *is) {
    bool new = was->id != is->id || was->kind != is->kind;
    if (is->kind == MACHINE_CRAWLER && !new &&crawler_is_shielded(is, rules) &&
        !crawler_is_shielded(was, rules))
        play_at(sounds, SOUND_SHIELD_UP, &is->position, 1);
    if (is->kind != MACHINE_NONE && new && is->formation == is->id)
        play_at(sounds, voice_of(is->kind)->coming, &is->position, 1);
    /* A strider's walk is two steps. */
    if (MACHINE_TRAITS[is->kind].gait == GAIT_MARCHES && !new &&
        (int)(2 * is->legs_seconds / rules->walk_seconds) !=
            (int)(2 * was->legs_seconds / rules->walk_seconds))
        play_at(sounds, SOUND_STOMP, &is->position, 1.2f);
    if (machine_burrows(is->kind) && is->phase == PHASE_TUNNELLING && (new || was->phase != is->phase))
        play_at(sounds, SOUND_TUNNELLING, &is->position, 1);
}

/* What has no event of its own, and shows only as a difference between two states. */
static void hear_changes(Sounds *sounds, const Rules *rules, const State *before, const State *after) {
    for (int i = 0; i < MAX_MACHINES; i++)
        hear_machine(sounds, rules, &before->machines[i], &after->machines[i]);
    for (int i = 0; i < MAX_SHELLS; i++) {
        const Shell *was = &before->shells[i], *is = &after->shells[i];
        float whistles_at = is->flight_seconds - WHISTLE_SECONDS;
        if (is->id != 0 && shell_can_be_shot(is->kind) && was->id == is->id &&
            was->age_seconds < whistles_at && is->age_seconds >= whistles_at)
            play_at(sounds, SOUND_INCOMING, &is->position, 1);
    }
    if (after->boss.kind == BOSS_SCORPION &&
        floorf(after->boss.walked_m / STOMP_M) > floorf(before->boss.walked_m / STOMP_M))
        play_at(sounds, SOUND_STOMP, &after->boss.pieces[0].position, 1);
}

/* A klaxon announces what must be dodged, and a chirp says when. A warble announces what must be shot. */
static void hear_dangers(Sounds *sounds, const Level *level, const State *before, const State *after) {
    bool announced = false;
    for (int i = 0; i < MAX_SHELLS; i++) {
        const Shell *was = &before->shells[i], *is = &after->shells[i];
        if (is->id == 0 || is->kind == SHELL_PLAIN) continue;
        Vec3 way_out = v3_step(state_eye(after, level), sounds->right, is->side * WAY_OUT_M);
        const Vec3 *from = is->kind == SHELL_HOMING ? &is->position : is->side != 0 ? &way_out : NULL;
        float due = is->flight_seconds - dodge_window_seconds(level);
        if (was->id != is->id && !announced)
            play_at(sounds, is->kind == SHELL_HOMING ? SOUND_WARN_HOMING : SOUND_WARN_DODGE, from, 1);
        announced |= was->id != is->id;
        if (is->kind != SHELL_HOMING && was->id == is->id && was->age_seconds < due && is->age_seconds >= due)
            play_at(sounds, SOUND_DODGE_NOW, from, 1);
    }
}

void sounds_observe(Sounds *sounds, const Level *level, const State *before, const State *after,
                    const Events *events) {
    if (!sounds) return;
    for (int i = 0; i < events->count; i++) sounds_event(sounds, level, after, &events->items[i]);
    hear_changes(sounds, level->rules, before, after);
    if (sounds->screen == SCREEN_MENU) return; /* the rest speaks to a player, and the demo has none */

    hear_dangers(sounds, level, before, after);
    if (after->slowed != before->slowed) play(sounds, after->slowed ? SOUND_SLOW_IN : SOUND_SLOW_OUT, 0);
    if (after->multiplier > before->multiplier)
        play(sounds, SOUND_MULTIPLIER,
             MULTIPLIER_SEMITONES[clamp_i(after->multiplier - 2, 0, COUNT_OF(MULTIPLIER_SEMITONES) - 1)]);
    float second = ceilf(state_seconds_left(after, level));
    if (second > 0 && second <= COUNTDOWN_SECONDS && second < ceilf(state_seconds_left(before, level)))
        play(sounds, SOUND_COUNTDOWN, (COUNTDOWN_SECONDS - second) * COUNTDOWN_SEMITONES);
}

void sounds_tally(Sounds *sounds, float share) {
    if (sounds)
        audio_play(sounds->audio, sounds->all[SOUND_COUNTDOWN],
                   (Playing){.gain = 0.3f, .pitch = 1.5f + share});
}

void sounds_medal(Sounds *sounds, Medal medal) {
    if (!sounds) return;
    play(sounds, SOUND_MULTIPLIER, 0);
    play(sounds, SOUND_MULTIPLIER, MULTIPLIER_SEMITONES[2 * medal - 1]);
}

static void hold_loops(Sounds *sounds, const Level *level, const State *state, const FrameTime *time) {
    bool flying = level->desc.vehicle == VEHICLE_AIR;
    bool idling = !flying && (time->screen == SCREEN_BRIEFING || time->screen == SCREEN_RESULT);
    float climb_m =
        way_at(state, level, state->distance_m + SLOPE_SPAN_M).y - way_at(state, level, state->distance_m).y;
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

    sounds->right = direction_from_angles(direction_yaw(camera->forward) + PI / 2, 0);
    audio_listen(sounds->audio, camera->position, camera->forward);
    audio_set_world_pitch(sounds->audio, state->slowed && screen != SCREEN_RESULT ? SLOWED_PITCH : 1);
    audio_set_intensity(sounds->audio, state_seconds_left(state, level) < URGENT_SECONDS ||
                                           state_quota(state, level) - state->kills <=
                                               URGENT_QUOTA_SHARE * state_quota(state, level));
    if (screen != SCREEN_OPENING) hold_loops(sounds, level, state, time);
}
