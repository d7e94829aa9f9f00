/* What the rules need to know about a model, from the text file NAME.meta beside it: clip lengths
 * and tags, named points and collision hulls. The format is in docs/models.md. */
#pragma once

#include "asset/keyvalue.h"
#include "world/clip_clock.h"
#include "world/hull.h"

enum { META_MAX_CLIPS = 32, META_MAX_POINTS = 16, META_MAX_HULLS = 48 };

typedef struct {
    char name[CLIP_NAME_SIZE];
    Vec3 position;
} MetaPoint;

typedef struct {
    KeyValueFile file; /* every line; the model loader reads the [material] and [bones] sections from it */
    float scale, turn_degrees;
    ClipInfo clips[META_MAX_CLIPS]; /* one of 0 seconds has only a source, and tells the rules nothing */
    /* A clip that has a `source` is a part of that animation. */
    struct {
        const KeyValue *source;
        float start_seconds, end_seconds;
        float seconds; /* by its end, or else its length; 0 for the rest of the animation */
    } ranges[META_MAX_CLIPS];
    int clip_count;
    MetaPoint points[META_MAX_POINTS];
    int point_count;
    Hull hulls[META_MAX_HULLS];
    int hull_count;
} ModelMeta;

/* Reads files in turn. A later one's clips and points replace those of the same names, and its hulls all the
 * earlier ones, unless it has none and fits a model into their place with [model]. */
bool model_meta_load_layers(Arena *arena, const char *const *paths, int count, ModelMeta *out, Error *error);
/* These fail, naming the file, if it has no such clip or point. */
bool model_meta_clip(const ModelMeta *meta, const char *name, ClipInfo *out, Error *error);
bool model_meta_point(const ModelMeta *meta, const char *name, Vec3 *out, Error *error);
