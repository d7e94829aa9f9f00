/* Reads campaign.txt, whose comments explain its format. */
#include "base/text.h"
#include "load/shared_reading.h"

#include <errno.h>
#include <string.h>

static const float LONGEST_WAIT = 600, LEAST_PACE = 0.1f, MOST_PACE = 10;
static const float LEAST_ROUND_OF_RESERVES = 1; /* in seconds of travel */

typedef struct {
    Arena *arena;
    const DataPath *data;
    Campaign *campaign;
    Story *stories; /* of the level being read, one for each vehicle; NULL before the first */
    const KeyValue *heading, *endless;
    float pace[VEHICLE_COUNT];
    int hint_count, waiting_hint;
    Error *error;
} Reader;

static bool add_groups(const Reader *reader, const KeyValue *line, const char *groups, Story *story,
                       Encounter first) {
    if (!read_groups(line, groups, story, first, reader->error)) return false;
    for (int i = 0, bosses = 0; i < story->encounter_count; i++)
        if (story->encounters[i].boss != BOSS_NONE &&
            (bosses++ > 0 || story->encounters[i].act != ACT_SET_PIECE))
            return FAIL_AT(reader->error, line, "a level has at most one boss, in its set_piece");
    return true;
}

static bool read_encounter(Reader *reader, const KeyValue *line, Act act) {
    const Story *story = &reader->stories[VEHICLE_GROUND];
    Act last = story->encounter_count > 0 ? story->encounters[story->encounter_count - 1].act : ACT_WARM_UP;
    if (act < last)
        return FAIL_AT(reader->error, line, "%s must come before %s", ACT_NAMES[act], ACT_NAMES[last]);
    if (reads_as_group(reader->arena, line->aside)) return keyvalue_fail_aside(line, reader->error);
    char text[LONGEST_LINE], *cursor = text;
    if (!text_copy(text, sizeof text, line->value))
        return FAIL_AT(reader->error, line, "the line is longer than %d bytes", LONGEST_LINE - 1);
    double wait;
    if (!text_to_number(cut_at(&cursor, ':'), &wait) || !cursor || wait < 0 || wait > LONGEST_WAIT)
        return FAIL_AT(reader->error, line,
                       "an encounter starts with a wait of 0 to %g and a colon, as in '6: 3 crawlers left'%s",
                       LONGEST_WAIT, text_number_doubt(text, 1, false).text);
    Encounter first = {act, (float)wait, .hint = reader->waiting_hint};
    reader->waiting_hint = 0;
    const char *ground = cut_at(&cursor, '|');
    return add_groups(reader, line, ground, &reader->stories[VEHICLE_GROUND], first) &&
           add_groups(reader, line, cursor ? cursor : ground, &reader->stories[VEHICLE_AIR], first);
}

static bool read_text(const Reader *reader, const KeyValue *line, size_t offset, size_t size) {
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++)
        if (!keyvalue_phrase(line, (char *)&reader->stories[vehicle] + offset, size, reader->error))
            return false;
    return true;
}

static bool read_region(const Reader *reader, const KeyValue *line) {
    const char *name = text_fold(reader->arena, line->value);
    const char *path =
        data_find(reader->data, reader->arena, arena_format(reader->arena, "regions/%s.region", name));
    if (!file_exists(path)) {
        FolderListing known =
            data_list(reader->data, reader->arena, "regions", ".region", DATA_MODS_AND_SHIPPED);
        char list[LONGEST_LINE];
        return FAIL_AT(reader->error, line, "region takes %s, not '%.40s' (%s: %s)",
                       text_list(list, sizeof list, known.names), line->value, path, strerror(ENOENT));
    }
    if (strlen(name) >= REGION_NAME_SIZE)
        return FAIL_AT(reader->error, line, "a region's name can have up to %d bytes", REGION_NAME_SIZE - 1);
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++)
        text_copy(reader->stories[vehicle].region, sizeof reader->stories->region, name);
    return true;
}

static bool read_hint(Reader *reader, const KeyValue *line) {
    if (reader->hint_count == MAX_HINTS)
        return FAIL_AT(reader->error, line, "a level has at most %d hints", MAX_HINTS);
    size_t offset = offsetof(Story, hints) + sizeof(Hint) * (size_t)reader->hint_count;
    reader->waiting_hint = ++reader->hint_count;
    return read_text(reader, line, offset, SENTENCE_SIZE);
}

static bool read_medals(const Reader *reader, const KeyValue *line) {
    float scores[2];
    if (!keyvalue_whole_numbers(line, scores, 2, reader->error)) return false;
    if (scores[0] < 0 || scores[0] > scores[1] || scores[1] > MOST_MEDAL_SCORE)
        return FAIL_AT(reader->error, line, "medals takes silver's score and then gold's, from 0 to %d",
                       MOST_MEDAL_SCORE);
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++) {
        reader->stories[vehicle].silver = (int)scores[0];
        reader->stories[vehicle].gold = (int)scores[1];
    }
    return true;
}

static bool read_pace(Reader *reader, const KeyValue *line) {
    if (!keyvalue_numbers(line, reader->pace, VEHICLE_COUNT, reader->error)) return false;
    for (Vehicle vehicle = 0; vehicle < VEHICLE_COUNT; vehicle++)
        if (reader->pace[vehicle] < LEAST_PACE || reader->pace[vehicle] > MOST_PACE)
            return FAIL_AT(reader->error, line, "a pace is from %g to %g", LEAST_PACE, MOST_PACE);
    return true;
}

static bool read_level_line(Reader *reader, const KeyValue *line) {
    enum { NAME, REGION, BRIEFING, TITLE, MEDALS, PACE, HINT, FIRST_ACT };
    static const char *const KEYS[] = {"name",      "region",   "briefing", "title",  "medals",
                                       "pace",      "hint",     "warm_up",  "ambush", "breather",
                                       "set_piece", "reserves", NULL};
    int key;
    if (!read_name(line, "key", KEYS, line->key, &key, reader->error)) return false;
    switch (key) {
    case NAME: return read_text(reader, line, offsetof(Story, name), TITLE_SIZE);
    case REGION: return read_region(reader, line);
    case BRIEFING: return read_text(reader, line, offsetof(Story, briefing), SENTENCE_SIZE);
    case TITLE: return read_text(reader, line, offsetof(Story, set_piece), TITLE_SIZE);
    case MEDALS: return read_medals(reader, line);
    case PACE: return read_pace(reader, line);
    case HINT: return read_hint(reader, line);
    default: return read_encounter(reader, line, (Act)(key - FIRST_ACT));
    }
}

static bool read_top_line(Reader *reader, const KeyValue *line) {
    Campaign *campaign = reader->campaign;
    int key;
    if (!read_name(line, "key", (const char *[]){"seed", "endless", NULL}, line->key, &key, reader->error))
        return false;
    if (key == 0)
        return text_to_u64(line->value, &campaign->seed) ||
               FAIL_AT(reader->error, line, "seed takes a whole number, not '%.40s'", line->value);
    float numbers[MAX_STORIES];
    if (text_to_numbers(line->aside, numbers, MAX_STORIES) > 0)
        return keyvalue_fail_aside(line, reader->error);
    reader->endless = line;
    campaign->endless_count = text_to_numbers(line->value, numbers, MAX_STORIES);
    for (int i = 0; i < campaign->endless_count; i++)
        campaign->endless[i] =
            numbers[i] == floorf(numbers[i]) ? (int)clamp_f(numbers[i], 0, MAX_STORIES + 1) : 0;
    return campaign->endless_count > 0 ||
           FAIL_AT(reader->error, line, "endless takes 1 to %d level numbers", MAX_STORIES);
}

static bool finish_level(const Reader *reader) {
    if (!reader->stories) return true;
    if (!reader->stories->name[0] || !reader->stories->region[0])
        return FAIL_AT(reader->error, reader->heading, "this level needs a name and a region");
    for (Story *story = reader->stories; story < reader->stories + VEHICLE_COUNT; story++) {
        float reserves = 0;
        for (Encounter *encounter = story->encounters; encounter < story->encounters + story->encounter_count;
             encounter++) {
            encounter->after_m /= reader->pace[story - reader->stories];
            if (encounter->act == ACT_RESERVES) reserves += encounter->after_m;
        }
        if (reserves < LEAST_ROUND_OF_RESERVES)
            return FAIL_AT(reader->error, reader->heading,
                           "this level needs reserves, whose waits add up to at least %g",
                           LEAST_ROUND_OF_RESERVES);
    }
    return true;
}

static bool begin_level(Reader *reader, const KeyValue *line) {
    Campaign *campaign = reader->campaign;
    if (!finish_level(reader)) return false;
    if (!text_same(line->section, "level"))
        return FAIL_AT(reader->error, line, "unknown heading [%.40s]; the only one is [level]",
                       line->section);
    if (campaign->story_count == MAX_STORIES)
        return FAIL_AT(reader->error, line, "a campaign has at most %d levels", MAX_STORIES);
    reader->stories = campaign->stories[campaign->story_count++];
    reader->heading = line;
    reader->pace[VEHICLE_GROUND] = reader->pace[VEHICLE_AIR] = 1;
    reader->hint_count = reader->waiting_hint = 0;
    return true;
}

static bool finish_campaign(const Reader *reader, const char *path) {
    Campaign *campaign = reader->campaign;
    if (campaign->story_count == 0) return FAIL(reader->error, "%s: it has no [level]", path);
    if (!reader->endless)
        for (; campaign->endless_count < campaign->story_count; campaign->endless_count++)
            campaign->endless[campaign->endless_count] = campaign->endless_count + 1;
    for (int i = 0; i < campaign->endless_count; i++)
        if (campaign->endless[i] < 1 || campaign->endless[i] > campaign->story_count)
            return FAIL_AT(reader->error, reader->endless, "endless takes level numbers from 1 to %d",
                           campaign->story_count);
    return true;
}

static bool load(Arena *arena, const DataPath *data, Campaign *campaign, Error *error) {
    KeyValueFile file;
    if (!keyvalue_load(arena, data_find(data, arena, "campaign.txt"), &file, error)) return false;
    Reader reader = {arena, data, campaign, .error = error};
    for (const KeyValue *line = file.lines; line < file.lines + file.count; line++) {
        bool ok = line->kind == LINE_HEADING ? begin_level(&reader, line)
                  : reader.stories           ? read_level_line(&reader, line)
                                             : read_top_line(&reader, line);
        if (!ok) return false;
    }
    return finish_level(&reader) && finish_campaign(&reader, file.path);
}

const Campaign *campaign_load(Arena *arena, const DataPath *data, Error *error) {
    Campaign *campaign = ARENA_NEW(arena, Campaign, 1);
    Arena scratch = {0};
    bool ok = load(&scratch, data, campaign, error);
    arena_release(&scratch);
    return ok ? campaign : NULL;
}
