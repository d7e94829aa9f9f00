#include "asset/file_wait.h"

#include "os/download.h"
#include "os/file.h"

static bool has_come(void *path) { return download_file(path, DOWNLOAD_NEEDED); }

static bool draft_has_come(void *path) { return download_file(path, DOWNLOAD_DRAFT); }

bool file_is_draft(const char *path) { return !download_file(path, DOWNLOAD_NOT_YET); }

void file_await(Loader *loader, const char *path) {
    if (!download_file(path, loader->takes_drafts ? DOWNLOAD_DRAFT : DOWNLOAD_NEEDED))
        loader_add_wait(loader, path_name(path), loader->takes_drafts ? draft_has_come : has_come,
                        arena_text(&loader->arena, path));
}
