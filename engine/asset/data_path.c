#include "asset/data_path.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

void data_path_add(DataPath *data, const char *folder) {
    ASSERT(data->count < DATA_MAX_FOLDERS);
    data->folders[data->count++] = folder;
}

void data_path_add_shipped(DataPath *data, Arena *arena, const char *game) {
    char program[PATH_MAX] = {0};
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0)
        fatal("/proc/self/exe: cannot be read, so the data files cannot be found");
    const char *prefix = path_folder(arena, path_folder(arena, program));
    data->shipped = data->count;
    if (game) data_path_add(data, arena_format(arena, "%s/share/ochre/%s", prefix, game));
    data_path_add(data, arena_format(arena, "%s/share/ochre/engine", prefix));
}

const char *data_find(const DataPath *data, Arena *arena, const char *name) {
    if (data->on_find) data->on_find(data->context, name);
    for (int i = 0; i < data->count; i++) {
        const char *path = arena_format(arena, "%s/%s", data->folders[i], name);
        if (file_exists(path)) return path;
    }
    return arena_format(arena, "%s/%s", data->folders[data->shipped], name);
}

/* A number that is still 0 although its limits rule that out, or NULL. */
static const Field *find_unset(const FieldTable *table, const char *object) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        const Field *within = field->table ? find_unset(field->table, object + field->offset) : NULL;
        if (within) return within;
        if (field->min > 0 && memcmp(object + field->offset, &(int){0}, sizeof(int)) == 0) return field;
    }
    return NULL;
}

bool data_load_fields(const DataPath *data, const char *name, const FieldTable *table, void *object,
                      Error *error) {
    Arena arena = {0};
    bool ok = true, found = false;
    for (int i = data->count - 1; i >= 0 && ok; i--) {
        const char *path = arena_format(&arena, "%s/%s", data->folders[i], name);
        if (!file_exists(path) && (found || i > 0)) continue;
        ok = keyvalue_load_fields(file_exists(path) ? path : data_find(data, &arena, name), table, object,
                                  error);
        found = true;
    }
    const Field *unset = ok ? find_unset(table, object) : NULL;
    if (unset)
        ok = FAIL(error, "%s/%s: has no value for %s", data->folders[data->shipped], name, unset->name);
    arena_release(&arena);
    return ok;
}

bool data_blame(const DataPath *data, const char *name, const char *const *keys, const char *cause,
                Error *error) {
    Arena arena = {0};
    const KeyValue *culprit = NULL;
    for (int i = 0; i < data->count && !culprit; i++) {
        KeyValueFile file;
        if (!keyvalue_load(&arena, arena_format(&arena, "%s/%s", data->folders[i], name), &file, error))
            continue;
        for (const KeyValue *line = file.lines; line < file.lines + file.count; line++)
            if (text_find(keys, line->key) >= 0) culprit = line;
    }
    if (culprit)
        keyvalue_error(error, culprit, "%s", cause);
    else
        error_format(error, "%s: %s", data_find(data, &arena, name), cause);
    arena_release(&arena);
    return false;
}
