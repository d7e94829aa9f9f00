/* What the files of the view share. Nothing outside view/ includes this. */
#pragma once

#include "render/impacts.h"
#include "view/advice.h"
#include "view/art.h"
#include "view/beats.h"
#include "view/fog.h"
#include "view/insignia.h"
#include "view/news.h"
#include "view/panels.h"
#include "view/place.h"
#include "view/view.h"

enum { MAX_RIPPLES = 48, MAX_AFTERIMAGES = 32, MAX_FIGURES = MAX_ACTORS + MAX_CONJURED };

/* Damage that the player dealt or took, floating up from where it was done. */
typedef struct {
    Vec3 position;
    int amount;
    float seconds_left;
} DamageNumber;
#define NUMBER_SECONDS 0.9f

/* An actor or a decoy as this frame shows it, and what lingers about it between frames. */
typedef struct {
    bool shown;
    int index;   /* of the actor that it is, or is a copy of */
    int decoy;   /* that copy's id, or 0 */
    Actor actor; /* as it seems to be */
    bool carrying;
    bool hidden;      /* from the other team, as the viewer knows */
    Vec3 feet, focus; /* where its spells gather */
    float yaw, height_m, width_m;
    float flag_way;       /* a flag that it carries flies to the west (-1) or the east (1) */
    float flash;          /* 1 when it has just been hit */
    float lagging_health; /* the bar shows what was just lost */
    DamageNumber number;
    int first_visual, end_visual; /* of the scene's */
    int leaps;                    /* times that it has moved at once, which must leave no streak */
    bool had_spells;              /* some of these may be playing: */
    EffectId gather, shell, rush, boon, carry;
} Figure;

/* Where a figure and its plate are on the canvas. */
typedef struct {
    bool shown;
    Rect body, rect;
    Vec2 shift, goal; /* from its place over the head: now, and where it is gliding to */
} Plate;

/* On the sheet of heroes on offer: a card for each, the keys at its two ends, and the line at its foot. */
enum { OFFER_KEYS = MAX_HEROES, OFFER_FOOTING = OFFER_KEYS + 2, OFFER_PIECES };

/* In the order in which they choose their places. */
typedef enum {
    PANEL_MAP,
    PANEL_SPELLS,
    PANEL_HEROES,
    PANEL_CORNER,
    PANEL_SCORE,
    PANEL_CARD,
    PANEL_RECAP,
    PANEL_FACE,
    PANEL_ABOUT,
    PANEL_NEWS,
    PANEL_STAND_IN,
    PANEL_OFFERS,
    PANEL_KILLS = PANEL_OFFERS + OFFER_PIECES,
    PANEL_TEAMMATES = PANEL_KILLS + FEED_LINES, /* from the foot, and then the pings */
    PANEL_TABLE = PANEL_TEAMMATES + MAX_TEAM_SIZE,
    PANEL_BRIEF_TABLE,
    PANEL_CHAT, /* which the engine draws */
    PANEL_COUNT
} PanelId;

enum { MAX_BODIES = MAX_FIGURES + TEAM_COUNT };
typedef struct {
    Body bodies[MAX_BODIES]; /* the figures, and then the flags */
    Panel panels[PANEL_COUNT];
    Rect chat_home;
} HudLayout;

/* The icon that a conjured thing wears. */
typedef struct {
    AbilityId ability; /* none while the thing is not drawn */
    int owner;
    Vec3 middle;
    Vec2 axes[2]; /* of the ellipse along which it may stand */
    int spot;     /* on that */
    bool shown;
    Rect rect;
} Emblem;

/* What goes with a projectile or a conjured thing while it lasts. */
typedef struct {
    int id, owner;
    bool known; /* the team has seen it */
    EffectId effect, area_effect;
} Escort;

/* What stays in sight for a moment after an event that took no time, such as a beam. */
typedef struct {
    Event event;
    Vec3 from, to;
    float seconds, age_seconds;
    EffectId effect; /* goes with whom, or what, it took hold of */
} Afterimage;

/* A mark that spreads over the ground and fades. */
typedef struct {
    PictureId picture;
    Vec3 from, to;
    float first_size_m, last_size_m, yaw;
    Vec4 colour;
    float seconds, age_seconds; /* it waits while its age is negative */
} Ripple;

struct View {
    Arena arena;
    const DataPath *data;
    const Rules *rules;
    Roster roster;
    const Lighting *lighting;
    Library *library;
    Art art;
    Insignia insignia;
    ParticleSystem *particles;

    const View *first; /* whose level it shows; NULL if it has its own */

    /* These last as long as the level. */
    const Level *level;
    Library *level_library;
    Place *place;
    const Texture *minimap;

    /* These start again with each match. */
    struct {
        /* A decoy that the team is fooled by has its actor's place, and any other comes after the actors. */
        Figure figures[MAX_FIGURES];
        Plate plates[MAX_FIGURES];
        HudLayout layout;
        Emblem emblems[MAX_CONJURED];
        Escort projectiles[MAX_PROJECTILES], conjured[MAX_CONJURED];
        Afterimage afterimages[MAX_AFTERIMAGES];
        int next_afterimage;
        PlaceEffects place_effects;
        float fades[MAX_PROPS]; /* of the scenery */
        Ripple ripples[MAX_RIPPLES];
        int next_ripple;
        Fog fog;
        Impacts impacts;
        News news;
        Wounds wounds;
        Usage usage;
        float hurt;                      /* 1 when the player has just been hit */
        float ready_pulses[SPELL_SLOTS]; /* 1 when a spell has just become ready */
        float score_pulses[TEAM_COUNT];  /* and when a team has just scored */
        float seconds;                   /* of the world, which stops in a pause */
        bool begun, on_podium;
        bool captured; /* in the last tick */
        Camera camera; /* of this frame */
    } now;
};

/* The place in the roster of an ability of the match's rules, and its card. */
static inline int roster_place(const View *view, AbilityId id) {
    return catalogue_find_ability(view->roster.rules, &view->rules->abilities[id]);
}
static inline const AbilityCard *ability_card(const View *view, AbilityId id) {
    return &view->roster.catalogue->abilities[roster_place(view, id)];
}
static inline Vec4 ability_colour(const View *view, AbilityId id) {
    return v4_from(ability_card(view, id)->colour, 1);
}
static inline const AbilityArt *ability_art(const View *view, AbilityId id) {
    return &view->art.abilities[roster_place(view, id)];
}
/* Whether an ability of this actor's is fire that burns blue, and the colour that it then has. */
static inline bool burns_blue(const View *view, AbilityId id, int owner) {
    return ability_card(view, id)->team_fire && actor_team(owner) == 0;
}
static inline Vec4 spell_colour(const View *view, AbilityId id, int owner) {
    const Vec4 colour = ability_colour(view, id);
    return burns_blue(view, id, owner) ? v4(colour.z, colour.y, colour.x, 1) : colour;
}
static inline AbilityId ability_in(const View *view, const Actor *actor, Slot slot) {
    return loadout_ability(view->rules, &actor->loadout, slot);
}

/* One frame of the world, while it is being drawn. */
typedef struct {
    View *view;
    const Moment *moment;
    const Match *before, *match;
    float between, seconds;
    bool marked; /* it is play, so rings, bars and signs are wanted */
    Scene *scene;
} Shot;

/* figures.c: places and draws the actors and decoys that can be seen. */
void figures_draw(const Shot *shot);
/* What a team's models are multiplied by. */
Vec3 livery_tint(const Shot *shot, int team);
/* Whether it is a decoy, and the viewer knows that. */
static inline bool figure_is_known_copy(const Moment *moment, const Figure *figure) {
    return figure->decoy && (moment->all_seen || is_ours(moment, figure->index));
}
/* Whether its decoy is taken for it, and the viewer knows that. */
bool figure_is_veiled(const Shot *shot, const Figure *figure);
/* The way that the player's own would cast. */
float figure_aim_yaw(const Shot *shot, const Figure *figure);

/* flags.c: those that nobody carries, with their marks. */
void flags_draw(const Shot *shot);
void flag_draw_carried(const Shot *shot, const Figure *carrier, Vec3 socket, float scale);
/* The way that a flag in the air has yet to go, and where it will land. */
void flag_mark_flight(const Shot *shot, Flag flag, Vec4 colour);
/* Where a flag is, if the team knows. */
bool flag_known_place(const View *view, const Moment *moment, int team, Vec3 *out);

/* spells.c: spells in the hand, on the body and in the air. */
void spells_draw(const Shot *shot);
/* Starts, moves or stops a lasting effect, so that it plays while it is wanted and there is one. */
void effect_keep(View *view, EffectId *id, bool wanted, EffectDesc desc);
/* Ends an escort's effects if it has something else to go with now. */
void escort_assign(View *view, Escort *escort, int id, int owner);
/* The factor by which an ability is larger than its effects were made for. */
float effect_scale(const View *view, AbilityId id);
static inline bool spell_shown(const Moment *moment, int owner, int seen_ticks) {
    return moment->all_seen || is_ours(moment, owner) || seen_ticks > 0;
}

/* conjured.c: strikes, walls and zones. */
void conjured_draw(const Shot *shot);
/* How many lengths a wall is made of, and the foot of one of them. */
int wall_lengths(const Ability *wall);
Vec3 wall_length_foot(const Level *level, const Ability *wall, Vec3 middle, Vec2 direction, int length);
/* A wall that has ended, sunk by a share of its height. */
void wall_draw_sinking(const Shot *shot, const Event *fade, float sunk);

/* afterimages.c: starts one if the event leaves any, and takes along the effect that it began. */
void afterimages_observe(View *view, const Moment *moment, const Event *event, EffectId effect);
void afterimages_draw(const Shot *shot);

/* cues.c: what each event shows at once. */
void cues_play(View *view, const Moment *moment, const Event *event);

/* Draws on the ground in dashes or, for what is a foe's, in teeth on a line. */
typedef struct {
    Vec4 colour;
    bool toothed;
    bool sparse; /* its arcs are one cord, with few of either: for ground that is only lit or shaded */
} Pen;

/* pen.c: the pen that tells whose something is. */
Pen pen_of(const Moment *moment, int owner, float opacity);
/* Lays a texture, or a picture, flat with its top towards a yaw. */
void mark_texture(const Shot *shot, const Texture *texture, Vec3 position, float size_m, float yaw,
                  Vec4 colour);
void mark_ground(const Shot *shot, PictureId picture, Vec3 position, float size_m, float yaw, Vec4 colour);
/* A hoop, or a tooth that points towards the yaw. It hangs in the air, and nothing hides it. */
void pen_token(const Shot *shot, Pen pen, Vec3 position, float size_m, float yaw);
/* One dash of an edge, or a tooth that points towards the yaw. */
void pen_edge(const Shot *shot, Pen pen, Vec2 point, float yaw);
/* The line starts clear of whoever stands at `from`. */
void pen_line(const Shot *shot, Pen pen, Vec2 from, float yaw, float length_m);
void pen_arrow(const Shot *shot, Pen pen, Vec2 from, float yaw, float length_m);
void pen_arc(const Shot *shot, Pen pen, Vec2 centre, float radius_m, float yaw, float angle);

/* guides.c: where the player's abilities would go, and the wind-ups that others give warning of. */
void guides_draw(const Shot *shot, const Figure *figure);
/* The outline of a cone that is cast towards a yaw. */
void guide_cone(const Shot *shot, Pen pen, const Ability *cone, Vec2 from, float yaw);

/* marks.c: rings under feet, and signs over heads. */
void marks_draw(const Shot *shot);
void mark_ripple(View *view, Ripple ripple);

/* coach.c: the way to what the tutorial asks for. */
void coach_mark(const Shot *shot);
/* yard.c: the practice yard's rings. */
void yard_mark(const Shot *shot);

/* The result screen stays on the field for this long, so that the winning capture is seen. */
#define LAST_MOMENT_SECONDS 1.2f
/* podium.c: the camera for that while, which closes in on the winners' stand. */
Camera podium_last_moment(const View *view, const Moment *moment, float seconds);
/* Lines up a copy of a finished match for its portrait, and returns the camera. The winners fit between the
 * two shares of the picture's height in `gap`. */
Camera podium_stage(const View *view, Match *match, float seconds, float aspect, Vec2 gap);

/* Ids for motion blur. */
typedef enum { BLUR_HERO = 1, BLUR_STAFF, BLUR_FLAG, BLUR_DECOY, BLUR_DECOY_STAFF, BLUR_MISSILE } BlurKind;
static inline uint32_t blur_id(BlurKind kind, int serial) { return (uint32_t)serial << 3 | kind; }
static inline Vec3 raised(Vec3 point, float height_m) { return v3(point.x, point.y + height_m, point.z); }
