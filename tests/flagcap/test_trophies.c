/* What the cup keeps: across two copies of the game, in slowed play, and from version 0.1.0. */
#include "player.h"

#include "shell/prizes.h"

typedef struct {
    Progress *progress;
    CupState *cup;
} Copy;

static Copy copy_start(void) {
    Progress *progress = progress_open();
    return (Copy){progress, cup_open(progress)};
}

static void win(Copy copy, int matches, Standing standing) {
    for (int i = 0; i < matches; i++) {
        play(copy.cup, copy.progress, 5, 1, standing);
        save(copy.progress);
    }
}

static void finish_match(Copy copy, int ours, int theirs) {
    cup_finish_match(copy.cup, copy.progress, &(Match){.winner = ours < theirs, .captures = {ours, theirs}},
                     STANDING_RANKED);
    save(copy.progress);
}

TEST(a_match_that_a_second_copy_began_earlier_does_not_roll_the_cup_back) {
    Copy first = copy_start(), late_winner = copy_start(), late_loser = copy_start(),
         late_quitter = copy_start();
    cup_next_rival(late_winner.cup, late_winner.progress);
    cup_next_rival(late_loser.cup, late_loser.progress);
    win(first, 3, STANDING_RANKED);
    finish_match(late_winner, 5, 0);
    finish_match(late_loser, 0, 5);
    cup_restart(late_quitter.cup, late_quitter.progress);
    save(late_quitter.progress);
    const CupState *saved = copy_start().cup;
    assert_true(saved->run.beaten == 3 && saved->run.losses == 0 && saved->run.scores[0][1] == 1);
    assert_int_equal(saved->margins[0], 5);
    assert_ptr_equal(cup_next_rival(late_winner.cup, late_winner.progress),
                     &late_winner.cup->teams.rivals[3]);
}

TEST(a_prize_or_a_win_of_a_cup_that_was_given_up_has_no_part_in_the_next) {
    Copy first = copy_start();
    win(first, 1, STANDING_RANKED);
    Copy picker = copy_start(), player = copy_start();
    cup_next_rival(player.cup, player.progress);
    cup_restart(first.cup, first.progress);
    win(first, 1, STANDING_RANKED);
    cup_pick(picker.cup, picker.progress, ability_id("lance"));
    save(picker.progress);
    finish_match(player, 5, 0);
    const CupRun *saved = &copy_start().cup->run;
    assert_true(saved->beaten == 1 && saved->picking && saved->loadout.variants[SLOT_Q] == NO_ABILITY);
}

TEST(the_trophies_of_two_copies_add_up) {
    Copy first = copy_start(), second = copy_start();
    win(first, CUP_RIVALS, STANDING_RANKED);
    win(second, CUP_RIVALS, STANDING_RANKED);
    assert_int_equal(copy_start().cup->trophies, 2);
}

TEST(copies_that_win_the_same_final_share_one_trophy) {
    Copy first = copy_start();
    for (int cups = 1; cups <= 2; cups++) {
        win(first, CUP_RIVALS - 1, STANDING_RANKED);
        Copy second = copy_start(), third = copy_start();
        cup_next_rival(second.cup, second.progress);
        cup_next_rival(third.cup, third.progress);
        win(first, 1, STANDING_RANKED);
        finish_match(second, 5, 0);
        cup_restart(first.cup, first.progress);
        save(first.progress);
        finish_match(third, 5, 0);
        assert_int_equal(copy_start().cup->trophies, cups);
    }
}

TEST(a_slowed_cup_earns_a_trophy_that_is_marked) {
    win(copy_start(), 1, STANDING_SLOWED);
    assert_true(json_bool(MENUS(""), "flagcap.cup.slowed"));
    Copy copy = copy_start();
    win(copy, CUP_RIVALS - 1, STANDING_RANKED);
    assert_true(copy.cup->best_metal == METAL_GOLD && copy.cup->best_is_slowed && copy.cup->margins[0] == 0);
    win(copy, CUP_RIVALS, STANDING_RANKED);
    assert_true(copy.cup->best_metal == METAL_GOLD && !copy.cup->best_is_slowed);
    const char *report = MENUS("");
    assert_int_equal(json_number(report, "flagcap.cup.trophies"), 2);
    assert_int_equal(json_number(report, "flagcap.cup.slowed_trophies"), 1);
}

TEST(a_cup_that_version_0_1_0_saved_goes_on) {
    Error error;
    scratch_text("data/flagcap/progress.txt",
                 file_read_text(test_arena(), source_path("tests/flagcap/progress-0.1.0.txt"), &error));
    assert_int_equal(json_number(SCRIPTED("", "1", "--set=map=cloister"), "flagcap.stars"), 3);
    win(copy_start(), 1, STANDING_RANKED);
    const CupState *cup = copy_start().cup;
    assert_true(cup->run.beaten == 2 && cup->run.losses == 2 && cup->run.scores[0][1] == 2);
    assert_int_equal(cup->run.loadout.variants[SLOT_W], ability_id("nova"));
    assert_true(cup->trophies == 2 && cup->best_metal == METAL_SILVER && cup->margins[0] == 4);
}

TEST(a_prize_of_a_cup_that_version_0_1_0_saved_is_won_and_outlasts_that_cup) {
    Error error;
    scratch_text("data/flagcap/progress.txt",
                 file_read_text(test_arena(), source_path("tests/flagcap/progress-0.1.0.txt"), &error));
    for (int restarts = 0; restarts < 2; restarts++) {
        const Copy copy = copy_start();
        prize_choose(copy.progress, shipped_rules(), ability_id("nova"));
        prize_choose(copy.progress, shipped_rules(), ability_id("lance")); /* which was never won */
        const Loadout loadout = prize_loadout(copy.progress, shipped_rules(), 0);
        assert_true(loadout.variants[SLOT_W] == ability_id("nova") && loadout.variants[SLOT_Q] == NO_ABILITY);
        cup_restart(copy.cup, copy.progress);
        save(copy.progress);
        assert_false(prize_is_held(copy.progress, shipped_rules(), ability_id("nova")));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_match_that_a_second_copy_began_earlier_does_not_roll_the_cup_back,
                               forget_progress),
        cmocka_unit_test_setup(a_prize_or_a_win_of_a_cup_that_was_given_up_has_no_part_in_the_next,
                               forget_progress),
        cmocka_unit_test_setup(the_trophies_of_two_copies_add_up, forget_progress),
        AFRESH(copies_that_win_the_same_final_share_one_trophy),
        cmocka_unit_test_setup(a_slowed_cup_earns_a_trophy_that_is_marked, forget_progress),
        cmocka_unit_test_setup(a_cup_that_version_0_1_0_saved_goes_on, forget_progress),
        AFRESH(a_prize_of_a_cup_that_version_0_1_0_saved_is_won_and_outlasts_that_cup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
