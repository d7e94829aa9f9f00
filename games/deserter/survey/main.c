/* deserter-survey: tells whoever is writing a stage how long its roads take, and how the autopilot fares. */
#include "base/flags.h"
#include "base/skill.h"
#include "base/text.h"
#include "load/roadmap.h"
#include "survey/survey.h"

typedef struct {
    bool help, play;
    const char *stage, *data, *map, *skill;
    FlagSeed seed;
} Options;

#define AT(member) offsetof(Options, member)

static const FlagInfo FLAGS[] = {
    {NULL, "STAGE", FLAG_TEXT, AT(stage), "The name of a stage"},
    {"--help", "", FLAG_SWITCH, AT(help), "Print this text"},
    {"--data", "DIR", FLAG_TEXT, AT(data), "Look in DIR first for every data file"},
    {"--map", "FILE", FLAG_TEXT, AT(map), "Draw the stage from above, as PNG"},
    {"--play", "", FLAG_SWITCH, AT(play), "Have the autopilot play it, and tell what happens when"},
    {"--skill", "NAME", FLAG_TEXT, AT(skill), "The autopilot's: easy, normal, hard or expert"},
    {"--seed", "N", FLAG_SEED, AT(seed), "As the game's; 1 by default"},
};

static bool run(Arena *arena, const Options *options, Error *error) {
    DataPath *data = ARENA_NEW(arena, DataPath, 1);
    if (options->data) data_path_add(data, options->data);
    data_path_add_shipped(data, arena, "deserter");
    Atlas *atlas = ARENA_NEW(arena, Atlas, 1);
    Level *level = ARENA_NEW(arena, Level, 1);
    LevelDesc desc = {.seed = options->seed.value, .difficulty = DIFFICULTY_NORMAL};
    if (!atlas_open(atlas, arena, data, error)) return false;
    Roadmap *map = ARENA_NEW(arena, Roadmap, 1);
    roadmap_read(map, atlas);
    desc = roadmap_alone(map, options->stage, desc);
    if (!atlas_level(atlas, &desc, level, error)) return false;
    survey_roads(level);
    if (options->play) survey_play(level, (Skill)text_find(SKILL_NAMES, options->skill));
    if (!options->map) return true;
    Image picture = survey_map(arena, level);
    return image_save_png(&picture, options->map, error);
}

static bool read_options(Options *options, int argc, char **argv, Error *error) {
    if (!flags_parse(FLAGS, COUNT_OF(FLAGS), argc, argv, options, error)) return false;
    if (text_find(SKILL_NAMES, options->skill) < 0)
        return FAIL(error, "--skill: takes easy, normal, hard or expert, not '%.40s'", options->skill);
    if (options->map && !text_ends_with(options->map, ".png"))
        return FAIL(error, "--map: the name of %.200s must end in .png", options->map);
    return options->help || (options->stage && options->stage[0]) || FAIL(error, "name a stage");
}

int main(int argc, char **argv) {
    Options options = {.skill = "normal", .seed = {1}};
    Error error;
    if (!read_options(&options, argc, argv, &error)) return flags_usage_error(&error);
    if (options.help) {
        puts("Usage: deserter-survey [flags] STAGE\nLists the roads of a stage of the Getaway, with their "
             "lengths and driving times.\n");
        flags_print_help(FLAGS, COUNT_OF(FLAGS), stdout);
        return EXIT_DONE;
    }
    Arena arena = {0};
    bool ok = run(&arena, &options, &error);
    if (!ok) error_print(&error);
    arena_release(&arena);
    return ok ? EXIT_DONE : EXIT_FAILED;
}
