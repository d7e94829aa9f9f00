#include "asset/keyvalue.h"

#include "base/text.h"

#include <ini.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_PAIR = 8192, MOST_NUMBERS = 64 };

typedef struct {
    Arena *arena;
    KeyValue *line;
} PairReceiver;

static int receive_pair(void *user, const char *section, const char *key, const char *value) {
    (void)section;
    PairReceiver *receiver = user;
    if (!*key) return 0;
    receiver->line->kind = LINE_PAIR;
    receiver->line->key = text_unquote(arena_text(receiver->arena, key));
    receiver->line->value = text_trim(text_unquote(arena_text(receiver->arena, value)));
    return 1;
}

/* inih gets one clean line at a time: given a whole file it loses headings, line numbers and every
 * mistake after the first. */
static void parse_pair(Arena *arena, const char *text, KeyValue *line) {
    ini_max_line = LONGEST_PAIR;
    ini_allow_inline_comments = false;
    if (strlen(text) + 3 < LONGEST_PAIR) ini_parse_string(text, receive_pair, &(PairReceiver){arena, line});
}

static void parse_heading(char *text, KeyValue *line) {
    text[strlen(text) - 1] = '\0';
    char *rest = text + 1;
    const char *section = text_next_word(&rest);
    line->kind = LINE_HEADING;
    line->section = section ? section : "";
    line->label = text_unquote(text_trim(rest));
    line->key = "";
}

KeyValueFile keyvalue_parse(Arena *arena, const char *path, const char *text) {
    int most = 1;
    for (const char *c = text; *c; c++) most += *c == '\n' && c[1] != '\n';
    KeyValueFile file = {arena_text(arena, path), ARENA_NEW(arena, KeyValue, most), 0};
    KeyValue line = {.path = file.path, .section = "", .label = ""};
    char *cursor = arena_text(arena, text);
    for (char *raw; (raw = text_next_line(&cursor));) {
        line.number++;
        char *content = text_strip_comment(raw);
        if (!*content) continue;
        line.kind = LINE_UNKNOWN;
        line.key = content;
        line.value = "";
        if (content[0] != '[')
            parse_pair(arena, content, &line);
        else if (text_ends_with(content, "]"))
            parse_heading(content, &line);
        file.lines[file.count++] = line;
    }
    return file;
}

bool keyvalue_load(Arena *arena, const char *path, KeyValueFile *out, Error *error) {
    const char *text = file_read_text(arena, path, error);
    if (!text) return false;
    *out = keyvalue_parse(arena, path, text);
    for (const KeyValue *line = out->lines; line < out->lines + out->count; line++)
        if (line->kind == LINE_UNKNOWN)
            return FAIL_AT(error, line, "expected 'key = value' or '[heading]', not '%.60s'", line->key);
    return true;
}

void keyvalue_error(Error *error, const KeyValue *line, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    error_format(error, "%s:%d: %s", line->path, line->number, cause.message);
}

bool keyvalue_numbers(const KeyValue *line, float *out, int count, Error *error) {
    if (text_to_numbers(line->value, out, count) == count) return true;
    if (count == 1) return FAIL_AT(error, line, "%s takes a number, not '%.60s'", line->key, line->value);
    return FAIL_AT(error, line, "%s takes %d numbers, not '%.60s'", line->key, count, line->value);
}

bool keyvalue_switch(const KeyValue *line, bool *out, Error *error) {
    return text_to_switch(line->value, out) ||
           FAIL_AT(error, line, "%s takes on or off, not '%.60s'", line->key, line->value);
}

bool keyvalue_choice(const KeyValue *line, const char *const *names, int *out, Error *error) {
    int index = text_find(names, line->value);
    char list[512];
    if (index < 0)
        return FAIL_AT(error, line, "%s takes %s, not '%.60s'", line->key,
                       text_list(list, sizeof list, names), line->value);
    *out = index;
    return true;
}

static bool store_numbers(const KeyValue *line, const Field *field, void *member, Error *error) {
    int count = field_element_count(field);
    float numbers[MOST_NUMBERS];
    ASSERT(count <= MOST_NUMBERS);
    if (!keyvalue_numbers(line, numbers, count, error)) return false;
    bool limited = field->min != 0 || field->max != 0;
    for (int i = 0; i < count; i++) {
        if (limited && (numbers[i] < (float)field->min || numbers[i] > (float)field->max))
            return FAIL_AT(error, line, "%s must be from %g to %g, not %g", line->key, field->min, field->max,
                           numbers[i]);
        if (field->type == FIELD_INT && (numbers[i] != floorf(numbers[i]) || fabsf(numbers[i]) >= 1 << 24))
            return FAIL_AT(error, line, "%s takes a whole number, not %g", line->key, numbers[i]);
    }
    for (int i = 0; i < count; i++) {
        if (field->type == FIELD_INT)
            ((int *)member)[i] = (int)numbers[i];
        else
            ((float *)member)[i] = numbers[i];
    }
    return true;
}

static const char *nearest_field(const FieldTable *table, const char *name) {
    const char *best = table->fields[0].name;
    for (int i = 1; i < table->count; i++)
        if (text_distance(table->fields[i].name, name) < text_distance(best, name))
            best = table->fields[i].name;
    return best;
}

bool keyvalue_store(const KeyValue *line, const FieldTable *table, void *object, Error *error) {
    const Field *field = fields_find(table, line->key);
    for (const Field *part = table->fields; !field && part < table->fields + table->count; part++)
        if (part->type == FIELD_STRUCT && fields_find(part->table, line->key))
            return FAIL_AT(error, line, "%s belongs under [%s]", line->key, part->name);
    if (!field)
        return FAIL_AT(error, line, "unknown key '%.60s'; did you mean '%s'?", line->key,
                       nearest_field(table, line->key));
    void *member = (char *)object + field->offset;
    switch (field->type) {
    case FIELD_BOOL: return keyvalue_switch(line, member, error);
    case FIELD_ENUM: return keyvalue_choice(line, field->names, member, error);
    case FIELD_U64:
        return text_to_u64(line->value, member) ||
               FAIL_AT(error, line, "%s takes a whole number, not '%.60s'", line->key, line->value);
    case FIELD_TEXT:
        return (strlen(line->value) < field->size && text_copy(member, field->size, line->value)) ||
               FAIL_AT(error, line, "%s is longer than %zu bytes", line->key, field->size - 1);
    case FIELD_STRUCT: return FAIL_AT(error, line, "%s is a heading: write [%s]", line->key, field->name);
    default: return store_numbers(line, field, member, error);
    }
}

static bool store_file(const KeyValueFile *file, const FieldTable *table, void *object, Error *error) {
    for (const KeyValue *line = file->lines; line < file->lines + file->count; line++) {
        if (line->kind != LINE_PAIR) continue;
        const Field *nested = fields_find(table, line->section);
        bool ok = nested && nested->type == FIELD_STRUCT
                      ? keyvalue_store(line, nested->table, (char *)object + nested->offset, error)
                      : keyvalue_store(line, table, object, error);
        if (!ok) return false;
    }
    return true;
}

bool keyvalue_load_fields(const char *path, const FieldTable *table, void *object, Error *error) {
    Arena arena = {0};
    KeyValueFile file;
    bool ok = keyvalue_load(&arena, path, &file, error) && store_file(&file, table, object, error);
    arena_release(&arena);
    return ok;
}
