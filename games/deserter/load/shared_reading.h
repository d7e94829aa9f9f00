/* What the readers of campaigns, regions and stages share. */
#pragma once

#include "load/load.h"

enum { LONGEST_LINE = 512 };

/* Cuts the text before the next `mark` off `*cursor`, which becomes NULL after the last. */
char *cut_at(char **cursor, char mark);
/* A word's place in a list that ends with NULL. `what` is for the message. */
bool read_name(const KeyValue *line, const char *what, const char *const *names, const char *word, int *out,
               Error *error);

/* Adds "3 crawlers left, 1 mortar afar" to a story. All take their act from `first`, and the first the rest.
 */
bool read_groups(const KeyValue *line, const char *groups, Story *story, Encounter first, Error *error);
/* Whether a comment starts as a group does, perhaps after a wait. */
bool reads_as_group(Arena *arena, const char *comment);

/* The region's kind with this model, which is read when it is first named. -1 on failure. */
int read_prop_kind(Arena *arena, const DataPath *data, Region *region, const KeyValue *line, const char *name,
                   Error *error);
