/* What is told in words: one headline at a time, a feed of kills, the team's calls, and the viewer's feats.
 */
#pragma once

#include "view/names.h"

enum { FEED_LINES = 3, NEWS_TEXT_SIZE = 128 };
#define HEADLINE_SECONDS 2.8f
#define FEED_SECONDS 6.0f
#define CALL_SECONDS 2.6f
#define FEAT_SECONDS 2.0f

typedef struct {
    int killer, victim; /* the killer may be NOBODY */
    Slot slot;
    AbilityId ability; /* pass both to rules_resolve() */
    bool carrier;
    float seconds_left;
    int killer_hero, victim_hero;
} Kill;

/* What an actor has called out to its team. */
typedef struct {
    char text[NEWS_TEXT_SIZE];
    PingKind ping; /* that it sends or answers, if any */
    float seconds_left;
} Call;

/* A zeroed one has nothing to say. */
typedef struct {
    char headline[NEWS_TEXT_SIZE], detail[NEWS_TEXT_SIZE];
    int team;   /* whose flag or score the headline is about, or NOBODY */
    int weight; /* a headline gives way at once only to one that is as weighty */
    float seconds_left;
    Kill kills[FEED_LINES];     /* the newest first */
    Kill last_hits[MAX_ACTORS]; /* a death in a replay of the first rules names no ability */
    Call calls[MAX_ACTORS];
    bool owes_answer[MAX_ACTORS]; /* to its team's ping */
    struct {
        char text[NEWS_TEXT_SIZE];
        float seconds_left;
    } feat;      /* of the viewer's own */
    int catcher; /* from 1: whose catch has been told, so that the pickup or return that it is need not be */
    int streak;  /* the viewer's kills in this life */
} News;

/* Takes note of an event, from the viewer's side. */
void news_report(News *news, const Moment *moment, const Event *event);
void news_age(News *news, float seconds);
