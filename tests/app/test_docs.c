/* Holds docs/flags.md and docs/settings.md to what the programs say of themselves. */
#include "runs.h"

#include "base/text.h"

#include <stdio.h>

#define GAMES LIST("deserter", "flagcap")
#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

static char *page(const char *name) { return arena_text(test_arena(), read_text(source_path(name))); }
static char *output(const char *game, const char *const *flags) {
    return arena_text(test_arena(), assert_status(program_run(game, flags, NULL), 0).out);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

/* A page's text from a heading up to the next. */
static const char *section(const char *name, const char *heading) {
    char *start = strstr(page(name), FORMAT("\n## %s\n", heading));
    assert_non_null(start);
    char *end = strstr(start + 1, "\n## ");
    if (end) *end = '\0';
    return start;
}

TEST(the_table_of_flags_is_the_one_in_help) {
    for (const char *const *game = GAMES; *game; game++) {
        const char *table =
            FORMAT("%s%s", section("docs/flags.md", "Flags"), section("docs/flags.md", "Online"));
        char *help = output(*game, LIST("--help"));
        assert_int_equal(count_of(table, "\n| `--"), count_of(help, "\n  --"));
        for (char *line; (line = text_next_line(&help));) {
            if (strncmp(line, "  --", 4) != 0) continue;
            *strstr(line + 2, "  ") = '\0';
            assert_contains(table, FORMAT("\n| `%s` |", line + 2));
        }
    }
}

TEST(the_tables_of_settings_have_the_keys_values_and_defaults_that_are_printed) {
    for (const char *const *game = GAMES; *game; game++) {
        const char *tables = FORMAT("%s%s", section("docs/settings.md", "Both games"),
                                    section("docs/settings.md", **game == 'd' ? "Deserter" : "Flagcap"));
        char *printed = output(*game, LIST("--print-config"));
        assert_int_equal(count_of(tables, "\n| `"),
                         count_of(printed, "\n# Takes ") - count_of(printed, "\nkey_"));
        for (char *line; (line = text_next_line(&printed));) {
            char key[64], value[64], presets[3][16];
            if (strncmp(line, "# Takes ", 8) != 0) continue;
            assert_int_equal(sscanf(text_next_line(&printed), "%63s = %63s", key, value), 2);
            if (strncmp(key, "key_", 4) == 0) continue;
            char *end = strstr(line, ". The presets give ");
            if (end && sscanf(end, ". The presets give %15[^,], %15s and %15[^.]", presets[0], presets[1],
                              presets[2]) == 3)
                snprintf(value, sizeof value, "%s / %s / %s", presets[0], presets[1], presets[2]);
            *(end ? end : strrchr(line, '.')) = '\0';
            assert_contains(tables, FORMAT("\n| `%s` | %s | %s |", key, line + 8, value));
        }
    }
}

TEST(every_field_of_the_reports_is_explained) {
    const char *tables = section("docs/flags.md", "The report");
    const char *reports[] = {
        output("flagcap", LIST("--no-render", "--seconds=0", "--report=-")),
        DRAWN_RUN("5 tap 7\n", "--play", "--seconds=5", "--skip=5", "--fps=1", "--size=16x16", "--blits")};
    assert_true(json_number(reports[1], "render.blits") > 0);
    for (int i = 0; i < COUNT_OF(reports); i++) {
        char *rest = arena_text(test_arena(), reports[i]), key[64], colon;
        int fields = 0;
        for (char *line; (line = text_next_line(&rest));) {
            if (sscanf(line, " \"%63[^\"]\"%c", key, &colon) != 2 ||
                json_has(reports[i], FORMAT("settings.%s", key)))
                continue;
            assert_contains(tables, FORMAT("`%s`", key));
            fields++;
        }
        assert_true(fields > 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_of_flags_is_the_one_in_help),
        cmocka_unit_test(the_tables_of_settings_have_the_keys_values_and_defaults_that_are_printed),
        cmocka_unit_test(every_field_of_the_reports_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
