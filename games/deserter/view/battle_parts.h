/* The parts of the battle, and what they share. */
#pragma once

#include "render/impacts.h"
#include "view/battle.h"
#include "view/machine_looks.h"

#define LONG_AGO_SECONDS 100.f
/* Whatever is about to hurt the player has this colour, and nothing else has. */
#define HOSTILE v3(1, 0.16f, 0.46f)
#define SHIELD_CYAN v3(0.15f, 0.85f, 1)
/* And whatever of a boss can be harmed, this one. */
#define GOLD v3(1, 0.78f, 0.25f)
#define WHITE v3(1, 1, 1)
#define UP v3(0, 1, 0)

/* ---- effects.c: particles, flashes of light, and shake ---- */

typedef enum {
    FX_NONE,
    FX_DUST,
    FX_ROCK_HIT,
    FX_SPARKS,
    FX_RICOCHET,
    FX_EXPLOSION,
    FX_SMOKE,
    FX_INFERNO,
    FX_SHOCK,
    FX_POP,
    FX_LAUNCH,
    FX_HULL_HIT,
    FX_SAND_BURST,
    FX_GEYSER,
    FX_SMOKE_TRAIL,
    FX_SHELL_TRAIL,
    FX_SAND_TRAIL,
    FX_WHEEL_DUST,
    FX_BURNING,
    FX_MISSILE_TRAIL,
    FX_TRACK_DUST,
    FX_COUNT
} Fx;

enum { MAX_TRAILS = 96 };

typedef struct {
    ParticleSystem *particles;
    const Effect *all[FX_COUNT];
    Vec3 daylight; /* particles are unlit, so dust and smoke are tinted by this */
    struct {
        uint32_t owner;
        Fx fx;
        EffectId playing;
        bool held;
    } trails[MAX_TRAILS];
    const Effect *weather;
    EffectId weather_playing;
    Impacts impacts;
    float flashes; /* the player's setting, from 0 to 1 */
} Effects;

void effects_load(Effects *effects, Loading loading, uint64_t seed);
void effects_clear(Effects *effects);
/* The description's own `effect` is ignored. */
void effects_play(Effects *effects, Fx fx, EffectDesc desc);
/* One that a stage names. Takes NULL. */
void effects_play_loaded(Effects *effects, const Effect *effect, EffectDesc desc);
/* A wave, and if it is large, an inferno. */
void effects_blast(Effects *effects, const Region *region, Vec3 position, float radius_m);
/* Keeps an endless effect going for this frame. It stops when its owner, a visual's id, no longer holds it.
 */
void effects_hold(Effects *effects, uint32_t owner, Fx fx, EffectDesc desc);
/* Fire, smoke, light, and shake by how near it is to `eye`. A crawler's has size 1. */
void effects_explode(Effects *effects, Vec3 position, Vec3 velocity, float size, Vec3 eye);
void effects_light(Effects *effects, Vec3 position, Vec3 colour, float size, float seconds);
/* Comes after everything that holds an effect. */
void effects_draw(Effects *effects, const Moment *moment, Scene *scene);

/* ---- wreckage.c ---- */

enum { MAX_PIECES = 112, DEBRIS_KINDS = 3 };

typedef struct {
    Visual visual; /* placed about its own middle; with no model, it is gone */
    Vec3 position, velocity, axis;
    float angle, spin;
    float radius_m, age_seconds, smoke_scale;
} Piece;

typedef struct {
    const Model *debris[DEBRIS_KINDS];
    Piece pieces[MAX_PIECES];
    uint32_t thrown;
} Wreckage;

void wreckage_load(Wreckage *wreckage, Loading loading);
/* Takes what was a part of a machine, and throws it from where it was. It may have no model. */
void wreckage_throw(Wreckage *wreckage, Visual *part, Vec3 velocity, bool smoking, Random *random);
/* Throws small scraps every way. */
void wreckage_scatter(Wreckage *wreckage, Vec3 centre, int count, float size, Random *random);
void wreckage_draw(Wreckage *wreckage, Effects *effects, const Moment *moment, Scene *scene);

/* ---- drawing.c: what machines and bosses are drawn with ---- */

typedef enum {
    FLARE_GLOW,
    FLARE_STAR,
    FLARE_STREAK,
    FLARE_BUBBLE,
    FLARE_RING,
    FLARE_BEAM,
    FLARE_SHAFT,
    FLARE_BACKLIGHT,
    FLARE_COUNT
} Flare;

struct Drawing {
    const Moment *moment;
    Scene *scene;
    Effects *effects;
    const Texture *const *flares;

    /* Of the machine or boss that is being drawn. Its figure is kept, to be thrown apart when it dies. */
    const Model *const *models;
    Visual *figure;
    uint32_t first_id;
    float struck; /* 1 when it is hit, and soon 0 again */
    float behind; /* others, in the picture: from 0 towards 1 */
};

void flares_load(const Texture *flares[FLARE_COUNT], Loading loading);
/* Draws a part of the figure, which keeps its `slot` from frame to frame. */
void draw_part(const Drawing *drawing, int slot, Visual visual);
/* `size_m`, or what spans this share of the picture's height at that place, if that is more. */
float at_least(const Drawing *drawing, Vec3 place, float size_m, float share);
/* A picture that faces the eye, in front of whatever lies within half its width of `place`. */
void draw_flare(const Drawing *drawing, Flare flare, Vec3 place, float size, Vec4 colour, float angle);
/* The same, as added light. */
void draw_glow(const Drawing *drawing, Vec3 place, float size, Vec4 colour);
/* A line that is `share` of the picture's height wide, all along. */
void draw_beam(const Drawing *drawing, Vec3 from, Vec3 to, float share, Vec4 colour);
/* How much of a flash is left, from 1 to 0. */
float flash_left(float since_seconds);
/* An up for something that stands on the sand, and a forward at that yaw. */
Mat4 standing_on_sand(const Moment *moment, Vec3 foot, float yaw, float span_m);

/* ---- threats.c: warnings, shells and beams ---- */

enum { MAX_BEAMS = 4 };

typedef struct {
    const Model *shell;
    struct {
        Vec3 from;
        float seconds_left;
        bool slipped;
    } beams[MAX_BEAMS];
    int next_beam;
    Shell stray; /* the last that was dodged, which flies on for its `flight_seconds` */
} Threats;

void threats_observe(Threats *threats, const Event *event);
void threats_draw(Threats *threats, const Drawing *drawing);
/* A ring that closes on a muzzle as its weapon gets ready; for a beam, a laser that finds the vehicle too. */
void draw_warning(const Drawing *drawing, Vec3 muzzle, const Weapon *weapon, bool beam);

/* ---- salvo.c: the player's missiles ---- */

enum { WAKE_KNOTS = 20 };

/* Where a missile has been, the newest first. */
typedef struct {
    int id;
    Vec3 knots[WAKE_KNOTS];
    int count;
    float since_knot_seconds;
} Contrail;

typedef struct {
    Contrail wakes[MAX_MISSILES];
} Salvo;

/* The model may be NULL. */
void salvo_draw(Salvo *salvo, const Model *model, const Drawing *drawing);

/* ---- bodywork.c: the vehicle from outside ---- */

enum { BODY_TURRET, BODY_CUPOLA, BODY_MISSILE, BODY_WHEEL, BODY_LINK, BODY_MODELS };

typedef struct {
    Library *library;
    const DataPath *data;
    Vehicle vehicle;
    const Model *models[BODY_MODELS];            /* each is NULL until it has come */
    Vec3 trunnion, cupola, rails[RACK_SIZE / 2]; /* in the turret's space */
} Bodywork;

void bodywork_load(Bodywork *body, Loading loading, const DataPath *data, Vehicle vehicle);
/* Draws all but the hull and the guns, and gives their places. `muzzle` is in a gun's space. */
Mat4 bodywork_draw(Bodywork *body, const Drawing *drawing, Vec3 muzzle, Vec3 flash, Mat4 guns[MAX_GUNNERS]);

/* ---- ride.c: the player's hull, gun and shots ---- */

typedef struct {
    const Model *gun, *hull;
    Vec3 muzzle; /* in the gun's space */
    Bodywork body;
    Salvo salvo;
    float since_shot_seconds[MAX_GUNNERS], since_landing_seconds, since_hit_seconds, since_deflected_seconds;
    float flash_angle, flash_size;
    const DataPath *data;
} Ride;

void ride_load(Ride *ride, Loading loading, const DataPath *data);
void ride_load_hull(Ride *ride, Loading loading, Vehicle vehicle);
void ride_begin_level(Ride *ride);
void ride_observe(Ride *ride, const Level *level, const Event *event, Random *random);
void ride_draw(Ride *ride, const Drawing *drawing);

/* ---- machines.c ---- */

/* What is remembered of a machine from frame to frame. */
struct Seen {
    int id;
    Visual figure[MACHINE_MODELS];
    float since_hit_seconds, since_blocked_seconds, since_fired_seconds;
};

typedef struct {
    const Model *models[MACHINE_KIND_COUNT][MACHINE_MODELS];
    Seen seen[MAX_MACHINES];
} Machines;

void machines_load(Machines *machines, Loading loading, MachineKind kind);
void machines_observe(Battle *battle, const Level *level, const State *before, const Event *event);
void machines_draw(Machines *machines, Drawing drawing);

/* ---- bosses.c, with scorpion.c, wyrm.c, warden.c and rival.c ---- */

/* A figure starts with each part's weak point, then each part's housing. */
enum { BOSS_MODELS = 6, SLOT_HOUSING = MAX_BOSS_PARTS, SLOT_BODY = 2 * MAX_BOSS_PARTS, BOSS_SLOTS = 64 };

enum { WAKE_POINTS = 20 };

/* Where a pair of wingtips have lately been, the newest first. */
typedef struct {
    Vec3 tips[WAKE_POINTS][2];
    int count;
    float seconds; /* since the newest */
} Wake;

typedef struct {
    const char *models[BOSS_MODELS];
    /* Draws all but the weak points, into slots from SLOT_BODY on. */
    void (*draw)(const Drawing *drawing, const Boss *boss);
    Vec3 light;                                                              /* the colour of its lamps */
    void (*draw_wake)(const Drawing *drawing, const Boss *boss, Wake *wake); /* may be NULL */
} BossLook;

extern const BossLook SCORPION_LOOK, WYRM_LOOK, WARDEN_LOOK, RIVAL_LOOK;

typedef struct {
    const Model *models[BOSS_KIND_COUNT][BOSS_MODELS], *weak_point;
    Visual figure[BOSS_SLOTS];
    float since_hit_seconds[MAX_BOSS_PARTS];
    Wake wake;
    /* While it dies. */
    float dying_seconds_left;
    int blasts;
    Vec3 middle, last_eye;
    Vec3 velocity; /* which whatever breaks off keeps */
} Bosses;

void bosses_load(Bosses *bosses, Loading loading, BossKind kind);
void bosses_begin_level(Bosses *bosses);
void bosses_observe(Battle *battle, const Level *level, const State *before, const Event *event);
void bosses_draw(Battle *battle, Drawing drawing);
/* The warning of a blow that a part is dealing, if it is. */
void draw_blow(const Drawing *drawing, const BossPart *part, Vec3 place);
static inline Mat4 boss_matrix(Stance stance) {
    return mat4_facing(stance.position, stance.forward, stance.up, stance.scale);
}
/* Draws what surrounds a part's weak point, unless the part is destroyed. */
void draw_housing(const Drawing *drawing, const Boss *boss, int part, const Model *model, Vec3 forward,
                  Vec3 up);

/* ---- things.c and portal.c: a stage's things and cues, and the wormhole from outside ---- */

typedef struct {
    const DataPath *data;
    const Effect *effects[MAX_CUES];
    struct SeenThing {
        Visual visual;
        float since_hit_seconds;
    } seen[MAX_THINGS];
    Vec3 bolt;
    float since_bolt_seconds;
} Things;

void things_load(Things *things, Loading loading, const Level *level);
void things_begin_level(Things *things);
void things_observe(Battle *battle, const Level *level, const State *before, const Event *event);
void things_draw(Battle *battle, const Desert *desert, const Drawing *drawing);

typedef struct {
    const Texture *vortex;
    float open[MAX_ROADS]; /* from 0 to 1 */
} Portals;

void portals_draw(Portals *portals, const Drawing *drawing);

/* ---- feedback.c: what each event looks like ---- */

void feedback_observe(Effects *effects, const Level *level, const State *before, const Event *event);

struct Battle {
    Random random;
    const Texture *flares[FLARE_COUNT];
    Effects effects;
    Wreckage wreckage;
    Threats threats;
    Ride ride;
    Machines machines;
    Bosses bosses;
    Things things;
    Portals portals;
};
