/* What the rules need to know about a model, from the text file NAME.meta beside it: clip lengths
 * and tags, named points and collision hulls. The format is in docs/models.md. */
#pragma once

#include "asset/keyvalue.h"
#include "world/clip_clock.h"
#include "world/hull.h"

enum { META_MAX_CLIPS = 32, META_MAX_POINTS = 16, META_MAX_HULLS = 16 };

typedef struct {
    char name[CLIP_NAME_SIZE];
    Vec3 position;
} MetaPoint;

typedef struct {
    KeyValueFile file; /* every line; the model loader reads the [material] sections from it */
    ClipInfo clips[META_MAX_CLIPS];
    /* A clip that has a `source` is the part of that animation which starts at `start_seconds`. */
    struct {
        const char *source;
        float start_seconds;
    } ranges[META_MAX_CLIPS];
    int clip_count;
    MetaPoint points[META_MAX_POINTS];
    int point_count;
    Hull hulls[META_MAX_HULLS];
    int hull_count;
} ModelMeta;

bool model_meta_load(Arena *arena, const char *path, ModelMeta *out, Error *error);
/* These fail, naming the file, if it has no such clip or point. */
bool model_meta_clip(const ModelMeta *meta, const char *name, ClipInfo *out, Error *error);
bool model_meta_point(const ModelMeta *meta, const char *name, Vec3 *out, Error *error);
