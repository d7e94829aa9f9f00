#include "os/growing_file.h"

#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct GrowingFile {
    FILE *stream;
    const char *path;
    bool in_memory; /* the stream writes to these, since the old file is still in its place */
    char *held;
    size_t held_size;
};

static bool fail(const GrowingFile *file, Error *error) {
    return FAIL(error, "%s: cannot be written: %s", file->path, strerror(errno));
}

static FILE *open_stream(const char *path) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0) return NULL;
    FILE *stream = fdopen(descriptor, "ab");
    if (!stream) fatal("out of memory");
    setbuf(stream, NULL);
    return stream;
}

GrowingFile *growing_file_open(Arena *arena, const char *path, Error *error) {
    GrowingFile *file = ARENA_NEW(arena, GrowingFile, 1);
    file->path = arena_text(arena, path);
    struct stat old;
    file->in_memory = stat(path, &old) == 0 && S_ISREG(old.st_mode) && old.st_size > 0;
    if (!file->in_memory)
        file->stream = open_stream(path);
    else if (access(path, W_OK) == 0 && access(path_folder(arena, path_resolve(arena, path)), W_OK) == 0)
        file->stream = open_memstream(&file->held, &file->held_size);
    if (file->stream) return file;
    fail(file, error);
    return NULL;
}

bool growing_file_append(GrowingFile *file, const void *bytes, size_t size, Error *error) {
    return fwrite(bytes, 1, size, file->stream) == size || fail(file, error);
}

bool growing_file_commit(GrowingFile *file, Error *error) {
    if (!file->in_memory) return true;
    if (fflush(file->stream) != 0) return fail(file, error);
    if (!file_write(file->path, file->held, file->held_size, error)) return false;
    FILE *stream = open_stream(file->path);
    if (!stream) return fail(file, error);
    growing_file_close(file, error);
    *file = (GrowingFile){stream, file->path};
    return true;
}

bool growing_file_close(GrowingFile *file, Error *error) {
    const bool ok = fclose(file->stream) == 0 || fail(file, error);
    free(file->held);
    return ok;
}
