/* The viewers of a session on this machine. This is the path of a tick: from their seats to commands, through
 * the session, and back to their presenters. Viewer N is drawn in the display's viewport N. */
#pragma once

#include "audio/audio.h"
#include "display/display.h"
#include "input/party.h"
#include "present/presenter.h"

/* Set the first five members and leave the rest zero. */
typedef struct {
    const PresenterType *type;
    GameShell *shell;
    Audio *audio; /* may be NULL */
    Seat *seat;   /* of somebody who is alone */
    Party *party; /* or of those who share the screen, unless it is empty */

    Viewer viewers[MAX_VIEWPORTS];
    int count;
    Session *session;
    ViewerRole role;
    int width, height;
    bool hands_off; /* a menu or the like has their controls, while the round goes on */
} Audience;

/* Makes one viewer, or one for each of the party, and lets any others go. They are shown sessions from the
 * next audience_begin() on. */
void audience_seat(Audience *audience, Loader *loader);
void audience_destroy(Audience *audience);
/* Divides a picture of this size among them. */
void audience_lay_out(Audience *audience, int width, int height);

/* Turns them all to a session. Nothing may be stepped or drawn until the steps that this adds have run. */
void audience_begin(Audience *audience, Session *session, ViewerRole role, Loader *loader);
/* Gives them another role in the same session. */
void audience_set_role(Audience *audience, ViewerRole role);
/* Makes passengers of those for whom a bot now plays, and players of those who are back. */
void audience_follow_party(Audience *audience);
/* The session's result, but that it is won if any of them has won. */
RoundResult audience_result(const Audience *audience);
/* The music that the first viewer's presenter asks for. */
Tunes audience_tunes(const Audience *audience);

/* Notes an event in the controls of the seat whose it is. A cursor is then in fractions of that viewer's
 * viewport. False if it is nobody's, or is to be ignored. */
bool audience_note(Audience *audience, const InputEvent *event);
/* Passes it to that seat's presenter. */
void audience_input(Audience *audience, const InputEvent *event);
/* Forgets the presses that no tick has seen. */
void audience_spend_presses(Audience *audience);
/* Takes one of the ticks that session_step() has said are due. */
void audience_tick(Audience *audience);
/* Lets a step of the clock pass. Returns how many ticks it brought. */
int audience_step(Audience *audience, float speed);

/* How many viewports a screen has. Only play and its pause are divided. */
int audience_viewports(const Audience *audience, ScreenId screen);
/* Fills each viewport's scene, draws what lies between the viewports, and then each viewer's HUD at this
 * scale. */
void audience_draw_worlds(Audience *audience, const FrameTime *time, Display *display);
void audience_draw_borders(const Audience *audience, const FrameTime *time, Display *display);
void audience_draw_overlays(const Audience *audience, const FrameTime *time, float scale, Display *display);
