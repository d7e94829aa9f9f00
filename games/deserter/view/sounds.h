/* Events and states in; sounds out. Every function but the first takes NULL, for a game without sound. */
#pragma once

#include "audio/audio.h"
#include "present/frame_time.h"
#include "sim/state.h"

typedef struct Sounds Sounds;

/* The arena owns it, and `audio` must outlive it. NULL on failure. */
Sounds *sounds_create(Arena *arena, Audio *audio, Error *error);
/* Loads those that a stage's cues name. */
void sounds_load_level(Sounds *sounds, const Level *level);
/* Plays what happened between two ticks' states. */
void sounds_observe(Sounds *sounds, const Level *level, const State *before, const State *after,
                    const Events *events);
/* Plays one event that the view has made up. */
void sounds_event(Sounds *sounds, const Level *level, const State *state, const Event *event);
/* One tick of the result's tally, which has got this share of the way; and the medal that follows it. */
void sounds_tally(Sounds *sounds, float share);
void sounds_medal(Sounds *sounds, Medal medal);
/* Follows the camera, and keeps the engine and the wind going, for one frame. */
void sounds_frame(Sounds *sounds, const Level *level, const State *state, const FrameTime *time,
                  const Camera *camera);
