/* A Scene is a list of what to draw. A game fills one each frame and never calls OpenGL.
 * Colours are as displayed, from 0 to 1; lights and glows may go beyond 1. */
#pragma once

#include "asset/lighting.h"
#include "particles/particles.h"
#include "render/model.h"

enum { SCENE_MAX_VISUALS = 4096, SCENE_MAX_LIGHTS = 64, SCENE_MAX_SPRITES = 2048, SCENE_MAX_PATCHES = 32 };
enum { SCENE_MAX_SHOCKS = 8 };

typedef struct {
    Vec3 position, forward;
    float fov; /* vertical, in radians */
    float near_m, far_m;
    float roll; /* about `forward`, right side down; at 0 the horizon is level */
} Camera;

typedef enum { LIGHT_DIRECTIONAL, LIGHT_POINT, LIGHT_SPOT } LightKind;

typedef struct {
    LightKind kind;
    Vec3 position;
    Vec3 direction; /* the way that the light travels */
    Vec3 colour;
    float attenuation; /* at d metres it has 1 / (1 + attenuation * d²) of its strength */
    float ambient;     /* the share of it that reaches surfaces whichever way they face, shadowed or not */
    float angle;       /* of a spot's cone, from edge to edge */
    float range_m;     /* it is dimmed evenly so as to end here, and spare what lies beyond; may be 0 */
    float wrap;     /* the least share of a shadow-casting spot that a surface takes, however it grazes it */
    float softness; /* from 0 to 1: how much more of a spot's cone fades towards its edge */
    bool casts_shadows; /* heeded for the first directional or spot light that asks */
} Light;

/* How a level model with a colour map is drawn as water. The map is the colour of its depths. */
typedef struct {
    float wave_m;       /* the length of its longest waves */
    float clear_m;      /* through this much of it, a third of the bed still shows */
    float foam;         /* from 0 to 1, where it meets things */
    bool things_afloat; /* where the map is opaque, it shows what floats */
    float dullness;     /* from 0 to 1: how much less it mirrors, for an eye that skims it */
} Water;

enum { OUTLINE_LAYERS = 5 };

/* One model in one place. */
typedef struct {
    const Model *model;
    Mat4 transform;
    Pose pose;
    /* Anything that moves needs an id of its own that is the same from frame to frame, or motion
     * blur takes it to stand still. A new id, as after a spawn or a teleport, leaves no streak. */
    uint32_t id;
    Vec3 tint;        /* multiplies its diffuse colour; zero is white */
    Vec3 flash;       /* is added to its colour */
    float fade;       /* from 0, solid, to 1, gone */
    float dark;       /* from 0 to 1: how much of its materials' own glow has gone out */
    bool crisp;       /* it is not blurred, however it moves, nor by what moves behind it */
    bool ground;      /* is not counted among the objects, and takes no rim light */
    bool bare;        /* it is wide and even, as sand is, so that a seam between mipmaps would show */
    bool no_shadow;   /* casts none */
    bool only_shadow; /* casts one, and is not seen itself */
    bool scenery;     /* never moves, so its shadow can be drawn once and kept */
    bool washed_out; /* its colour map is shrunk to one colour here, so with mipmaps on it need not be read */
    bool fogged;     /* the scene's fog of war lies on it */
    Vec3 outline;    /* the hue of a bright line round it, which nothing hides; zero is none */
    int outline_layer;  /* below OUTLINE_LAYERS. Its line also goes over the outlined visuals of lower ones */
    float lod_bias;     /* each 1 halves the size by which its level of detail is chosen */
    const Water *water; /* may be NULL; with the option off it is a surface like any other */
} Visual;

/* An unlit quad: a tracer, a glow, a health bar, a mark on the ground. */
typedef struct {
    Vec3 position;
    float size;    /* its width */
    float stretch; /* its height over its width; zero is 1 */
    Vec4 colour;
    ParticleFacing facing;
    Vec3 direction; /* the motion that FACING_MOTION and FACING_STREAK follow */
    float angle;
    const Texture *texture; /* NULL is solid */
    bool additive;
    bool on_top; /* is drawn last, and hidden by nothing */
} Sprite;

/* The light and air of a place. */
typedef struct {
    const Texture *sky;                /* a cube map, or NULL for plain haze colour */
    float sky_veil;                    /* how far the haze hides it, from 0 to 1 */
    Vec3 ambient_above, ambient_below; /* on surfaces that face up, and down */
    Vec3 rim;                          /* on edges that turn away from the eye */
    Vec3 haze_colour;
    float haze_start_m, haze_end_m; /* both 0 for clear air */
    float shade_desaturation;       /* how much of its colour an unlit fragment loses, 0 to 1 */
    bool haze_below_horizon;        /* the sky is plain haze colour there, so half of it need not be drawn */
    Air air;
    Grade grade;
} Atmosphere;

/* Where the sun's shadows are wanted. Keep the radii constant, or their edges will crawl. */
typedef struct {
    Sphere near;      /* sharp ones, from everything; it follows the player */
    Sphere far;       /* coarse ones, from scenery alone, drawn once and kept; may have no radius */
    bool mostly_near; /* `near` holds most of the picture, which repays shaders that read only its map */
    Sphere next_far;  /* what `far` is about to become, so that it can be drawn little by little; may be 0 */
} ShadowFocus;

/* The lie of the ground, into which particles fade. */
typedef struct {
    float (*height)(const void *of, Vec2 xz); /* NULL if there is no ground */
    Vec3 (*normal)(const void *of, Vec2 xz);  /* NULL if it may be taken for level */
    const void *of;
} Terrain;

/* What the viewer cannot see, as a map from above. Fogged visuals are greyed and tinted there. */
typedef struct {
    const uint8_t *texels; /* row by row, from 0, clear, to 255; NULL if there is no fog */
    int columns, rows;     /* along x and z. Beyond the map, its edge goes on */
    Vec2 corner;           /* its least x and z */
    float texel_m;
    Vec3 tint;
} FogOfWar;

/* A disc, seen from above, in which the sun is put out, or shines whatever stands in its way. It needs an
 * atmosphere with some shade_desaturation, or a fog of war. */
typedef struct {
    Vec2 centre;
    float radius_m;
    bool sunny;
    float ambient; /* above 0; multiplies the ambient light in it, but not on what is outlined, which must
                      read */
} SunPatch;

/* The front of a blast: a sphere whose rim bends the view of the scenery. */
typedef struct {
    Vec3 centre;
    float radius_m;
    float strength; /* from 0 to 1 */
} Shock;

typedef struct {
    Camera camera;
    bool camera_cut;     /* it jumped since the last frame, which must leave no streak */
    float seconds;       /* since the last frame */
    float clock_seconds; /* of the world; it moves waves, mist and shimmer */
    /* The shares of the camera's travel and of its turning that are not blurred, for a picture that must
     * stay readable. */
    float steadiness, turning_steadiness;
    float blur_gain;    /* keeps the shutter open this many times as long; zero is 1 */
    bool quick_upscale; /* enlarging a reduced picture may round its colours by a few levels */
    bool fine_actors;   /* what has an id is of triangles so small that `low` may light only their corners */
    Atmosphere atmosphere;
    ShadowFocus shadow_focus;
    const ParticleSystem *particles;
    Terrain terrain;
    FogOfWar fog_of_war;

    int light_count, visual_count, sprite_count, patch_count, shock_count;
    Shock shocks[SCENE_MAX_SHOCKS];
    SunPatch patches[SCENE_MAX_PATCHES];
    Light lights[SCENE_MAX_LIGHTS];
    Visual visuals[SCENE_MAX_VISUALS];
    Sprite sprites[SCENE_MAX_SPRITES];
} Scene;

/* Empties a scene for a new frame. */
void scene_begin(Scene *scene, float seconds);
/* What does not fit is left out. */
void scene_add(Scene *scene, const Visual *visual);
void scene_add_light(Scene *scene, Light light);
void scene_add_sprite(Scene *scene, const Sprite *sprite);
void scene_add_shock(Scene *scene, Shock shock);
/* A later one covers an earlier. */
void scene_add_patch(Scene *scene, SunPatch patch);

/* White, with attenuation 0.1, an ambient share of 0.1 and, for a spot, an angle of 180 degrees. */
Light light_directional(Vec3 direction);
Light light_point(Vec3 position);
Light light_spot(Vec3 position, Vec3 direction);

/* Sets the scene's atmosphere and adds its sun, which casts shadows. Returns the scene's own copy of that. */
Light *scene_light_by(Scene *scene, const Lighting *lighting, const Texture *sky);

/* From the world into its own space, in which it looks along -z. */
Mat4 camera_view(const Camera *camera);
/* The way in the world that is up in its picture. */
Vec3 camera_up(const Camera *camera);
/* A step across its picture, rightwards and upwards, as one across the picture that it would have unrolled.
 */
Vec2 camera_unrolled(const Camera *camera, Vec2 step);
Mat4 camera_view_projection(const Camera *camera, float aspect);
/* The unit vector through a point of the picture, given in fractions from its top left. */
Vec3 camera_ray(const Camera *camera, float aspect, Vec2 point);
/* Where a point of the world shows, in the same fractions. False if it is behind the camera. */
bool camera_project(const Camera *camera, float aspect, Vec3 point, Vec2 *out);
