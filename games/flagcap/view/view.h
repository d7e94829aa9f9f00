/* What the player is shown. The view is told about every tick, and draws frames between the last two.
 * It writes to neither, has its own random stream, and shows only what the viewer's team can see. */
#pragma once

#include "input/party.h"
#include "load/load.h"
#include "present/frame_time.h"
#include "render/library_steps.h"
#include "render/renderer.h"
#include "round/lesson_card.h"
#include "round/round.h"
#include "sim/sim.h"
#include "ui/trim.h"
#include "view/cup_state.h"
#include "view/ladder_state.h"

/* The keys that are bound on the device in use. Any may be KEY_NONE. */
typedef struct {
    Key spells[SLOT_COUNT], pings[PING_COUNT];
    Key moving[4]; /* a button, a stick or four keys */
    int moving_count;
    Key aiming; /* a stick, or none for the cursor */
    Key cancel, scoreboard, confirm;
    Key sideways[2]; /* to the left and the right */
} Prompts;

/* The people who share the screen, in the order of their viewports. There are none if one person has it. */
typedef struct {
    int actor;
    bool by_bot;
    int device;
    Prompts prompts;
} Companion;
typedef struct {
    int count;
    Companion people[PARTY_MOST];
} Company;

/* From 1, of the one who has this actor; 0 if none has. */
static inline int company_number(const Company *company, int actor) {
    for (int i = 0; i < company->count; i++)
        if (company->people[i].actor == actor) return i + 1;
    return 0;
}

/* Two ticks of a match, and what the shell knows beside them. */
typedef struct {
    const Match *before, *after;
    Camera camera_before, camera_after;
    bool camera_cut; /* it jumped between the two */

    int viewer;     /* the actor to whom it is shown: "you", whose team is "we" */
    bool watching;  /* it is dead, and the camera is with a teammate, */
    int watched;    /* who is this */
    bool all_seen;  /* both teams are shown, whatever the viewer's can see */
    bool bot_shown; /* and so is what the viewer's bot sees and intends */
    bool spectator; /* who has no cursor and is given no prompts */

    const Sitter *sitters; /* for each actor; may be NULL */

    bool under_first_rules; /* an old replay, with no throw and fewer credits */

    bool by_hand;   /* a person has the controls; otherwise the rest of this group is unset */
    Vec2 cursor;    /* in fractions of the picture */
    bool walking;   /* towards a place that was clicked, */
    Vec2 goal;      /* which is this */
    bool ordered;   /* by a click in this tick */
    int hero_focus; /* of those that the dead are offered */

    bool scoreboard_wanted;
    Prompts prompts;
    Company company;
    bool for_all; /* it is shown to the whole company, and to none of them in particular */
    LessonCard lesson;
    PracticeCard practice;
    const CupState *cup;       /* NULL outside the cup */
    const LadderState *ladder; /* likewise */
    const char *verdict;       /* on a finished match's record, or NULL */
    float shake, flashes;
    Quality detail;
} Moment;

static inline int our_team(const Moment *moment) { return actor_team(moment->viewer); }
static inline bool is_ours(const Moment *moment, int actor) { return actor_team(actor) == our_team(moment); }
/* Whether an actor of a match may be shown and heard. */
static inline bool moment_shows(const Moment *moment, const Match *match, int actor) {
    return moment->all_seen || match_sees(match, our_team(moment), actor);
}

/* Where an actor was as the last tick began. Online, that is not known of one who was hidden. */
static inline Vec3 moment_last_place(const Moment *moment, int actor) {
    return (moment_shows(moment, moment->before, actor) ? moment->before : moment->after)
        ->actors[actor]
        .position;
}

/* The actor whom the camera follows. */
static inline int moment_followed(const Moment *moment) {
    return moment->watching ? moment->watched : moment->viewer;
}

typedef struct View View;

/* Adds the steps that load the models, pictures and effects. The other arguments must outlive it. */
View *view_create(Loading loading, const DataPath *data, const Rules *rules, Roster roster,
                  const Lighting *lighting);
/* Another, which has the art and the level that the first has loaded, and must be destroyed before it. */
View *view_create_beside(const View *first);
void view_destroy(View *view);

/* Adds those that build the ground and scenery of a level, which must outlive them. After a failure nothing
 * may be drawn. */
void view_load_level(View *view, const Level *level, Quality detail, Loader *loader);
/* Forgets the last match. */
void view_begin_match(View *view, uint64_t seed);
/* Starts what a tick's events show. */
void view_observe(View *view, const Moment *moment, const Events *events);

void view_draw_world(View *view, const Moment *moment, const FrameTime *time, Scene *scene);
/* Follows view_draw_world(), and draws on the frame that it set up. */
void view_draw_overlay(View *view, const Moment *moment, const FrameTime *time, Canvas *canvas);
/* Where chat should be in play: its home, unless that has had to make way for a foe. */
Rect view_place_chat(View *view, Rect home);
/* Fills the quarter that three viewers leave, with nothing that either team does not know. */
void view_draw_spare(const View *view, const Moment *moment, const FrameTime *time, Canvas *canvas);
