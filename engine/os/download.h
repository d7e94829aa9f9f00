/* Shipped pictures, models and sounds may have to be downloaded before they can be read. They exist and are
 * listed all along, and text files are always at hand. On the desktop, so is everything else. */
#pragma once

#include <stdbool.h>

typedef enum {
    DOWNLOAD_NEEDED,  /* the player waits for it, and is told if it fails */
    DOWNLOAD_WANTED,  /* it comes after those, and the game goes on without it meanwhile */
    DOWNLOAD_NOT_YET, /* only asks whether it is here */
    DOWNLOAD_DRAFT,   /* as the first, but a copy with coarser pictures will do. That does not count as its
                         being here */
} DownloadUrgency;

/* In bytes: the needed files that were asked for since there was last none to wait for. */
typedef struct {
    int done, total;
} DownloadProgress;

/* True if the file can be read now, or is not one that could be downloaded. Otherwise ask
 * again in a later frame. A model comes with the pictures that it mentions. */
bool download_file(const char *path, DownloadUrgency urgency);
DownloadProgress download_progress(void);
