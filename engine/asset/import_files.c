/* Finds the files that a model mentions, however it spells them. */
#include "asset/import_common.h"

#include "base/text.h"

#include <ctype.h>
#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_TAIL = 256 }; /* trying every tail takes time by the square of this */

void import_watch(Import *import, const char *path) {
    ModelData *model = import->model;
    if (model->file_count == import->file_capacity) {
        import->file_capacity = import->file_capacity * 2 + 8;
        const char **files = ARENA_NEW(import->arena, const char *, import->file_capacity);
        for (int i = 0; i < model->file_count; i++) files[i] = model->files[i];
        model->files = files;
    }
    model->files[model->file_count++] = arena_text(import->arena, path);
}

/* Opening a pipe or a device could wait for ever. */
static bool is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static char *without_percents(Arena *arena, const char *spelling) {
    char *text = arena_text(arena, spelling), *out = text;
    for (const char *in = spelling; *in; in++) {
        bool escape = *in == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2]);
        *out++ = escape ? (char)strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : *in;
        if (escape) in += 2;
    }
    *out = '\0';
    return text;
}

static char *with_slashes(Arena *arena, const char *spelling) {
    char *text = text_unquote(text_trim(arena_text(arena, spelling)));
    for (char *c = text; *c; c++)
        if (*c == '\\') *c = '/';
    return text;
}

/* The path of a folder's entry with this name in any letter case, or NULL. */
static const char *find_entry(Arena *arena, const char *folder, const char *name) {
    const char *path = arena_format(arena, "%s/%s", folder, name);
    if (file_exists(path)) return path;
    DIR *listing = opendir(folder);
    if (!listing) return NULL;
    path = NULL;
    for (const struct dirent *entry; !path && (entry = readdir(listing));)
        if (text_same(entry->d_name, name)) path = arena_format(arena, "%s/%s", folder, entry->d_name);
    closedir(listing);
    return path;
}

static const char *find_below(Arena *arena, const char *folder, const char *relative) {
    char *rest = arena_text(arena, relative);
    const char *path = folder;
    for (const char *name; path && (name = strsep(&rest, "/"));)
        if (*name && strcmp(name, ".") != 0) path = find_entry(arena, path, name);
    return path && is_plain_file(path) ? path : NULL;
}

/* C:/Users/me/maps/a.png may now be maps/a.png, a.png or textures/a.png. */
static const char *find_by_tail(Arena *arena, const char *folder, const char *spelling) {
    if (spelling[0] == '/' && is_plain_file(spelling)) return spelling;
    const char *path = find_below(arena, folder, spelling);
    size_t length = strlen(spelling);
    const char *tail = strchr(spelling + (length > LONGEST_TAIL ? length - LONGEST_TAIL : 0), '/');
    for (; tail && !path; tail = strchr(tail + 1, '/')) path = find_below(arena, folder, tail);
    if (path) return path;
    return find_below(arena, folder, arena_format(arena, "textures/%s", path_name(spelling)));
}

const char *import_find_file(Import *import, const char *spelling) {
    if (strlen(spelling) >= PATH_MAX) return NULL;
    Arena arena = {0};
    const char *folder = path_folder(&arena, import->path);
    const char *literal = with_slashes(&arena, spelling);
    const char *decoded = with_slashes(&arena, without_percents(&arena, spelling));
    const char *path = find_by_tail(&arena, folder, decoded);
    if (!path && strcmp(literal, decoded) != 0) path = find_by_tail(&arena, folder, literal);
    import_watch(import, path ? path : arena_format(&arena, "%s/%s", folder, decoded));
    if (path) path = arena_text(&import->scratch, path);
    arena_release(&arena);
    return path;
}
