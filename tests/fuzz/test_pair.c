/* What a guest in Deserter may be sent: any world and state whose fields are each in range. An input is a
 * list of changes to sound ones, each a path down the field tables and then a value. */
#include "harness/harness.h"
#include "load/load.h"
#include "round/round.h"

const char *const FUZZ_GAME = "deserter";

static int take(Bytes *input) { return input->size > 0 ? (input->size--, *input->data++) : 0; }

/* Its ends and small numbers are the likeliest to do harm. */
static double value_within(double least, double most, Bytes *input) {
    const int kind = take(input), byte = take(input);
    const double values[] = {least,       most, 0, byte % 8, byte, least + (most - least) * byte / 255,
                             byte * 1e-6, -byte};
    return fmin(fmax(values[kind % COUNT_OF(values)], least), most);
}

static void change(const FieldTable *table, char *object, Bytes *input) {
    const Field *field = &table->fields[take(input) % table->count];
    const int which = take(input);
    char *at = object + field->offset +
               (size_t)((which < 192 ? which % 4 : take(input)) % field_element_count(field)) *
                   field_element_size(field);
    const bool any = field->min == field->max;
    int names = 0;
    switch (field->type) {
    case FIELD_STRUCT: change(field->table, at, input); break;
    case FIELD_BOOL: *(bool *)at = take(input) % 2; break;
    case FIELD_INT:
        *(int *)at = (int)value_within(any ? INT32_MIN : field->min, any ? INT32_MAX : field->max, input);
        break;
    case FIELD_FLOAT:
        *(float *)at = (float)value_within(any ? -1e30 : field->min, any ? 1e30 : field->max, input);
        break;
    case FIELD_ENUM:
        while (field->names[names]) names++;
        ASSERT(names > 0);
        *(int *)at = take(input) % names;
        break;
    default: break;
    }
}

static void start(Round *round, const LevelDesc *desc) {
    static Atlas atlas;
    static DataPath data;
    static Level level;
    Error error;
    if (!atlas.arena) {
        data_path_add_shipped(&data, test_arena(), FUZZ_GAME);
        assert_ok(atlas_open(&atlas, test_arena(), &data, &error), error);
    }
    LevelDesc pair = *desc;
    if (pair.number == 1) memcpy(pair.stage, atlas.rules.getaway.first_stage, sizeof pair.stage);
    assert_ok(atlas_level(&atlas, &pair, &level, &error), error);
    round_start(round, &level);
    DESERTER_SIM.start_bots(round, &(BotSetup){1, 10});
}

/* In the thick of the first stage, or of a level that has a boss. */
static Round *busy_round(Arena *arena, bool stage) {
    static Round *rounds[2];
    if (!rounds[stage]) {
        Round *round = rounds[stage] = ARENA_NEW(test_arena(), Round, 1);
        start(round, &(LevelDesc){stage ? 1 : 4, .difficulty = DIFFICULTY_NORMAL,
                                  .upgrades = upgrades_standard(LAST_LEVEL), .gunners = MAX_GUNNERS,
                                  .news_ticks = ONLINE_NEWS_TICKS});
        if (!stage)
            round->state.kills = round->level.quota - state_kept_for_boss(&round->state, &round->level);
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) DESERTER_SIM.play(round);
    }
    return arena_copy(arena, rounds[stage], sizeof(Round));
}

static bool foresee(Arena *arena, const char *path, Error *error) {
    const Sim *sim = &DESERTER_SIM;
    Bytes input = fuzz_read(arena, path);
    Round *round = busy_round(arena, take(&input) % 2 == 0);
    while (input.size > 0) {
        const int which = take(&input) % 8;
        const SimPart *part = which < 4 ? &sim->world[which] : &sim->state;
        /* Most of a state's fields are plain counts, so its lists get more than their share. */
        static const char *const LISTS[] = {"boss", "machines", "journey", "missiles"};
        const Field *list = fields_find(&STATE_FIELDS, LISTS[take(&input) % COUNT_OF(LISTS)]);
        if (which > 4)
            change(list->table, (char *)&round->state + list->offset, &input);
        else
            change(part->table, (char *)round + part->offset, &input);
    }
    if (!sim->restore(round, RULES_VERSION, error)) return FAIL(error, "%s: %s", path, error->message);
    if (sim->find_fault(round)) return FAIL(error, "%s: %s", path, sim->find_fault(round));
    State *expected = ARENA_NEW(arena, State, 1);
    ReplayInfo info;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        Command command;
        sim->net->autopilot(round, 1, 10, &command);
        command.fire = command.zoom = true;
        command.lock = tick < 20;
        command.dodge = tick == 3;
        *expected = round->before = round->state;
        sim->net->predict(round, 0, 1, &command);
        sim->net->smooth(round, expected);
        *expected = state_between(&round->before, &round->state, &round->rules, 0.5f);
        sim->describe(round, &info);
    }
    return true;
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"pair", "changes", NULL, foresee, fuzz_no_changes},
    {NULL},
};
