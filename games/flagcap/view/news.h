/* What both teams are told in words: one headline at a time, and a feed of kills. */
#pragma once

#include "view/view.h"

enum { FEED_LINES = 5, NEWS_TEXT_SIZE = 64 };
#define HEADLINE_SECONDS 2.8f
#define FEED_SECONDS 6.0f

typedef struct {
    int killer, victim; /* the killer may be NOBODY */
    Spell spell;
    bool carrier;
    float seconds_left;
} Kill;

/* A zeroed one has nothing to say. */
typedef struct {
    char headline[NEWS_TEXT_SIZE], detail[NEWS_TEXT_SIZE];
    int team;   /* whose flag or score the headline is about, or NOBODY */
    int weight; /* a headline gives way at once only to one that is as weighty */
    float seconds_left;
    Kill kills[FEED_LINES]; /* the newest first */
    Spell last_hits[MAX_ACTORS];
} News;

/* Takes note of an event, from the viewer's side. */
void news_report(News *news, const Moment *moment, const Event *event);
void news_age(News *news, float seconds);

/* Whether an actor is the person who plays, and what it is called: "You", if so. */
static inline bool is_you(const Moment *moment, int actor) {
    return actor == moment->viewer && !moment->watching;
}
const char *actor_name(const Moment *moment, int actor);
