/* The file that is being looked at: a model or an effect. It is read without OpenGL, then uploaded. */
#pragma once

#include "render/library.h"
#include "render/scene.h"
#include "view/extent.h"

/* One level of detail, as a model that has no other, so that the renderer cannot choose. */
typedef struct {
    Model model;
    int triangle_count;
} SubjectLevel;

typedef struct {
    Arena arena;
    const char *path;
    const char **files; /* all that it read or looked for, itself first, even if it failed */
    const char **warnings;
    int file_count, warning_count;
    bool is_effect;
    DataPath data;
    Library *library;

    ModelData model; /* empty for an effect */
    Mat4 placement;  /* brings the model to the origin, at a size of about a metre */
    SubjectLevel levels[MODEL_MAX_LODS];

    Effect effect;
    EffectExtent effect_extent;
    ParticleSystem *particles;
    float age_seconds; /* of the particles as they are now */
} Subject;

/* Where a subject stands in the studio. */
typedef struct {
    Extent extent;
    float floor_m; /* the height of a floor that hides none of it */
} Staging;

Subject *subject_create(const char *path);
bool subject_read(Subject *subject, Error *error);
/* Needs a display. */
bool subject_upload(Subject *subject, Error *error);
/* Takes NULL too. */
void subject_destroy(Subject *subject);

/* The clip with this name, or failing that, this index. Otherwise the error lists them. */
bool subject_find_clip(const Subject *subject, const char *name, int *out, Error *error);
/* How long a clip or the effect lasts; an endless effect is given some time in full flow. */
float subject_seconds(const Subject *subject, int clip);
/* The box around it at rest, or around what shows of an effect, in the file's own space. */
Extent subject_own_extent(const Subject *subject);
/* The room that it takes in the studio throughout a clip. */
Outline subject_outline(const Subject *subject, int clip, Arena *arena);
Staging subject_staging(const Subject *subject, const Outline *outline);
/* Its figures on one line, such as "576 triangles, 24 joints, 3 clips". Returns `out`. */
char *subject_describe(const Subject *subject, char *out, size_t size);

/* Adds it to a scene. An effect takes the pose's seconds as its age. */
void subject_draw(Subject *subject, const Pose *pose, int level, Scene *scene);
