/* Sorting that does not allocate, as qsort() may, and whose result does not depend on the C library. */
#pragma once

typedef struct {
    float key;
    int index; /* of whatever is being sorted; breaks ties */
} SortEntry;

/* Into rising order. */
void sort_entries(SortEntry *entries, int count);
