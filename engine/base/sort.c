#include "base/sort.h"

#include <stdbool.h>

static bool before(SortEntry a, SortEntry b) {
    return a.key < b.key || (a.key == b.key && a.index < b.index);
}

/* Shell's sort, with gaps that shrink by 2.25. */
void sort_entries(SortEntry *entries, int count) {
    for (int gap = count; gap > 1;) {
        gap = gap < 5 ? 1 : (int)(gap / 2.25) | 1;
        for (int i = gap; i < count; i++) {
            SortEntry entry = entries[i];
            int at = i;
            for (; at >= gap && before(entry, entries[at - gap]); at -= gap) entries[at] = entries[at - gap];
            entries[at] = entry;
        }
    }
}
