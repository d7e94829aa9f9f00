#include "view/internal.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

enum { WEIGHT_FLAG, WEIGHT_MATCH };
/* A weighty headline keeps lighter ones away for this long. */
static const float HOLD_SECONDS = 1.5f;

/* Each has a wording for our flag, and one for theirs. `deed` follows the actor's name. */
static const struct {
    const char *headlines[TEAM_COUNT], *deed;
    int weight;
} FLAG_NEWS[EVENT_KIND_COUNT] = {
    [EVENT_PICKUP] = {{"Our flag is taken!", "We have their flag!"}, "took it"},
    [EVENT_DROP] = {{"Our flag is dropped", "Their flag is dropped"}, "lost it"},
    [EVENT_RETURN] = {{"Our flag is home", "Their flag is home"}, "returned it"},
    [EVENT_CAPTURE] = {{"They score", "We score!"}, "captured the flag", WEIGHT_MATCH},
};

const char *actor_name(const Moment *moment, int actor) {
    return is_you(moment, actor) ? "You" : ACTOR_NAMES[actor];
}

static void announce(News *news, int weight, int team, const char *headline, const char *detail) {
    if (weight < news->weight && news->seconds_left > HEADLINE_SECONDS - HOLD_SECONDS) return;
    text_copy(news->headline, sizeof news->headline, headline);
    text_copy(news->detail, sizeof news->detail, detail);
    news->team = team;
    news->weight = weight;
    news->seconds_left = HEADLINE_SECONDS;
}

static void report_flag(News *news, const Moment *moment, const Event *event) {
    char detail[NEWS_TEXT_SIZE] = "";
    if (event->actor != NOBODY)
        snprintf(detail, sizeof detail, "%s %s", actor_name(moment, event->actor),
                 FLAG_NEWS[event->kind].deed);
    bool mine = event->kind == EVENT_PICKUP && is_you(moment, event->actor);
    announce(news, FLAG_NEWS[event->kind].weight,
             event->kind == EVENT_CAPTURE ? other_team(event->team) : event->team,
             mine ? "You have their flag!"
                  : FLAG_NEWS[event->kind].headlines[event->team != our_team(moment)],
             mine ? "Bring it to ours" : detail);
}

void news_report(News *news, const Moment *moment, const Event *event) {
    if (FLAG_NEWS[event->kind].deed) report_flag(news, moment, event);
    if (event->kind == EVENT_HIT) news->last_hits[event->actor] = event->spell;
    if (event->kind == EVENT_STALEMATE)
        announce(news, WEIGHT_MATCH, NOBODY, "Stalemate", "Both carriers are revealed, and burn");
    if (event->kind == EVENT_SUDDEN_DEATH)
        announce(news, WEIGHT_MATCH, NOBODY, "Sudden death", "The next capture wins");
    if (event->kind != EVENT_DEATH) return;
    memmove(news->kills + 1, news->kills, sizeof news->kills - sizeof *news->kills);
    news->kills[0] = (Kill){event->other, event->actor,
                            event->other == NOBODY ? SPELL_NONE : news->last_hits[event->actor],
                            match_carrying(moment->before, event->actor), FEED_SECONDS};
}

void news_age(News *news, float seconds) {
    news->seconds_left = approach(news->seconds_left, 0, seconds);
    for (int i = 0; i < FEED_LINES; i++)
        news->kills[i].seconds_left = approach(news->kills[i].seconds_left, 0, seconds);
}
