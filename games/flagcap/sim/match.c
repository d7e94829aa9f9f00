#include "sim/match.h"

static const char *const FLAG_STATE_NAMES[] = {"home", "carried", "dropped", NULL};
static const char *const PHASE_NAMES[] = {"regular", "sudden_death", "over", NULL};

static const Field CREDITS[] = {
    FIELD(Credits, captures),      FIELD(Credits, returns), FIELD(Credits, kills),
    FIELD(Credits, carrier_kills), FIELD(Credits, assists), FIELD(Credits, deaths),
    FIELD_ARRAY(Credits, casts),
};
static const FieldTable CREDITS_FIELDS = FIELD_TABLE(Credits, CREDITS);

static const Field ACTOR[] = {
    FIELD(Actor, position),
    FIELD(Actor, velocity),
    FIELD(Actor, yaw),
    FIELD(Actor, fall_m_per_s),
    FIELD(Actor, health),
    FIELD(Actor, respawn_ticks),
    FIELD_NESTED(Actor, clip, CLIP_CLOCK_FIELDS),
    FIELD(Actor, aim),
    FIELD_NAMED(Actor, casting, SPELL_NAMES),
    FIELD_NAMED(Actor, buffered, SPELL_NAMES),
    FIELD(Actor, buffer_ticks),
    FIELD(Actor, follow_through_ticks),
    FIELD_ARRAY(Actor, cooldown_ticks),
    FIELD(Actor, charge),
    FIELD(Actor, dash_step),
    FIELD(Actor, dash_ticks),
    FIELD(Actor, shell_ticks),
    FIELD(Actor, push_step),
    FIELD(Actor, push_ticks),
    FIELD(Actor, shoved_by),
    FIELD(Actor, stun_ticks),
    FIELD(Actor, calm_ticks),
    FIELD(Actor, exposed_ticks),
    FIELD_ARRAY(Actor, assist_ticks),
    FIELD(Actor, last_hit_by),
    FIELD_NESTED(Actor, credits, CREDITS_FIELDS),
};
static const FieldTable ACTOR_FIELDS = FIELD_TABLE(Actor, ACTOR);

static const Field SIGHTING[] = {
    FIELD(Sighting, visible),
    FIELD(Sighting, tick),
    FIELD(Sighting, position),
    FIELD(Sighting, velocity),
    FIELD(Sighting, yaw),
    FIELD(Sighting, health),
    FIELD_NAMED(Sighting, casting, SPELL_NAMES),
    FIELD(Sighting, shelled),
    FIELD(Sighting, stunned),
};
static const FieldTable SIGHTING_FIELDS = FIELD_TABLE(Sighting, SIGHTING);

static const Field FIREBALL[] = {
    FIELD(Fireball, id),           FIELD(Fireball, owner),         FIELD(Fireball, position),
    FIELD(Fireball, direction),    FIELD(Fireball, cruise_height), FIELD(Fireball, slope),
    FIELD(Fireball, range_left_m), FIELD(Fireball, seen_ticks),
};
static const FieldTable FIREBALL_FIELDS = FIELD_TABLE(Fireball, FIREBALL);

static const Field METEOR[] = {
    FIELD(Meteor, id),           FIELD(Meteor, owner),      FIELD(Meteor, position),
    FIELD(Meteor, impact_ticks), FIELD(Meteor, seen_ticks),
};
static const FieldTable METEOR_FIELDS = FIELD_TABLE(Meteor, METEOR);

static const Field FLAG[] = {
    FIELD_NAMED(Flag, state, FLAG_STATE_NAMES),
    FIELD(Flag, position),
    FIELD(Flag, carrier),
    FIELD(Flag, return_ticks),
};
static const FieldTable FLAG_FIELDS = FIELD_TABLE(Flag, FLAG);

static const Field MATCH[] = {
    FIELD(Match, tick),
    FIELD(Match, random),
    FIELD_NAMED(Match, phase, PHASE_NAMES),
    FIELD(Match, winner),
    FIELD_ARRAY(Match, captures),
    FIELD(Match, both_out_ticks),
    FIELD(Match, last_id),
    FIELD(Match, actor_count),
    FIELD_NESTED(Match, actors, ACTOR_FIELDS),
    FIELD_NESTED(Match, sightings, SIGHTING_FIELDS),
    FIELD_NESTED(Match, flags, FLAG_FIELDS),
    FIELD_NESTED(Match, fireballs, FIREBALL_FIELDS),
    FIELD_NESTED(Match, meteors, METEOR_FIELDS),
};
const FieldTable MATCH_FIELDS = FIELD_TABLE(Match, MATCH);

bool match_in_stalemate(const Match *match, const Rules *rules) {
    return match->both_out_ticks > ticks_from_seconds(rules->flag.stalemate_seconds);
}

bool match_hidden_by_shade(const Match *match, const Level *level, int actor) {
    const Actor *it = &match->actors[actor];
    return it->casting == SPELL_NONE && it->exposed_ticks == 0 && !match_carrying(match, actor) &&
           match->phase == PHASE_REGULAR && level_in_shade(level, v3_plan(it->position));
}

float match_seconds_left(const Match *match, const Rules *rules) {
    int end = ticks_from_seconds(rules->match.time_limit_seconds);
    if (match->phase == PHASE_SUDDEN_DEATH || match->tick > end)
        end += ticks_from_seconds(rules->match.sudden_death_seconds);
    return ticks_to_seconds(max_i(end - match->tick, 0));
}

Credits match_team_credits(const Match *match, int team) {
    Credits sum = {0};
    for (int i = team; i < match->actor_count; i += TEAM_COUNT) {
        const Credits *credits = &match->actors[i].credits;
        sum.captures += credits->captures;
        sum.returns += credits->returns;
        sum.kills += credits->kills;
        sum.carrier_kills += credits->carrier_kills;
        sum.assists += credits->assists;
        sum.deaths += credits->deaths;
        for (int spell = 0; spell < SPELL_COUNT; spell++) sum.casts[spell] += credits->casts[spell];
    }
    return sum;
}
