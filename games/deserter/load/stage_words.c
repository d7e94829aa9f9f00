/* The words and numbers of a stage file's lines. */
#include "load/shared_reading.h"
#include "load/stage_reader.h"

#include <string.h>

static const float FARTHEST = 4000;

Reading reading_of(StageReader *reader, const KeyValue *line, const char *usage) {
    return (Reading){reader, line, usage, arena_text(reader->arena, line->value)};
}

float reading_origin_m(const Reading *reading) {
    int waypoint = reading_context(reading)->waypoint;
    return waypoint >= 0 ? reading->reader->waypoints[waypoint].along_m : 0;
}

bool reading_fail(const Reading *reading) {
    const KeyValue *line = reading->line;
    return FAIL_AT(reading->reader->error, line, "%s takes %s, not '%.80s'%s", line->key, reading->usage,
                   line->value, text_number_doubt(reading->rest, 2, false).text);
}

bool reading_is_done(const Reading *reading) { return !reading->rest[strspn(reading->rest, " \t,")]; }

const char *take_word(Reading *reading) {
    reading->rest += strspn(reading->rest, " \t,");
    char *word = text_next_word(&reading->rest);
    if (!reading->rest) reading->rest = arena_text(reading->reader->arena, "");
    if (!word) return reading_fail(reading), NULL;
    if (text_ends_with(word, ",")) word[strlen(word) - 1] = '\0';
    return text_fold(reading->reader->arena, word);
}

bool take_name(Reading *reading, const char *what, const char *const *names, int *out) {
    const char *word = take_word(reading);
    if (word && !names[0])
        return FAIL_AT(reading->reader->error, reading->line, "there is no %s '%.40s'", what, word);
    return word && read_name(reading->line, what, names, word, out, reading->reader->error);
}

int take_last_name(Reading *reading, const char *const *names) {
    char *last = reading->rest = text_trim(reading->rest);
    for (char *at = last; *at; at++)
        if (*at == ' ' || *at == '\t') last = at + 1;
    int found = text_find(names, last);
    if (found >= 0) *last = '\0';
    return found;
}

bool take_number(Reading *reading, float least, float most, float *out) {
    const char *word = take_word(reading);
    double number;
    if (!word) return false;
    if (!text_to_number(word, &number))
        return FAIL_AT(reading->reader->error, reading->line, "%s takes %s, and '%.40s' is not a number%s",
                       reading->line->key, reading->usage, word, text_number_doubt(word, 1, false).text);
    *out = (float)number;
    return check_range(reading, arena_format(reading->reader->arena, "'%.40s'", word), *out, least, most);
}

int take_numbers(Reading *reading, float *out, int least, int most) {
    float numbers[MOST_NUMBERS];
    if (text_to_numbers(reading->line->aside, numbers, MOST_NUMBERS) > 0)
        return keyvalue_fail_aside(reading->line, reading->reader->error), -1;
    int count = reading_is_done(reading) ? 0 : text_to_numbers(reading->rest, numbers, most);
    if (count < least || *text_number_doubt(reading->rest, least, false).text)
        return reading_fail(reading), -1;
    for (int i = 0; i < count; i++) {
        if (!check_range(reading, "each number", numbers[i], -FARTHEST, FARTHEST)) return -1;
        out[i] = numbers[i];
    }
    return count;
}

bool take_model(Reading *reading, int *out) {
    StageReader *reader = reading->reader;
    const char *name = take_word(reading);
    *out = 0;
    if (!name || !reader->region || text_same(name, "none")) return name != NULL;
    *out =
        read_prop_kind(reader->arena, reader->data, reader->region, reading->line, name, reader->error) + 1;
    return *out > 0;
}

bool check_range(const Reading *reading, const char *name, float value, float least, float most) {
    return (value >= least && value <= most) ||
           FAIL_AT(reading->reader->error, reading->line, "%s takes %s, and %s must be from %g to %g",
                   reading->line->key, reading->usage, name, least, most);
}

bool check_whole(const Reading *reading, const char *name, float value, int least, int most) {
    return check_range(reading, name, value, (float)least, (float)most) &&
           (value == floorf(value) ||
            FAIL_AT(reading->reader->error, reading->line, "%s must be a whole number, not %g", name, value));
}
