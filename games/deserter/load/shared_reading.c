#include "load/shared_reading.h"

#include "asset/model_mods.h"
#include "base/text.h"

#include <string.h>

_Static_assert((int)META_MAX_HULLS == (int)PROP_MAX_HULLS, "a prop keeps all its model's hulls");

enum { MOST_WORDS = 3 };

char *cut_at(char **cursor, char mark) {
    char *start = *cursor, *end = strchr(start, mark);
    if (end) *end = '\0';
    *cursor = end ? end + 1 : NULL;
    return text_trim(start);
}

bool read_name(const KeyValue *line, const char *what, const char *const *names, const char *word, int *out,
               Error *error) {
    *out = text_find(names, word);
    return *out >= 0 || FAIL_AT(error, line, "unknown %s '%.40s'; did you mean '%s'?", what, word,
                                text_nearest(names, word));
}

static bool read_count(const KeyValue *line, const char *word, Encounter *encounter, Error *error) {
    uint64_t count;
    if (!text_to_u64(word, &count) || count < 1 || count > MOST_IN_AN_ENCOUNTER)
        return FAIL_AT(error, line, "a count is from 1 to %d, not '%.40s'", MOST_IN_AN_ENCOUNTER, word);
    encounter->count = (int)count;
    return !machine_flies(encounter->machine) || count % FORMATION_SIZE == 0 ||
           FAIL_AT(error, line, "skimmers come in formations of %d, so there cannot be %d", FORMATION_SIZE,
                   (int)count);
}

static char *singular(char *word) {
    if (text_ends_with(word, "s")) word[strlen(word) - 1] = '\0';
    return word;
}

static bool read_group(const KeyValue *line, char *text, Encounter *encounter, Error *error) {
    char *words[MOST_WORDS + 1];
    int count = 0, found;
    while (count <= MOST_WORDS && (words[count] = text_next_word(&text))) count++;
    if (count == 1) {
        if (!read_name(line, "boss", BOSS_NAMES + 1, words[0], &found, error)) return false;
        encounter->boss = (BossKind)(found + 1);
        return true;
    }
    if (count != MOST_WORDS)
        return FAIL_AT(error, line, "a group is COUNT KIND WHERE, such as '3 crawlers left'");
    if (!read_name(line, "machine", MACHINE_NAMES + 1, singular(words[1]), &found, error)) return false;
    encounter->machine = (MachineKind)(found + 1);
    if (!read_name(line, "place", FROM_NAMES, words[2], &found, error)) return false;
    encounter->from = (From)found;
    return read_count(line, words[0], encounter, error);
}

bool read_groups(const KeyValue *line, const char *groups, Story *story, Encounter first, Error *error) {
    char text[LONGEST_LINE], *cursor = text;
    if (!text_copy(text, sizeof text, groups))
        return FAIL_AT(error, line, "the line is longer than %d bytes", LONGEST_LINE - 1);
    for (Encounter encounter = first; cursor; encounter = (Encounter){first.act}) {
        if (story->encounter_count == MAX_ENCOUNTERS)
            return FAIL_AT(error, line, "a level has at most %d groups", MAX_ENCOUNTERS);
        if (!read_group(line, cut_at(&cursor, ','), &encounter, error)) return false;
        story->encounters[story->encounter_count++] = encounter;
    }
    return true;
}

bool reads_as_group(Arena *arena, const char *comment) {
    size_t wait = strspn(comment, "0123456789., ");
    char *text = arena_text(arena, comment[wait] == ':' ? comment + wait + 1 : comment);
    char *group = cut_at(&text, ',');
    char *first = text_next_word(&group), *second = text_next_word(&group);
    if (!second) return first && text_find(BOSS_NAMES + 1, first) >= 0;
    return text_to_u64(first, &(uint64_t){0}) && text_find(MACHINE_NAMES + 1, singular(second)) >= 0;
}

int read_prop_kind(Arena *arena, const DataPath *data, Region *region, const KeyValue *line, const char *name,
                   Error *error) {
    for (int i = 0; i < region->kind_count; i++)
        if (text_same(region->kinds[i].name, name)) return i;
    PropKind *kind = &region->kinds[min_i(region->kind_count, REGION_MAX_KINDS - 1)];
    if (region->kind_count == REGION_MAX_KINDS || !text_copy(kind->name, sizeof kind->name, name)) {
        keyvalue_error(error, line, "a region can have %d models, with names of up to %d bytes",
                       REGION_MAX_KINDS, PROP_NAME_SIZE - 1);
        return -1;
    }
    ModelMeta *meta = ARENA_NEW(arena, ModelMeta, 1);
    if (!model_meta_find(data, arena, kind->name, meta, error)) {
        keyvalue_error(error, line, "%s", error->message);
        return -1;
    }
    memcpy(kind->hulls, meta->hulls, sizeof kind->hulls);
    kind->hull_count = meta->hull_count;
    prop_kind_measure(kind);
    return region->kind_count++;
}
