/* Every step of a load that reads a picture or a model comes after a wait for that file. */
#pragma once

#include "base/loader.h"

/* Asks for a file now, and holds up the steps that are added from here on until it can be read. */
void file_await(Loader *loader, const char *path);
/* Once that wait is over: whether it was only a draft, which is to be read again for play. */
bool file_is_draft(const char *path);
