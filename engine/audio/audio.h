/* Sound, through OpenAL: one-shots, loops and music. Load at the start; then, each frame, play and hold what
 * should be heard and call audio_update(). What is not held in a frame fades out. Nothing waits for a
 * download: a sound is silent until its files have come. */
#pragma once

#include "asset/data_path.h"
#include "base/maths.h"

enum { AUDIO_VOICES = 24 };

typedef struct Audio Audio;
typedef struct Sound Sound;
typedef struct Music Music;

/* When every voice is busy, a sound takes the oldest of the lowest priority, unless that is above its own. */
typedef enum { PRIORITY_DETAIL, PRIORITY_ACTION, PRIORITY_NEWS } Priority;

/* A row of a game's table of sounds. */
typedef struct {
    const char *name; /* of sounds/NAME.ogg; with several takes, of NAME_1.ogg and so on */
    float gain;
    Priority priority;
    int takes;          /* 0 is 1. The same one is never played twice running. */
    float pitch_spread; /* each playing's pitch is off by up to this share */
    float reach_m;      /* it is at its loudest within this distance, and half as loud at twice it */
    bool loop;          /* it is held, not played */
    bool interface;     /* it is not of the world, so it neither slows nor pauses with it */
    bool at_once;       /* it is never left for later: see audio_decode_later() */
} SoundInfo;

/* How one playing differs from its table's row. A zeroed one does not. */
typedef struct {
    const Vec3 *at; /* NULL for a sound that comes from no direction */
    float gain, pitch;
} Playing;

/* What applies to every sound in a frame. */
typedef struct {
    float master, music, effects; /* the player's volumes, from 0 to 1; loudness goes with their squares */
    float world_gain;
    bool paused;    /* the world's one-shots wait, and its loops fall silent */
    bool suspended; /* as while minimised: the music and every sound wait, and no new one starts */
} Mix;

/* Opens the default device. If there is none, or it goes away, all is silent until audio_update() finds one.
 * `data` must outlive it, and only one may be open. */
Audio *audio_open(const DataPath *data, uint64_t seed);
bool audio_has_device(const Audio *audio);
/* Frees its sounds and music too. Takes NULL. */
void audio_close(Audio *audio);

/* Loads a table, which must outlive the Audio, into as many Sounds. An error names the file. */
bool audio_load(Audio *audio, const SoundInfo *table, int count, Sound **out, Error *error);
/* From now on that only checks the files. A few are decoded in each frame, and are silent until then. */
void audio_decode_later(Audio *audio);
/* For a row that comes from data: how many takes of a sound there are, or 0 if it is not in takes. */
int audio_count_takes(Audio *audio, const char *name);
/* Opens sounds/NAME.ogg for streaming, with a layer of the same length, unless `layer` is NULL.
 * NULL on failure. */
Music *audio_load_music(Audio *audio, const char *name, const char *layer, Error *error);

/* Places the listener, whose ears are level. */
void audio_listen(Audio *audio, Vec3 position, Vec3 forward);
/* The pitch that the world's sounds glide to: 1, or less in slow motion. */
void audio_set_world_pitch(Audio *audio, float pitch);
/* How much of the music's layer should be heard, from 0 to 1. */
void audio_set_intensity(Audio *audio, float intensity);

/* Starts a one-shot. A sound starts at most twice in a frame, the second time more softly. */
void audio_play(Audio *audio, Sound *sound, Playing playing);
/* Keeps a loop going for this frame. */
void audio_hold(Sound *loop, float gain, float pitch);
/* Keeps music going for this frame. Once it has faded out, it starts from its beginning. */
void audio_hold_music(Music *music, float gain);
/* Has it downloaded ahead of its first being held. */
void audio_expect_music(Music *music);
/* For a frame that has no audio_update(), as while loading: the music goes on as it is. */
void audio_keep_music(Audio *audio);
/* Ends the world's one-shots. */
void audio_stop_world(Audio *audio);
/* Ends a frame that took `seconds`. */
void audio_update(Audio *audio, const Mix *mix, float seconds);
