/* Mods of rules.dat and the region file, and mistakes in them. */
#include "desert.h"

#define ROUTE "[route]\npoint = 0 -100\npoint = 100 0\npoint = 0 100\npoint = -100 0\n"

typedef struct {
    const char *text;
    int line;
    const char *cause;
} Mistake;

static void check_message(const char *path, const Mistake *mistake, bool loaded, const Error *error) {
    CHECK(!loaded, "this was taken: %s", mistake->text);
    assert_contains(error->message, arena_format(test_arena(), "%s:%d: ", path, mistake->line));
    assert_contains(error->message, mistake->cause);
}

static void check_rules(Mistake mistake) {
    const char *path = scratch_text("rules/rules.dat", mistake.text);
    DataPath data = desert_data(scratch_path("rules"));
    Rules rules;
    Error error;
    check_message(path, &mistake, rules_load(&data, &rules, &error), &error);
}

static const Region *load_region(const char *text, Error *error) {
    scratch_text("region/regions/dunes.region", text);
    DataPath data = desert_data(scratch_path("region"));
    Rules rules = shipped_rules();
    return region_load(test_arena(), &data, "dunes", &rules, error);
}

static void check_region(Mistake mistake) {
    Error error;
    bool loaded = load_region(mistake.text, &error);
    check_message(scratch_path("region/regions/dunes.region"), &mistake, loaded, &error);
}

static const char *repeated(const char *first, const char *text, int count) {
    for (int i = 0; i < count; i++) first = arena_format(test_arena(), "%s%s", first, text);
    return first;
}

TEST(a_mod_changes_only_the_keys_that_it_has) {
    scratch_text("rules/rules.dat", "\xEF\xBB\xBF[Tank]\r\n  RANGE_M = \"77,5\" ; mine\r\n");
    DataPath data = desert_data(scratch_path("rules"));
    Rules rules, expected = shipped_rules();
    Error error;
    assert_ok(rules_load(&data, &rules, &error), error);
    expected.tank.range_m = 77.5f;
    assert_int_equal(fields_hash(&RULES_FIELDS, &rules), fields_hash(&RULES_FIELDS, &expected));
}

TEST(a_mistake_in_the_rules_names_its_line) {
    static const Mistake MISTAKES[] = {
        {"[tank]\n\nrange 5\n", 3, "expected 'key = value'"},
        {"[crawler]\npoints = 1,000\n", 2, "1,000 could mean 1000 or 1"},
        {"[tank\n", 1, "expected 'key = value'"},
        {"[tank]\nrnage_m = 50\n", 2, "did you mean 'range_m'"},
        {"[tank]\nrange_m = far\n", 2, "takes a number"},
        {"[tank]\nrange_m = nan\n", 2, "takes a number"},
        {"[crawler]\narmour = 2.5\n", 2, "whole number"},
        {"tank = 1\n", 1, "[tank]"},
        {"# mine\nfirst_quota = 3\n", 2, "belongs under [levels]"},
        {"[levls]\nfirst_quota = 3\n", 2, "belongs under [levels]"},
        {"[levels]\nfirst_seconds = 1\nfirst_quota = 3\n", 2, "least_seconds"},
        {"[levels]\n\nleast_seconds = 3600\n", 3, "first_seconds"},
        {"[levels]\nfirst_speed_mps = 100\nfirst_seconds = 3600\n", 2, "most_speed_mps"},
        {"[levels]\nfirst_speed_mps = 9\nmost_speed_mps = 8\n", 3, "first_speed_mps"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) check_rules(MISTAKES[i]);
}

TEST(every_rule_is_shipped_within_limits_that_a_mod_cannot_pass) {
    Rules shipped = shipped_rules();
    for (const Field *part = RULES_FIELDS.fields; part < RULES_FIELDS.fields + RULES_FIELDS.count; part++)
        for (int i = 0; part->table && i < part->table->count; i++) {
            const Field *field = &part->table->fields[i];
            if (field->type == FIELD_TEXT) continue;
            const void *member = (const char *)&shipped + part->offset + field->offset;
            float value = field->type == FIELD_INT ? (float)*(const int *)member : *(const float *)member;
            CHECK(value >= (float)field->min && value <= (float)field->max, "%s", field->name);
            for (int over = 0; over < 2; over++)
                check_rules((Mistake){arena_format(test_arena(), "[%s]\n%s = %.9g\n", part->name, field->name,
                                                   over ? field->max + 1 : field->min - 1),
                                      2, "must be from"});
        }
}

TEST(a_region_holds_what_its_file_says) {
    Error error;
    const Region *region =
        load_region("[props]\nplace = cactus 5 6 0 1\nLandmark = Rock_Landmark 200 -200 90 1\n"
                    "scatter = rock_boulder 7 1 1 150 240\n" ROUTE,
                    &error);
    assert_ok(region, error);
    assert_int_equal(region->plant_count, 1);
    assert_int_equal(region->rock_count, 8);
    assert_v3_near(region->rocks[region->landmark].position, v3(200, 0, -200), 0);
    assert_v3_near(region->routes[0].points[0], v3(0, 0, -100), 0);
}

TEST(a_mistake_in_a_region_names_its_line) {
    static const Mistake MISTAKES[] = {
        {"seed = 1\n", 1, "expected a heading"},
        {ROUTE "[prop]\n", 6, "expected a heading"},
        {"[land]\ndune_hieght_m = 3\n", 2, "dune_height_m"},
        {"[land]\ndune_spacing_m = 0\n", 2, "must be from"},
        {"[land]\nseed = -1\n", 2, "whole number"},
        {ROUTE "pont = 1 2\n", 6, "'point'"},
        {ROUTE "point = 1\n", 6, "2 numbers"},
        {ROUTE "point = 1 9999\n", 6, "must be from"},
        {ROUTE "point 1 2\n", 6, "expected 'key = value'"},
        {"\n[route]\npoint = 0 0\npoint = 9 9\n", 2, "at least 3"},
        {"[route]\npoint = 0 0\npoint = 0 0\npoint = 0 0\n", 1, "0 m long"},
        {ROUTE "[props]\nput = cactus 0 0 0 1\n", 7, "place, landmark or scatter"},
        {ROUTE "[props]\nplace =\n", 7, "MODEL X Z YAW SCALE"},
        {ROUTE "[props]\nplace = cactus 0 0 0 0\n", 7, "MODEL X Z YAW SCALE"},
        {ROUTE "[props]\nscatter = cactus 5 1 1 90 10\n", 7, "INNER OUTER"},
        {ROUTE "[props]\nplace = teapot 0 0 0 1\n", 7, "teapot.meta"},
        {ROUTE "[props]\nplace = a_name_that_is_much_too_long_to_keep 0 0 0 1\n", 7, "bytes"},
        {ROUTE "[props]\nlandmark = cactus 0 0 0 1\n", 7, "must be a rock"},
        {"[props]\nplace = rock_spire 100 0 0 1\n" ROUTE, 3, "runs into a rock"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) check_region(MISTAKES[i]);
    Error error;
    assert_null(load_region("", &error));
    assert_contains(error.message, "dunes.region: has no [route]");
}

TEST(a_region_over_a_limit_names_it_and_the_line) {
    check_region((Mistake){repeated("", ROUTE, 13), 61, "over 12 routes"});
    check_region((Mistake){repeated("[route]\n", "point = 1 2\n", 65), 66, "over 64 points"});
    /* Each that is asked for costs a search, whether or not it finds room. */
    check_region(
        (Mistake){repeated(ROUTE "[props]\n", "scatter = rock_spire 2000 1 1 0 1\n", 3), 9, "over 4096"});
}

TEST(a_region_too_crowded_for_a_generated_route_gives_up) {
    Region *region = empty_region();
    const Hull everywhere = {{{{0, 1, 0, 500}}}, 1};
    region->kinds[region->kind_count++] = (PropKind){"slab", {everywhere}, 1, {.radius = 1000}};
    assert_true(region_place(region, 0, v2(0, 0), 0, 1));
    Rules rules = shipped_rules();
    static Level level;
    assert_false(level_create(&level, &(LevelDesc){1, VEHICLE_AIR}, &rules, shipped_campaign(), region));
}

TEST(a_count_of_props_that_could_mean_two_things_is_refused) {
    check_region(
        (Mistake){ROUTE "[props]\nscatter = scrub 1,000 1 1.500 0 300\n", 7, "1,000 could mean 1000 or 1"});
    check_region(
        (Mistake){ROUTE "[props]\nscatter = scrub 1.000 1 1.500 0 300\n", 7, "1.000 could mean 1000 or 1"});
    Error error;
    assert_ok(load_region(ROUTE "[props]\nscatter = Scrub 10 1 1.500 0 300\n", &error), error);
}

TEST(a_second_point_or_prop_on_a_line_is_not_taken_for_a_comment) {
    check_region((Mistake){ROUTE "point = 100 100; 150 50\n", 6, "'; 150 50' could be another point"});
    check_region(
        (Mistake){ROUTE "[props]\nplace = scrub 0 0 0 1; scrub 9 9 0 1\n", 7, "could be another place"});
    Error error;
    assert_ok(load_region(ROUTE "[props]\nplace = scrub 0 0 0 1; was 9 9\n", &error), error);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_changes_only_the_keys_that_it_has),
        cmocka_unit_test(a_mistake_in_the_rules_names_its_line),
        cmocka_unit_test(every_rule_is_shipped_within_limits_that_a_mod_cannot_pass),
        cmocka_unit_test(a_region_holds_what_its_file_says),
        cmocka_unit_test(a_mistake_in_a_region_names_its_line),
        cmocka_unit_test(a_region_over_a_limit_names_it_and_the_line),
        cmocka_unit_test(a_region_too_crowded_for_a_generated_route_gives_up),
        cmocka_unit_test(a_count_of_props_that_could_mean_two_things_is_refused),
        cmocka_unit_test(a_second_point_or_prop_on_a_line_is_not_taken_for_a_comment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
