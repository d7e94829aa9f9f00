#include "asset/data_path.h"

#include <limits.h>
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
    for (int i = 0; i < data->count; i++) {
        const char *path = arena_format(arena, "%s/%s", data->folders[i], name);
        if (file_exists(path)) return path;
    }
    return arena_format(arena, "%s/%s", data->folders[data->shipped], name);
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
    arena_release(&arena);
    return ok;
}
