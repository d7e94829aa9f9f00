/* The campaign's file, whole levels as the autopilot plays them, and a small sample of the balance tool's
 * figures. */
#include "desert.h"

#include "balance/trials.h"
#include "support/program.h"

#include <string.h>

#define LEVEL "[level]\nname = Mine\nregion = dunes\n"
#define RESERVES "reserves = 5: 1 crawler ahead\n"

static Atlas *shipped_atlas(void) {
    static Atlas atlas;
    static DataPath data;
    Error error;
    if (atlas.campaign) return &atlas;
    data = desert_data(NULL);
    assert_ok(atlas_open(&atlas, test_arena(), &data, &error), error);
    return &atlas;
}

static LevelDesc standard(int number, Vehicle vehicle) {
    return (LevelDesc){number, vehicle, .seed = 2000000, .difficulty = DIFFICULTY_NORMAL,
                       .upgrades = upgrades_standard(number)};
}

static Play *play_level(LevelDesc desc) {
    Play *play = ARENA_NEW(test_arena(), Play, 1);
    Error error;
    assert_ok(atlas_level(shipped_atlas(), &desc, &play->level, &error), error);
    play->rules = shipped_atlas()->rules;
    state_begin(&play->state, &play->level);
    return play;
}

static const Campaign *load_campaign(const char *text, Error *error) {
    scratch_text("mod/campaign.txt", text);
    DataPath data = desert_data(scratch_path("mod"));
    return campaign_load(test_arena(), &data, error);
}

TEST(a_campaign_holds_what_its_file_says) {
    Error error;
    const Campaign *campaign =
        load_campaign("seed = 7\n" LEVEL "medals = 10 20\npace = 2 1\nhint = Look out, it's here!\n"
                      "Ambush = 6: 2 Mortars left, 1 sniper afar | 5 skimmers behind\n" RESERVES,
                      &error);
    assert_ok(campaign, error);
    const Story *tank = &campaign->stories[0][VEHICLE_GROUND], *aircraft = &campaign->stories[0][VEHICLE_AIR];
    assert_int_equal(campaign->seed, 7);
    assert_int_equal(tank->gold, 20);
    assert_string_equal(tank->hints[tank->encounters[0].hint - 1].text, "Look out, it's here!");
    assert_memory_equal(&tank->encounters[0],
                        (&(Encounter){ACT_AMBUSH, 3, MACHINE_MORTAR, BOSS_NONE, 2, FROM_LEFT, 1}),
                        sizeof(Encounter));
    assert_memory_equal(&tank->encounters[1],
                        (&(Encounter){ACT_AMBUSH, 0, MACHINE_SNIPER, BOSS_NONE, 1, FROM_AFAR}),
                        sizeof(Encounter));
    assert_memory_equal(&aircraft->encounters[0],
                        (&(Encounter){ACT_AMBUSH, 6, MACHINE_SKIMMER, BOSS_NONE, 5, FROM_BEHIND, 1}),
                        sizeof(Encounter));
    assert_int_equal(campaign_model(campaign, 500), 1);
}

TEST(a_mistake_in_a_campaign_names_its_line) {
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } MISTAKES[] = {
        {"sede = 1\n", 1, "did you mean 'seed'"},
        {"seed = x\n", 1, "whole number"},
        {"[levle]\n", 1, "[level]"},
        {"endless = 2\n" LEVEL RESERVES, 1, "from 1 to 1"},
        {"[level]\nname = Mine\n" RESERVES, 1, "a name and a region"},
        {LEVEL "ambush = 1: 1 crawler left\n", 1, "needs reserves"},
        {LEVEL "reserves = 0: 1 crawler left\n", 1, "add up to"},
        {LEVEL "ambsh = 1: 1 crawler left\n", 4, "did you mean 'ambush'"},
        {LEVEL "ambush = 1 crawler left\n", 4, "a colon"},
        {LEVEL "ambush = -1: 1 crawler left\n", 4, "a wait of 0"},
        {LEVEL "ambush = 1:\n", 4, "COUNT KIND WHERE"},
        {LEVEL "ambush = 1: 1 crawler left right\n", 4, "COUNT KIND WHERE"},
        {LEVEL "ambush = 1: 1 crawler left | 2 motars left\n", 4, "did you mean 'mortar'"},
        {LEVEL "ambush = 1: 1 crawler lfet\n", 4, "did you mean 'left'"},
        {LEVEL "ambush = 1: 99 crawlers left\n", 4, "from 1 to 20"},
        {LEVEL "ambush = 1: 4 skimmers left\n", 4, "formations of 5"},
        {LEVEL "ambush = 1: wyrm\n", 4, "in its set_piece"},
        {LEVEL "set_piece = 1: wyrm, warden\n", 4, "at most one boss"},
        {LEVEL RESERVES "ambush = 1: 1 crawler left\n", 5, "must come before reserves"},
        {LEVEL "medals = 9 8\n", 4, "silver"},
        {LEVEL "pace = 0 1\n", 4, "from 0.1 to 10"},
        {LEVEL "title = A title that is much too long to be kept\n", 4, "longer than 31"},
    };
    Error error;
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        CHECK(!load_campaign(MISTAKES[i].text, &error), "this was taken: %s", MISTAKES[i].text);
        assert_contains(error.message, arena_format(test_arena(), "campaign.txt:%d: ", MISTAKES[i].line));
        assert_contains(error.message, MISTAKES[i].cause);
    }
    assert_null(load_campaign("", &error));
    assert_contains(error.message, "no [level]");
}

TEST(twelve_levels_in_three_regions_each_have_every_act_and_every_fourth_a_new_boss) {
    static const char *const REGIONS[] = {"dunes", "canyon", "wrecks"};
    static Level level;
    const Atlas *atlas = shipped_atlas();
    for (int number = 1; number <= 36; number++) {
        LevelDesc desc = standard(number, number % 2);
        level_outline(&level, &desc, &atlas->rules, atlas->campaign);
        unsigned acts = 0;
        for (int i = 0; i < level.story.encounter_count; i++) acts |= 1U << level.story.encounters[i].act;
        assert_int_equal(acts, (1U << ACT_COUNT) - 1);
        assert_int_equal(level.endless, number > 12);
        assert_string_equal(level.story.region, REGIONS[(number - 1) / 4 % 3]);
        assert_int_equal(level.boss, number % 4 ? BOSS_NONE : BOSS_SCORPION + (number - 1) / 4 % 3);
    }
}

typedef struct {
    int warned_at[2 * MAX_MACHINES]; /* by the clock: the machines, then the parts */
    int points, parts, attacks;
    bool boss_fell;
} Watch;

static void watch_event(Watch *watch, const Play *play, const Event *event) {
    const Boss *boss = &play->state.boss;
    int *warned_at = &watch->warned_at[event->index + (event->machine == MACHINE_NONE ? MAX_MACHINES : 0)];
    watch->points += event->points;
    watch->parts += event->kind == EVENT_PART_DESTROYED;
    watch->boss_fell |= event->kind == EVENT_BOSS_DESTROYED;
    if (event->kind == EVENT_WARNING) *warned_at = play->state.clock;
    if (event->kind == EVENT_SHELL_FIRED || event->kind == EVENT_BEAM_FIRED) {
        float seconds = (float)(play->state.clock - *warned_at) / CLOCK_A_SECOND;
        CHECK(*warned_at > 0 && seconds > 0.75f && seconds < 2.5f, "a warning of %g s", seconds);
        watch->attacks++;
    }
    if (event->kind == EVENT_HIT_WEAK_POINT) {
        assert_true(boss->parts[event->index].open_seconds > 0 || boss->parts[event->index].armour == 0);
        assert_true(*warned_at > 0 && BOSS_INFO[boss->kind].parts[event->index].round <= boss->round);
    }
}

TEST(a_boss_level_ends_with_its_boss_every_attack_is_announced_and_every_point_has_its_event) {
    for (int number = 4; number <= 16; number += 4) {
        Play *play = play_level(standard(number, number / 4 % 2));
        check_limits(&LEVEL_FIELDS, &play->level);
        check_limits(&RULES_FIELDS, &play->rules);
        Autopilot pilot;
        Watch watch = {0};
        while (play->state.outcome == OUTCOME_RUNNING) {
            assert_false(watch.boss_fell);
            /* A new autopilot picks up from wherever the last left off. */
            if (play->state.ticks % 600 == 0) pilot = autopilot_create(SKILL_EXPERT, 1);
            play_ticks(play, autopilot_command(&pilot, &play->state, &play->level), 1);
            for (int i = 0; i < play->events.count; i++) watch_event(&watch, play, &play->events.items[i]);
            assert_true(events_are_sound(&play->events));
            if (play->state.ticks % 10 != 0) continue;
            check_limits(&STATE_FIELDS, &play->state);
            for (int i = 0; i < play->events.count; i++) check_limits(&EVENT_FIELDS, &play->events.items[i]);
        }
        CHECK(play->state.outcome == OUTCOME_WON && watch.boss_fell && watch.attacks > 5, "level %d", number);
        assert_int_equal(watch.parts, BOSS_INFO[play->level.boss].part_count);
        assert_int_equal(play->state.kills, play->level.quota);
        assert_int_equal(watch.points, play->state.score);
    }
}

TEST(the_last_level_of_all_stays_within_the_tables_limits) {
    Play *play = play_level(standard(LAST_LEVEL, VEHICLE_AIR));
    check_limits(&LEVEL_FIELDS, &play->level);
    for (int i = 0; i < 20; i++) {
        play_ticks(play, (Command){.fire = true}, 30);
        check_limits(&STATE_FIELDS, &play->state);
    }
}

TEST(the_autopilot_knows_only_of_its_cone_and_the_radar) {
    Play *play = firing_range(shipped_rules(), empty_region());
    float radar_m = play->rules.radar_m;
    const struct {
        float ahead_m;
        bool known;
    } CASES[] = {{-radar_m + 5, true}, {-radar_m - 5, false}, {radar_m + 5, true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        play->state.gunners[0].aim_yaw = 0;
        put_crawler(play, 0, v2(0, -CASES[i].ahead_m));
        Autopilot pilot = autopilot_create(SKILL_EXPERT, 1);
        autopilot_command(&pilot, &play->state, &play->level);
        assert_int_equal(pilot.target_id != 0, CASES[i].known);
    }
}

TEST(a_medal_goes_by_the_score_of_a_win) {
    Play *play = play_level(standard(1, VEHICLE_GROUND));
    const Story *story = &play->level.story;
    const int scores[] = {story->gold, story->silver - 1, story->gold - 1, story->gold};
    for (Medal medal = MEDAL_NONE; medal < MEDAL_COUNT; medal++) {
        play->state.outcome = medal == MEDAL_NONE ? OUTCOME_LOST : OUTCOME_WON;
        play->state.score = scores[medal];
        assert_int_equal(state_medal(&play->state, &play->level), medal);
    }
}

static Tally *sample(int number, Vehicle vehicle, Player player, int routes) {
    Tally *tallies[PLAYER_COUNT] = {0}, *tally = tallies[player] = ARENA_NEW(test_arena(), Tally, 1);
    Error error;
    assert_ok(trials_play(shipped_atlas(), standard(number, vehicle), routes, tallies, &error), error);
    CHECK(tally->quiet_seconds <= 5, "level %d: a lull of %g s", number, tally->quiet_seconds);
    return tally;
}

TEST(a_sample_of_the_balance_holds) {
    for (int number = 1; number <= 12; number++) {
        const Tally *expert = sample(number, number % 2, PLAYER_EXPERT, 1);
        CHECK(expert->wins == 1 && expert->set_pieces == 1, "the expert, level %d", number);
    }
    for (int number = 1; number <= 4; number++) {
        float margin = tally_margin(sample(number, 1 - number % 2, PLAYER_NORMAL, 3)).value;
        CHECK(margin >= 0.1f && margin <= 0.4f, "level %d: %g of the clock left", number, margin);
    }
    assert_true(tally_margin(sample(11, VEHICLE_GROUND, PLAYER_NORMAL, 3)).value <
                tally_margin(sample(5, VEHICLE_GROUND, PLAYER_NORMAL, 3)).value);
}

TEST(endless_play_starts_no_easier_than_the_last_level) {
    Tally *last = sample(12, VEHICLE_AIR, PLAYER_NORMAL, 3),
          *next = sample(13, VEHICLE_AIR, PLAYER_NORMAL, 3);
    CHECK(tally_margin(next).value < tally_margin(last).value, "margins of %g and then %g",
          tally_margin(last).value, tally_margin(next).value);
    assert_true(tally_score(next) < play_level(standard(13, VEHICLE_AIR))->level.story.gold);
    assert_int_equal(sample(13, VEHICLE_AIR, PLAYER_EXPERT, 1)->wins, 1);
}

TEST(no_quota_can_be_filled_before_its_set_pieces_last_wave) {
    static Level level;
    const Atlas *atlas = shipped_atlas();
    for (int trial = 0; trial < VEHICLE_COUNT * atlas->campaign->story_count; trial++) {
        LevelDesc desc = standard(trial / VEHICLE_COUNT + 1, trial % VEHICLE_COUNT);
        level_outline(&level, &desc, &atlas->rules, atlas->campaign);
        int so_far = 0, before_last_wave = 0;
        for (const Encounter *group = level.story.encounters; group->act < ACT_RESERVES; group++) {
            if (group->after_m > 0) before_last_wave = so_far;
            so_far += group->count;
        }
        CHECK(before_last_wave < level.quota, "level %d has %d before it", desc.number, before_last_wave);
    }
}

TEST(the_normal_autopilot_wins_the_manuals_campaign) {
    Error error;
    char *manual = file_read_text(test_arena(), source_path("docs/deserter.md"), &error);
    assert_ok(manual, error);
    char *example = strstr(manual, "\n    [level]\n");
    assert_non_null(example);
    *strstr(example, "\n\n") = '\0';
    scratch_text("manual/campaign.txt", example);
    DataPath data = desert_data(scratch_path("manual"));
    static Atlas atlas;
    assert_ok(atlas_open(&atlas, test_arena(), &data, &error), error);
    Tally *tallies[PLAYER_COUNT] = {[PLAYER_NORMAL] = ARENA_NEW(test_arena(), Tally, 1)};
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++)
        assert_ok(trials_play(&atlas, standard(1, vehicle), 2, tallies, &error), error);
    assert_int_equal(tallies[PLAYER_NORMAL]->wins, 4);
    assert_true(tally_margin(tallies[PLAYER_NORMAL]).value > 0.2f);
}

TEST(the_balance_tool_judges_the_novices_and_notices_a_mod_that_spoils_them) {
    Outcome shipped = assert_status(RUN("deserter-balance", "--routes", "1", "novices"), 0);
    assert_contains(shipped.out, "Met: holding fire without aiming always loses level 2");
    scratch_text("slack/rules.dat", "[levels]\nfirst_quota = 1\nquota_step = 1\n");
    Outcome modded = assert_status(
        RUN("deserter-balance", "--routes", "1", "--data", scratch_path("slack"), "novices"), 1);
    assert_contains(modded.out, "MISSED");
    assert_contains(assert_status(RUN("deserter-balance", "--routes", "0"), 2).err, "from 1 to 500");
}

TEST(what_could_mean_two_things_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"medals = 370,000 480,000", "370,000 could mean 370000 or 370"},
        {"medals = 37.000 48.000", "37.000 could mean 37000 or 37"},
        {"warm_up = 0: 2 crawlers ahead; 2 mortars left", "'; 2 mortars left' could be more of warm_up"},
        {"warm_up = 0: 2 crawlers ahead ; 6: 1 Mortar left", "could be more of warm_up"},
        {"set_piece = 0: 2 crawlers ahead; wyrm", "could be more of set_piece"},
        {"name = Run; hide", "'; hide' could be more of the text"},
        {"briefing = Caf\xE9", "briefing is not UTF-8"},
        {"region = Dunse", "region takes canyon, dunes or wrecks, not 'Dunse'"},
    };
    Error error;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(load_campaign(arena_format(test_arena(), LEVEL "%s\n" RESERVES, CASES[i][0]), &error));
        assert_contains(error.message, "campaign.txt:4: ");
        assert_contains(error.message, CASES[i][1]);
    }
    assert_null(load_campaign("endless = 1; 1\n" LEVEL RESERVES, &error));
    assert_contains(error.message, "campaign.txt:1: '; 1' could be more of endless");
}

TEST(names_regions_and_comments_are_read_as_meant) {
    Error error;
    const Campaign *campaign =
        load_campaign("[level]\nname = Arena #2 # mine\nregion = Dunes; hot\ntitle = \"Run; hide\"\n"
                      "reserves = 5: 1 crawler ahead; 2 are too many\n",
                      &error);
    assert_ok(campaign, error);
    const Story *story = &campaign->stories[0][VEHICLE_AIR];
    assert_string_equal(story->name, "Arena #2");
    assert_string_equal(story->region, "dunes");
    assert_string_equal(story->set_piece, "Run; hide");
    assert_int_equal(story->encounter_count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_campaign_holds_what_its_file_says),
        cmocka_unit_test(a_mistake_in_a_campaign_names_its_line),
        cmocka_unit_test(twelve_levels_in_three_regions_each_have_every_act_and_every_fourth_a_new_boss),
        cmocka_unit_test(
            a_boss_level_ends_with_its_boss_every_attack_is_announced_and_every_point_has_its_event),
        cmocka_unit_test(the_last_level_of_all_stays_within_the_tables_limits),
        cmocka_unit_test(the_autopilot_knows_only_of_its_cone_and_the_radar),
        cmocka_unit_test(a_medal_goes_by_the_score_of_a_win),
        cmocka_unit_test(a_sample_of_the_balance_holds),
        cmocka_unit_test(endless_play_starts_no_easier_than_the_last_level),
        cmocka_unit_test(no_quota_can_be_filled_before_its_set_pieces_last_wave),
        cmocka_unit_test(the_normal_autopilot_wins_the_manuals_campaign),
        cmocka_unit_test(the_balance_tool_judges_the_novices_and_notices_a_mod_that_spoils_them),
        cmocka_unit_test(what_could_mean_two_things_is_refused_with_its_line),
        cmocka_unit_test(names_regions_and_comments_are_read_as_meant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
