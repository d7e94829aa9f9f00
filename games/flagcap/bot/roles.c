/* Who does what. Each situation has a list of jobs, the most pressing first, and each job goes to
 * whoever is best placed for it. */
#include "bot/mind.h"

/* By whether our flag is out, and whether we carry theirs. A carrier is a capturer, and off the list. */
static const Role JOBS[2][2][MAX_TEAM_SIZE] = {
    {{ROLE_CAPTURER, ROLE_DEFENDER, ROLE_ATTACKER, ROLE_CAPTURER, ROLE_DEFENDER},
     {ROLE_DEFENDER, ROLE_ESCORT, ROLE_DEFENDER, ROLE_ESCORT}},
    {{ROLE_RETRIEVER, ROLE_RETRIEVER, ROLE_CAPTURER, ROLE_RETRIEVER, ROLE_CAPTURER},
     {ROLE_RETRIEVER, ROLE_RETRIEVER, ROLE_ESCORT, ROLE_RETRIEVER}},
};

/* With both flags out, while foes are at our carrier. */
static const Role JOBS_UNDER_SIEGE[MAX_TEAM_SIZE] = {ROLE_RETRIEVER, ROLE_ESCORT, ROLE_RETRIEVER,
                                                     ROLE_RETRIEVER};
static const float SIEGE_M = 20, SIEGE_MEMORY_SECONDS = 5;

/* A bot keeps its role unless another is this much nearer to the job. */
static const float LOYALTY_M = 10;
/* Foes come and go, and people change their minds, without a flag moving. */
static const float REVIEW_SECONDS = 4;

static Vec2 job_place(const TeamView *view, Role role) {
    if (role == ROLE_DEFENDER) return view->home;
    return role == ROLE_RETRIEVER ? view->ours.position : view->theirs.position;
}

/* How badly placed a slot is for a job, as a distance. */
static float handicap_m(const Squad *squad, const TeamView *view, int slot, Role role) {
    const Actor *actor = &view->friends[slot];
    Vec2 from = actor_alive(actor) ? friend_place(view, slot) : v3_plan(view->level->spawns[view->team][0]);
    float wait_m = ticks_to_seconds(actor->respawn_ticks) * view->rules->actor.run_m_per_s;
    return travel_distance_m(view->level, from, job_place(view, role)) + wait_m -
           (squad->bots[slot].role == role ? LOYALTY_M : 0);
}

typedef struct {
    const Role *jobs;
    int count;
    bool filled[MAX_TEAM_SIZE]; /* jobs */
    bool placed[MAX_TEAM_SIZE]; /* slots */
} Sharing;

static void give(Sharing *sharing, Squad *squad, int slot, int job) {
    squad->bots[slot].role = sharing->jobs[job];
    sharing->filled[job] = sharing->placed[slot] = true;
}

/* A person is taken to be doing the job that they are nearest to. They take no orders, so the most
 * pressing job is left to a bot if there is one. */
static void guess_job(Sharing *sharing, Squad *squad, const TeamView *view, int slot) {
    int best = 0;
    for (int job = 1; job < sharing->count; job++) {
        if (sharing->filled[job]) continue;
        if (best == 0 || handicap_m(squad, view, slot, sharing->jobs[job]) <
                             handicap_m(squad, view, slot, sharing->jobs[best]))
            best = job;
    }
    give(sharing, squad, slot, best);
}

static void fill_job(Sharing *sharing, Squad *squad, const TeamView *view, int job) {
    int best = 0;
    float best_m = INFINITY;
    for (int slot = 0; slot < view->team_size; slot++) {
        float cost_m = sharing->placed[slot] ? INFINITY : handicap_m(squad, view, slot, sharing->jobs[job]);
        if (cost_m < best_m) best = slot, best_m = cost_m;
    }
    give(sharing, squad, best, job);
}

static const Role *jobs_now(const TeamView *view) {
    bool ours_out = view->ours.state != FLAG_HOME, carrying = view->theirs.carrier != NOBODY;
    for (int slot = 0; slot < view->team_size && ours_out && carrying; slot++)
        if (slot != view->ours.carrier && foe_known(view, slot, SIEGE_MEMORY_SECONDS) &&
            travel_distance_m(view->level, foe_place(view, slot), view->theirs.position) < SIEGE_M)
            return JOBS_UNDER_SIEGE;
    return JOBS[ours_out][carrying];
}

static int digest(const Squad *squad, const TeamView *view) {
    int sum = ((int)view->ours.state * 4 + (int)view->theirs.state) * (MAX_TEAM_SIZE + 1) +
              view->theirs.carrier + 1;
    for (int slot = 0; slot < view->team_size; slot++)
        sum = sum * 4 + actor_alive(&view->friends[slot]) * 2 + squad->outside[slot];
    return sum;
}

void roles_share(Squad *squad, const TeamView *view) {
    int situation = digest(squad, view), carrier = view->theirs.carrier;
    if (situation == squad->situation && view->tick < squad->share_tick) return;
    squad->situation = situation;
    squad->share_tick = view->tick + ticks_from_seconds(REVIEW_SECONDS);

    Sharing sharing = {jobs_now(view), view->team_size};
    if (carrier != NOBODY) {
        squad->bots[carrier].role = ROLE_CAPTURER;
        sharing.placed[carrier] = true;
        sharing.count--;
    }
    for (int slot = 0; slot < view->team_size; slot++)
        if (squad->outside[slot] && !sharing.placed[slot]) guess_job(&sharing, squad, view, slot);
    for (int job = 0; job < sharing.count; job++)
        if (!sharing.filled[job]) fill_job(&sharing, squad, view, job);
}
