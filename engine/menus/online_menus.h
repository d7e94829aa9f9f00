/* What the pages of online play work on. */
#pragma once

#include "menus/text_field.h"
#include "net/client.h"
#include "net/game_list.h"
#include "present/presenter.h"

/* What a game adds to them. */
typedef struct {
    int pick_setting;    /* that names the player's pick, such as their hero; unless there is a `pick_page` */
    const Vec4 *colours; /* one for each side, or for each player if all are on `one_side` */
    /* The face of the pick with this name, which a server may offer and this copy lack, in one of those
     * colours. */
    void (*draw_pick)(const Presenter *presenter, Canvas *canvas, const char *name, int colour, Vec2 centre,
                      float size);
    /* Room that the HUD, or the result, leaves for chat on a canvas of this size. */
    Rect (*chat_place)(const Presenter *presenter, ScreenId screen, Vec2 size);
    bool one_side; /* so nothing speaks of teams */
    /* May be NULL. Where people pick afresh for each round that offers a choice, and then say that they are
     * ready. */
    const struct Page *pick_page;
} OnlineLook;

typedef struct {
    /* Whoever shows the pages keeps these up to date. */
    const OnlineLook *look; /* NULL if the game is not played online */
    Client *client;         /* NULL until it hosts or joins, and after it leaves */
    bool hosting;           /* so that to leave ends the game */
    char invitation[INVITATION_SIZE];
    char trouble[sizeof(Error)]; /* why it could not get in, or is no longer in */
    double now;                  /* on the client's clock */
    int first_chat_action;
    GameListDesc list_desc;

    GameList *list; /* NULL unless the player is looking at it */
    TextField address, name, chat;
    bool chatting; /* over play or the result */
    bool to_all;   /* and not to their side */
    int person;    /* the member whose page is open */
} OnlineMenus;

/* Which of the look's colours is somebody's. */
static inline int online_colour(const OnlineLook *look, int side, int player) {
    return look->one_side ? max_i(player, 0) : side;
}
