#include "shell/logbook.h"

#include "shell/career.h"
#include "sim/way.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_TAG = 20, MOST_TENTHS = 36000 };
_Static_assert(MOST_LEGS *MAX_GATES * 2 <= RECORD_TRAIL_MAX &&
                   1 + 2 * MAX_GATES + MAX_THING_KINDS <= RECORD_TRAIL_MAX,
               "a run's gates, and a leg, each fit in a record");

typedef struct {
    char text[LONGEST_TAG + 1];
} Tag;

/* A modder's name may be too long for a record's, or have marks that it cannot hold. */
static Tag tag_of(const char *name) {
    Tag key;
    bool plain = name[0] && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-")] == '\0';
    if (!plain || !text_copy(key.text, sizeof key.text, name))
        snprintf(key.text, sizeof key.text, "x%016" PRIx64, progress_hash(name));
    return key;
}

/* ---- The run in hand ---- */

static const char *const GROUPS[] = {"run", "pair_run", "hosted_run", "joined_run"};

static void put(Progress *progress, const char *group, const char *key, int64_t value) {
    progress_set(progress, record_name("%s.%s", group, key).text, value);
}

static int get(const Progress *progress, const char *group, const char *key, int least, int most) {
    return progress_get_within(progress, record_name("%s.%s", group, key).text, max_i(least, 0), least, most);
}

static int write_gates(const Passing *gates, int *trail) {
    for (int i = 0; i < MAX_GATES; i++) {
        *trail++ = gates[i].score;
        *trail++ = gates[i].tenths;
    }
    return 2 * MAX_GATES;
}

static void read_gates(const Record *record, int from, Passing *gates) {
    for (int i = 0; i < MAX_GATES && from + 1 < record->trail_count; i++, from += 2)
        gates[i] = (Passing){clamp_i(record->trail[from], 0, MOST_SCORE),
                             clamp_i(record->trail[from + 1], 0, MOST_TENTHS)};
}

/* A leg's record is its forks, and then its gates and the set pieces that were set off. */
static void keep_leg(Progress *progress, const char *group, int index, const Leg *leg) {
    int trail[RECORD_TRAIL_MAX], count = write_gates(leg->gates, trail);
    for (int kind = 0; kind < MAX_THING_KINDS; kind++)
        if (leg->set_pieces[kind]) trail[count++] = kind;
    progress_set_word(progress, record_name("%s.stage.%d", group, index + 1).text, tag_of(leg->stage).text);
    progress_set_with_trail(progress, record_name("%s.leg.%d", group, index + 1).text, leg->turns, trail,
                            count);
}

static void read_leg(const Progress *progress, const char *group, int index, const Roadmap *map, Leg *leg) {
    const char *key = progress_word(progress, record_name("%s.stage.%d", group, index + 1).text);
    const Record *record = progress_find(progress, record_name("%s.leg.%d", group, index + 1).text);
    for (int i = 0; key && i < map->count; i++)
        if (text_same(tag_of(map->stages[i]->name).text, key))
            text_copy(leg->stage, sizeof leg->stage, map->stages[i]->name);
    if (!record) return;
    leg->turns = (int)(record->value & ((1 << MAX_ROADS) - 1));
    read_gates(record, 0, leg->gates);
    for (int i = 2 * MAX_GATES; i < record->trail_count; i++)
        leg->set_pieces[clamp_i(record->trail[i], 0, MAX_THING_KINDS - 1)] = true;
}

void logbook_keep_run(Progress *progress, RunSlot slot, const Attempt *attempt) {
    const Run *run = &attempt->run;
    const LevelDesc *from = &run->from;
    const char *group = GROUPS[slot];
    bool over = run_is_fresh(run) || run->finished;
    if (over && logbook_run_place(progress, slot) == 0) return;
    put(progress, group, "place", over ? 0 : from->number);
    progress_revise(progress, group);
    if (over) return;
    put(progress, group, "gate", from->gate);
    put(progress, group, "turns", from->turns);
    put(progress, group, "score", from->score);
    put(progress, group, "clock_ms", (int)floorf(from->seconds * 1000));
    put(progress, group, "forfeit_ms", (int)ceilf(run->forfeit_seconds * 1000));
    put(progress, group, "continues", run->continues);
    put(progress, group, "lost", run_would_continue(run));
    put(progress, group, "seed", (int64_t)from->seed);
    put(progress, group, "unlimited", from->endless_bullet_time);
    put(progress, group, "modded", attempt->modded);
    put(progress, group, "slowed", attempt->slowed);
    put(progress, group, "helped", attempt->helped);
    put(progress, group, "barred", attempt->barred);
    progress_set_word(progress, record_name("%s.difficulty", group).text, DIFFICULTY_NAMES[from->difficulty]);
    for (int i = 0; i < min_i(from->number - 1, MAX_UPGRADES); i++)
        progress_set_word(progress, record_name("%s.pick.%d", group, i + 1).text,
                          UPGRADE_NAMES[from->upgrades.picks[i]]);
    for (int i = 0; i < from->number; i++) keep_leg(progress, group, i, &run->legs[i]);
}

int logbook_run_place(const Progress *progress, RunSlot slot) {
    return get(progress, GROUPS[slot], "place", 0, MOST_LEGS);
}

static int read_choice(const Progress *progress, RecordName name, const char *const *choices) {
    const char *word = progress_word(progress, name.text);
    return word ? max_i(text_find(choices, word), 0) : 0;
}

bool logbook_run(const Progress *progress, const Roadmap *map, RunSlot slot, Attempt *out) {
    const char *group = GROUPS[slot];
    const int most_ms = MOST_TENTHS * 100, place = logbook_run_place(progress, slot);
    if (place == 0) return false;
    *out =
        (Attempt){{.from = {.number = place,
                            .endless_bullet_time = get(progress, group, "unlimited", 0, 1),
                            .seed = (uint64_t)progress_get(progress, record_name("%s.seed", group).text, 0),
                            .difficulty = (Difficulty)read_choice(
                                progress, record_name("%s.difficulty", group), DIFFICULTY_NAMES),
                            .gunners = slot == SLOT_ALONE ? 0 : MAX_GUNNERS,
                            .gate = get(progress, group, "gate", 0, MAX_GATES),
                            .turns = get(progress, group, "turns", 0, (1 << MAX_ROADS) - 1),
                            .score = get(progress, group, "score", 0, MOST_SCORE),
                            .seconds = (float)get(progress, group, "clock_ms", -most_ms, most_ms) / 1000},
                   .forfeit_seconds = (float)get(progress, group, "forfeit_ms", 0, most_ms) / 1000,
                   .continues = get(progress, group, "continues", 0, MOST_SCORE),
                   .lost = get(progress, group, "lost", 0, 1)},
                  get(progress, group, "modded", 0, 1),
                  get(progress, group, "slowed", 0, 1),
                  get(progress, group, "helped", 0, 1),
                  get(progress, group, "barred", 0, 1)};
    LevelDesc *from = &out->run.from;
    for (int i = 0; i < min_i(place - 1, MAX_UPGRADES); i++)
        upgrades_add(&from->upgrades,
                     (Upgrade)read_choice(progress, record_name("%s.pick.%d", group, i + 1), UPGRADE_NAMES));
    for (int i = 0; i < place; i++) read_leg(progress, group, i, map, &out->run.legs[i]);
    text_copy(from->stage, sizeof from->stage, out->run.legs[place - 1].stage);
    int index = roadmap_find(map, from->stage);
    return index >= 0 && (from->gate == 0 || plan_gate_road(&(Plan){from->turns}, &map->stages[index]->course,
                                                            from->gate - 1) >= 0);
}

/* ---- What has been found ---- */

static RecordName find_name(const char *sort, const char *stage, const char *name) {
    return record_name("%s.%s.%s", sort, tag_of(stage).text, tag_of(name).text);
}

void logbook_note(Progress *progress, const Leg *leg, const State *state, const Level *level) {
    const Course *course = level->course;
    const Plan *plan = &state->journey.plan;
    progress_raise(progress, record_name("stage.%s", tag_of(leg->stage).text).text,
                   1 + (state->outcome == OUTCOME_WON), NULL, 0);
    for (int index = 0, gates = 0; index >= 0; index = plan_next_road(plan, course, index)) {
        const Road *road = &course->roads[index];
        bool met = road->gate.boss != BOSS_NONE &&
                   (gates < plan->open || (gates == plan->open && state->boss.kind == road->gate.boss));
        if (met) progress_raise(progress, find_name("boss", leg->stage, road->name).text, 1, NULL, 0);
        if (plan_start_m(plan, course, index) <= state->distance_m)
            progress_raise(progress, find_name("road", leg->stage, road->name).text, 1, NULL, 0);
        gates += road->gate.quota > 0;
    }
    for (int kind = 0; kind < course->kind_count; kind++)
        if (leg->set_pieces[kind])
            progress_raise(progress, find_name("piece", leg->stage, course->kinds[kind].name).text, 1, NULL,
                           0);
}

StageCard logbook_card(const Progress *progress, const Stage *stage) {
    const Course *course = &stage->course;
    int64_t got = progress_get(progress, record_name("stage.%s", tag_of(stage->name).text).text, 0);
    StageCard card = {&stage->story, course, .reached = got >= 1, .finished = got >= 2};
    for (int i = 0; i < course->road_count; i++) {
        const Road *road = &course->roads[i];
        card.roads[i] = progress_get(progress, find_name("road", stage->name, road->name).text, 0) > 0;
        card.bosses[i] = road->gate.boss != BOSS_NONE &&
                         progress_get(progress, find_name("boss", stage->name, road->name).text, 0) > 0;
    }
    for (int i = 0; i < course->kind_count; i++)
        card.set_pieces[i] =
            course->kinds[i].title[0] &&
            progress_get(progress, find_name("piece", stage->name, course->kinds[i].name).text, 0) > 0;
    return card;
}

/* ---- Records ---- */

static RecordName best_name(const LevelDesc *desc, bool whole) {
    const char *difficulty = DIFFICULTY_NAMES[desc->difficulty];
    return whole ? record_name("getaway.%s%s", difficulty, career_suffix(desc))
                 : record_name("practice.%s.%s%s", tag_of(desc->stage).text, difficulty, career_suffix(desc));
}

BestRun logbook_best(const Progress *progress, const LevelDesc *desc, bool whole) {
    const RecordName name = best_name(desc, whole);
    const Record *record = progress_find(progress, name.text);
    BestRun best = {progress_get_within(progress, name.text, 0, 0, MOST_SCORE)};
    for (int leg = 0; record && leg < MOST_LEGS; leg++)
        read_gates(record, leg * 2 * MAX_GATES, best.gates[leg]);
    return best;
}

bool logbook_keep_best(Progress *progress, const Run *run, int score, bool whole) {
    int trail[RECORD_TRAIL_MAX], count = 0;
    for (int leg = 0; leg < run->from.number; leg++)
        count += write_gates(run->legs[leg].gates, trail + count);
    return score > 0 && progress_raise(progress, best_name(&run->from, whole).text, score, trail, count);
}

static RecordName rank_name(const LevelDesc *desc) {
    return record_name("rank.%s%s", DIFFICULTY_NAMES[desc->difficulty], career_suffix(desc));
}

Rank logbook_rank(const Progress *progress, const LevelDesc *desc) {
    return (Rank)progress_get_within(progress, rank_name(desc).text, RANK_NONE, RANK_NONE, RANK_S);
}

void logbook_keep_rank(Progress *progress, const LevelDesc *desc, Rank rank) {
    progress_raise(progress, rank_name(desc).text, rank, NULL, 0);
}
