/* Flagcap as it is heard. */
#include "hearing.h"

#include "app/soundtrack.h"
#include "bot/table.h"
#include "view/sounds.h"

enum { ENEMY = 1 };

typedef struct {
    Audio *audio;
    Sounds *sounds;
    Rules rules;
    Level level;
    Table table;
    Match before;
} Session;

static Session *session_open(uint64_t seed) {
    Session *session = ARENA_NEW(test_arena(), Session, 1);
    DataPath *data = sound_data(NULL, "flagcap");
    Error error;
    assert_ok(load_rules(data, &session->rules, &error), error);
    assert_ok(load_level(data, DEFAULT_MAP, DEFAULT_LIGHT_DIRECTION, &session->level, &error), error);
    table_start(&session->table, &(TableDesc){&session->level, &session->rules, MAX_TEAM_SIZE, seed,
                                              SKILL_EXPERT, SKILL_EXPERT, SKILL_EXPERT});
    session->before = session->table.match;
    session->audio = open_capture(data);
    session->sounds = sounds_create(test_arena(), session->audio, &session->level, &session->rules, &error);
    assert_ok(session->sounds, error);
    return session;
}

static void observe(Session *session) {
    Moment moment = {&session->before, &session->table.match, .camera_after.forward = v3(0, -0.8f, -0.6f)};
    sounds_observe(session->sounds, &moment, &session->table.events);
}

static Heard hear_event(Session *session, Event event) {
    session->table.events.count = 1;
    session->table.events.list[0] = event;
    observe(session);
    return hear(session->audio, FULL_MIX, 3, NULL, NULL);
}

static void check_five_a_side(uint64_t seed) {
    Session *session = session_open(seed);
    Settings *settings = ARENA_NEW(test_arena(), Settings, 1);
    settings_init(settings, NULL, 0);
    Error error;
    Soundtrack *soundtrack = soundtrack_create(test_arena(), session->audio, &error);
    assert_ok(soundtrack, error);
    Heard heard = {0};
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        session->before = session->table.match;
        table_step(&session->table);
        observe(session);
        soundtrack_update(soundtrack, settings, SCREEN_PLAYING, RESULT_RUNNING, FRAME_SECONDS);
        hear_frame(session->audio, &heard);
    }
    TableReport report = table_report(&session->table);
    assert_true(report.kills[0] + report.kills[1] >= 5);
    CHECK(heard.peak > 0.3f && heard.peak < 1, "the peak is %g", heard.peak);
    audio_close(session->audio);
}

TEST(five_a_side_is_loud_and_does_not_clip) {
    for (uint64_t seed = 2; seed <= 3; seed++) check_five_a_side(seed);
}

TEST(an_enemy_is_heard_from_its_side_and_only_while_it_is_seen) {
    Session *session = session_open(1);
    Match *match = &session->table.match;
    Event cast = {EVENT_CAST, ENEMY,      NOBODY,
                  1,          SPELL_WAVE, .position = v3_add(match->actors[PLAYER].position, v3(-8, 0, 0))};
    match->sightings[ENEMY].visible = false;
    assert_near(hear_event(session, cast).peak, 0, 0);
    match->sightings[ENEMY].visible = true;
    Heard heard = hear_event(session, cast);
    assert_true(heard.peak > 0.05f && heard.left > 2 * heard.right);
    audio_close(session->audio);
}

TEST(news_of_a_flag_is_heard_from_anywhere_and_differs_by_team) {
    static const EventKind NEWS[] = {EVENT_PICKUP, EVENT_DROP, EVENT_RETURN, EVENT_CAPTURE};
    Session *session = session_open(1);
    for (int i = 0; i < COUNT_OF(NEWS); i++) {
        Heard ours = hear_event(session, (Event){NEWS[i], ENEMY, .team = 0, .position = v3(500, 0, 0)});
        Heard theirs = hear_event(session, (Event){NEWS[i], ENEMY, .team = 1, .position = v3(500, 0, 0)});
        assert_true(ours.peak > 0.05f && theirs.peak > 0.05f);
        assert_true(abs(ours.rises - theirs.rises) > 10);
    }
    audio_close(session->audio);
}

static bool step_is_heard(Session *session, int actor, float from_seconds, float to_seconds) {
    session->before.actors[actor].clip = (ClipClock){CLIP_RUN, from_seconds};
    session->table.match.actors[actor].clip = (ClipClock){CLIP_RUN, to_seconds};
    observe(session);
    session->before = session->table.match;
    return hear(session->audio, FULL_MIX, 0.5f, NULL, NULL).peak > 0;
}

TEST(feet_fall_on_the_run_clips_tags) {
    Session *session = session_open(1);
    const ClipInfo *run = &session->rules.clips[CLIP_RUN];
    float left = run->tags[clip_find_tag(run, "step_left")].seconds;
    float right = run->tags[clip_find_tag(run, "step_right")].seconds;
    assert_true(step_is_heard(session, PLAYER, right - 0.01f, right));
    assert_false(step_is_heard(session, PLAYER, right, right + 0.01f));
    assert_true(step_is_heard(session, PLAYER, run->seconds - 0.01f, left));
    assert_false(step_is_heard(session, ENEMY, right - 0.01f, right));
    audio_close(session->audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_a_side_is_loud_and_does_not_clip),
        cmocka_unit_test(an_enemy_is_heard_from_its_side_and_only_while_it_is_seen),
        cmocka_unit_test(news_of_a_flag_is_heard_from_anywhere_and_differs_by_team),
        cmocka_unit_test(feet_fall_on_the_run_clips_tags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
