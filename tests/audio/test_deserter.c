/* Deserter as it is heard. */
#include "hearing.h"

#include "bot/autopilot.h"
#include "load/load.h"
#include "present/soundtrack.h"
#include "view/sounds.h"

typedef struct {
    Audio *audio;
    Sounds *sounds;
    Soundtrack *soundtrack;
    Settings settings;
    Rules rules;
    Level level;
    State now;
    Tunes tunes;
} Rig;

static Rig *rig_open(int level, const char *setting) {
    Rig *rig = ARENA_NEW(test_arena(), Rig, 1);
    DataPath *data = sound_data(NULL, "deserter");
    Error error;
    static const Region *region;
    assert_ok(rules_load(data, &rig->rules, &error), error);
    if (!region) assert_ok(region = region_load(test_arena(), data, "dunes", &rig->rules, &error), error);
    const Campaign *campaign = campaign_load(test_arena(), data, &error);
    assert_ok(campaign, error);
    assert_true(level_create(&rig->level,
                             &(LevelDesc){level, .seed = 1, .upgrades = upgrades_standard(level)},
                             &rig->rules, campaign, region));
    state_begin(&rig->now, &rig->level);
    settings_init(&rig->settings, NULL, 0);
    assert_ok(settings_override(&rig->settings, setting, &error), error);
    rig->audio = open_capture(data);
    assert_ok(rig->sounds = sounds_create(test_arena(), rig->audio, &error), error);
    assert_ok(rig->soundtrack = soundtrack_create(test_arena(), rig->audio, &error), error);
    return rig;
}

static void end_frame(Rig *rig, Heard *heard) {
    const State *now = &rig->now;
    Camera camera = {state_eye(now, &rig->level),
                     direction_from_angles(now->gunners[0].aim_yaw, now->gunners[0].aim_pitch)};
    sounds_frame(rig->sounds, &rig->level, now, &(FrameTime){SCREEN_PLAYING, FRAME_SECONDS}, &camera);
    soundtrack_update(rig->soundtrack, &rig->settings, (SoundCue){SCREEN_PLAYING, .tunes = rig->tunes},
                      FRAME_SECONDS);
    hear_frame(rig->audio, heard);
}

static Heard wait_frames(Rig *rig, int frames) {
    Heard heard = {0};
    while (frames-- > 0) end_frame(rig, &heard);
    return heard;
}

/* A late level, played by the best autopilot with its trigger held down. */
static Heard hear_battle(const char *setting, int seconds, int least_kills) {
    Rig *rig = rig_open(12, setting);
    Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
    Heard heard = {0};
    end_frame(rig, &heard);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        Command command = autopilot_command(&pilot, &rig->now, &rig->level);
        command.fire = true;
        State before = rig->now;
        Events events;
        state_step(&rig->now, &rig->level, &command, &events);
        sounds_observe(rig->sounds, &rig->level, &before, &rig->now, &events);
        end_frame(rig, &heard);
    }
    assert_true(rig->now.kills >= least_kills);
    audio_close(rig->audio);
    return heard;
}

TEST(a_battle_is_loud_and_does_not_clip) {
    Heard heard = hear_battle("master_volume=1", 90, 10); /* which takes in the boss */
    CHECK(heard.peak > 0.3f && heard.peak < 1, "the peak is %g", heard.peak);
}

TEST(the_master_volume_setting_silences_a_battle) {
    assert_near(hear_battle("master_volume=0", 3, 0).peak, 0, 0);
}

enum { WORMHOLE_FRAMES = 5 * FRAMES_A_SECOND };

TEST(an_explosion_on_the_left_is_louder_on_the_left) {
    Rig *rig = rig_open(1, "music_volume=0");
    wait_frames(rig, WORMHOLE_FRAMES);
    Vec3 leftwards = v3_cross(v3(0, 1, 0), direction_from_angles(rig->now.gunners[0].aim_yaw, 0));
    Vec3 place = v3_step(state_eye(&rig->now, &rig->level), leftwards, 30);
    sounds_event(rig->sounds, &rig->level, &rig->now,
                 &(Event){EVENT_MACHINE_DESTROYED, place, .machine = MACHINE_CRAWLER});
    Heard heard = wait_frames(rig, 30);
    assert_true(heard.left > 4 * heard.right);
    audio_close(rig->audio);
}

TEST(every_kind_of_warning_is_heard_from_its_side_however_far) {
    Rig *rig = rig_open(1, "music_volume=0");
    Vec3 rightwards = v3_cross(direction_from_angles(rig->now.gunners[0].aim_yaw, 0), v3(0, 1, 0));
    Vec3 place = v3_step(state_eye(&rig->now, &rig->level), rightwards, 140);
    wait_frames(rig, WORMHOLE_FRAMES);
    for (MachineKind kind = MACHINE_NONE; kind < MACHINE_KIND_COUNT; kind++) {
        sounds_event(rig->sounds, &rig->level, &rig->now, &(Event){EVENT_WARNING, place, .machine = kind});
        Heard heard = wait_frames(rig, 100);
        CHECK(heard.right > 1.5 * heard.left, "kind %d: %g on the right, and %g on the left", kind,
              heard.right, heard.left);
    }
    audio_close(rig->audio);
}

static double hear_music(int kills, const char *tune) {
    Rig *rig = rig_open(4, "effects_volume=0");
    rig->now.kills = kills;
    rig->tunes = (Tunes){tune};
    wait_frames(rig, WORMHOLE_FRAMES);
    double energy = wait_frames(rig, 4 * FRAMES_A_SECOND).left;
    audio_close(rig->audio);
    return energy;
}

TEST(the_music_rises_near_the_quota_and_gives_way_to_another_tune) {
    double usual = hear_music(0, NULL), risen = hear_music(60, NULL), boss = hear_music(0, "boss");
    CHECK(risen > 1.2 * usual, "%g near the quota, and %g before", risen, usual);
    CHECK(boss > 0.3 * usual && fabs(boss - usual) > 0.02 * usual, "%g for a boss, and %g usually", boss,
          usual);
    assert_near(hear_music(0, "that_has_gone"), usual, 0.001 * usual);
}

TEST(bullet_time_lowers_the_engine_and_the_wind) {
    int rises[2];
    for (int slowed = 0; slowed < 2; slowed++) {
        Rig *rig = rig_open(1, "music_volume=0");
        rig->now.slowed = slowed;
        wait_frames(rig, WORMHOLE_FRAMES);
        rises[slowed] = wait_frames(rig, 11 * FRAMES_A_SECOND).rises;
        audio_close(rig->audio);
    }
    assert_near((double)rises[1] / rises[0], 0.6, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_battle_is_loud_and_does_not_clip),
        cmocka_unit_test(the_master_volume_setting_silences_a_battle),
        cmocka_unit_test(an_explosion_on_the_left_is_louder_on_the_left),
        cmocka_unit_test(every_kind_of_warning_is_heard_from_its_side_however_far),
        cmocka_unit_test(the_music_rises_near_the_quota_and_gives_way_to_another_tune),
        cmocka_unit_test(bullet_time_lowers_the_engine_and_the_wind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
