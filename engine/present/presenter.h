/* A presenter shows a session to one viewer, in one viewport, and turns that viewer's controls into commands.
 * It keeps their look: the camera and the aim. It never writes to the session, and cannot tell where its
 * ticks come from. */
#pragma once

#include "base/loader.h"
#include "display/free_camera.h"
#include "input/seat.h"
#include "platform/window.h"
#include "present/frame_time.h"
#include "present/soundtrack.h"
#include "render/rehearsal.h"
#include "session/session.h"
#include "ui/canvas.h"

/* Each game defines these. The shell is the part of a game that outlasts its rounds. */
typedef struct Presenter Presenter;
typedef struct GameShell GameShell;

typedef enum {
    VIEWER_PLAYER,    /* commands their player */
    VIEWER_PASSENGER, /* is shown the same, while a bot commands it */
    VIEWER_SPECTATOR, /* has no player, and chooses whom to follow */
    VIEWER_ONLOOKER,  /* likewise, but only on the side of the session's player, and sees no more than they do
                       */
    VIEWER_BACKDROP,  /* is looking at a menu, so the presenter follows whatever is worth seeing */
} ViewerRole;

typedef struct Viewer {
    ViewerRole role;
    int player; /* their own, or the one that the presenter is following */
    Seat *seat;
    float aspect; /* of their viewport, whether or not it is drawn */
    bool hears;   /* one machine has one listener */
    Presenter *presenter;
    /* On a shared screen, viewer N is the party's person N. The first outlives the others, and is served
     * before them, so their presenters may borrow what its own has loaded. */
    int index;
    const struct Viewer *first; /* of them all, in an array */
    Rect area;                  /* their viewport, in fractions of the picture from its top left */
} Viewer;

static inline bool viewer_shares(const Viewer *viewer) {
    return viewer->area.width * viewer->area.height < 1;
}
/* The scale of their HUD's canvas, given the setting. In a part of the picture things are as large as in the
 * whole, so long as that leaves a canvas of 768 by 432. */
float viewer_hud_scale(const Viewer *viewer, float setting);

enum { SPECTATOR_MAX_CHOICES = 2 };

/* Something that a spectator can step through, such as whom to follow. */
typedef struct {
    const char *label;
    ActionInfo action;
    void (*step)(Presenter *presenter);
    const char *(*value)(const Presenter *presenter); /* NULL if this round has no such choice */
} SpectatorChoice;

typedef struct {
    /* Adds the steps that load what every round needs. The viewer outlives it. */
    Presenter *(*create)(GameShell *shell, Viewer *viewer, Loader *loader);
    void (*destroy)(Presenter *presenter); /* may be NULL */
    /* Turns to a session, which lasts until the next, and adds the steps that load its level. */
    void (*begin)(Presenter *presenter, const Session *session, Loader *loader);
    /* Starts showing the state afresh: once that has loaded, after a jump, and in a new role. */
    void (*restart)(Presenter *presenter);

    /* May be NULL. The seat's events in play, as they come: for what must answer within the frame. */
    void (*input)(Presenter *presenter, const InputEvent *event);
    /* Before each tick. Returns the command of a VIEWER_PLAYER, and NULL for the others. */
    const void *(*command)(Presenter *presenter);
    /* After each tick: starts what its events show and sound. */
    void (*observe)(Presenter *presenter);
    MouseMode (*mouse_mode)(const Presenter *presenter);

    void (*draw_world)(Presenter *presenter, const FrameTime *time, Scene *scene);
    /* May be NULL, if that always draws the level. Otherwise, after it, this draws the level as in play, and
     * changes nothing: the shaders are compiled from it. It fills in `later` too, which starts empty. */
    void (*draw_sample)(const Presenter *presenter, Scene *scene, Later *later);
    Repertoire repertoire;
    /* The HUD, or whatever the game shows on this screen. Menus are drawn over it. On a shared screen the
     * first viewer alone draws the briefing and the result, over the whole picture. */
    void (*draw_overlay)(const Presenter *presenter, const FrameTime *time, Canvas *canvas);
    /* Needed only by a Game with a `passage`. Draws its next `seconds`, while the session is half loaded and
     * must not be looked at. */
    void (*draw_passage)(Presenter *presenter, float seconds, Scene *scene, Canvas *canvas);
    /* May be NULL. Fills the quarter that three viewers leave, with what every side may know. */
    void (*draw_spare)(const Presenter *presenter, const FrameTime *time, Canvas *canvas);

    /* May be NULL, for the game's usual music. */
    Tunes (*tunes)(const Presenter *presenter);

    SpectatorChoice choices[SPECTATOR_MAX_CHOICES];
    FreeCameraLimits free_camera;
    /* The height that a free camera stays above. */
    float (*floor_height)(const Presenter *presenter, Vec2 place);
} PresenterType;
