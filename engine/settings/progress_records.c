/* The records in memory, and how two sets of them merge. */
#include "settings/progress_internal.h"

#include "base/maths.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where a record of this name is, or would go. */
static int place_of(const Progress *progress, const char *name) {
    int low = 0, high = progress->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strcmp(progress->records[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Record *progress_find(const Progress *progress, const char *name) {
    int place = place_of(progress, name);
    bool found = place < progress->count && strcmp(progress->records[place].name, name) == 0;
    return found ? &progress->records[place] : NULL;
}

int64_t progress_get(const Progress *progress, const char *name, int64_t fallback) {
    const Record *record = progress_find(progress, name);
    return record && record->kind != RECORD_WORD ? record->value : fallback;
}

int progress_get_within(const Progress *progress, const char *name, int fallback, int least, int most) {
    const int64_t value = progress_get(progress, name, fallback);
    return value < least ? least : value > most ? most : (int)value;
}

const char *progress_word(const Progress *progress, const char *name) {
    const Record *record = progress_find(progress, name);
    return record && record->kind == RECORD_WORD ? record->word : NULL;
}

bool progress_is_unsaved(const Progress *progress) {
    for (int i = 0; i < progress->count; i++)
        if (progress->records[i].unsaved) return true;
    return false;
}

void progress_close(Progress *progress) {
    arena_release(&progress->arena);
    progress->records = NULL;
    progress->count = progress->capacity = 0;
}

/* ---- Changing ---- */

void progress_append(Progress *progress, const Record *record) {
    if (progress->count == progress->capacity) {
        Arena old = progress->arena;
        progress->arena = (Arena){0};
        progress->capacity = max_i(2 * progress->capacity, 64);
        Record *grown = ARENA_NEW(&progress->arena, Record, progress->capacity);
        for (int i = 0; i < progress->count; i++) grown[i] = progress->records[i];
        progress->records = grown;
        arena_release(&old);
    }
    progress->records[progress->count++] = *record;
}

static bool replaces(const Record *offered, const Record *old) {
    if (offered->kind != old->kind) return true;
    switch (offered->kind) {
    case RECORD_MOST: return offered->value > old->value;
    case RECORD_LEAST: return offered->value < old->value;
    default:
        return offered->value != old->value || strcmp(offered->word, old->word) != 0 ||
               offered->trail_count != old->trail_count ||
               memcmp(offered->trail, old->trail, sizeof(int) * (size_t)old->trail_count) != 0;
    }
}

/* The file has no way to quote, and is read in any letter case. */
static bool is_plain(const char *text) {
    return *text && !strpbrk(text, " \t\r\n#;\"'ABCDEFGHIJKLMNOPQRSTUVWXYZ");
}

static bool offer(Progress *progress, const char *name, Record record) {
    bool fits = text_copy(record.name, sizeof record.name, name);
    ASSERT(fits && is_plain(name));
    record.unsaved = true;
    const Record *old = progress_find(progress, name);
    if (old && !replaces(&record, old)) return false;
    int place = place_of(progress, name);
    if (!old) {
        progress_append(progress, &record);
        memmove(progress->records + place + 1, progress->records + place,
                (size_t)(progress->count - 1 - place) * sizeof record);
    }
    progress->records[place] = record;
    progress->changed = true;
    return true;
}

static Record with_trail(RecordKind kind, int64_t value, const int *trail, int trail_count) {
    ASSERT(trail_count >= 0 && trail_count <= RECORD_TRAIL_MAX);
    Record record = {.kind = kind, .value = value, .trail_count = trail_count};
    for (int i = 0; i < trail_count; i++) record.trail[i] = trail[i];
    return record;
}

void progress_set(Progress *progress, const char *name, int64_t value) {
    offer(progress, name, (Record){.kind = RECORD_VALUE, .value = value});
}

void progress_set_with_trail(Progress *progress, const char *name, int64_t value, const int *trail,
                             int trail_count) {
    offer(progress, name, with_trail(RECORD_VALUE, value, trail, trail_count));
}

void progress_set_word(Progress *progress, const char *name, const char *word) {
    Record record = {.kind = RECORD_WORD};
    bool fits = text_copy(record.word, sizeof record.word, word);
    ASSERT(fits && is_plain(word));
    offer(progress, name, record);
}

bool progress_raise(Progress *progress, const char *name, int64_t value, const int *trail, int trail_count) {
    return offer(progress, name, with_trail(RECORD_MOST, value, trail, trail_count));
}

bool progress_lower(Progress *progress, const char *name, int64_t value, const int *trail, int trail_count) {
    return offer(progress, name, with_trail(RECORD_LEAST, value, trail, trail_count));
}

/* The file may hold any number. */
static int64_t count_on(int64_t count, int more) {
    return count < 0 ? more : count > INT64_MAX - more ? INT64_MAX : count + more;
}

void progress_count(Progress *progress, const char *name) {
    const Record *old = progress_find(progress, name);
    offer(progress, name,
          (Record){.kind = RECORD_MOST,
                   .value = count_on(old ? old->value : 0, 1),
                   .unsaved_count = 1 + (old ? old->unsaved_count : 0)});
}

typedef struct {
    char text[RECORD_NAME_SIZE + sizeof ".revision"];
} RevisionName;

/* Takes the name of a group, or of any record in it. */
static RevisionName revision_name(const char *name) {
    RevisionName out;
    snprintf(out.text, sizeof out.text, "%.*s.revision", (int)strcspn(name, "."), name);
    return out;
}

static int64_t progress_revision(const Progress *progress, const char *group) {
    return progress_get(progress, revision_name(group).text, 0);
}

void progress_revise(Progress *progress, const char *group) {
    progress_raise(progress, revision_name(group).text, count_on(progress_revision(progress, group), 1), NULL,
                   0);
}

/* ---- Merging ---- */

static int compare_names(const void *a, const void *b) {
    return strcmp(((const Record *)a)->name, ((const Record *)b)->name);
}

void progress_sort(Progress *progress) {
    if (progress->count == 0) return;
    Record *records = progress->records;
    qsort(records, (size_t)progress->count, sizeof *records, compare_names);
    int last = 0;
    for (int i = 1; i < progress->count; i++) {
        if (compare_names(&records[i], &records[last]) != 0)
            records[++last] = records[i];
        else if (replaces(&records[i], &records[last]))
            records[last] = records[i];
    }
    progress->count = last + 1;
}

/* Either record may be NULL, and so may the one that is kept. */
static const Record *choose(const Progress *progress, const Record *mine, const Progress *stored,
                            const Record *theirs) {
    const Record *either = mine ? mine : theirs;
    if (either->kind == RECORD_VALUE || either->kind == RECORD_WORD) {
        int64_t my_revision = progress_revision(progress, either->name),
                their_revision = progress_revision(stored, either->name);
        if (my_revision > 0 || their_revision > 0) return my_revision > their_revision ? mine : theirs;
        if (theirs && mine && !mine->unsaved) return theirs;
    }
    return !theirs || (mine && replaces(mine, theirs)) ? mine : theirs;
}

void progress_merge(Progress *progress, const Progress *stored) {
    Progress merged = {progress->path, progress->read_only, progress->changed};
    for (int i = 0, j = 0; i < progress->count || j < stored->count;) {
        int order = i == progress->count ? 1
                    : j == stored->count ? -1
                                         : compare_names(&progress->records[i], &stored->records[j]);
        Record *mine = order <= 0 ? &progress->records[i++] : NULL;
        const Record *theirs = order >= 0 ? &stored->records[j++] : NULL;
        if (mine && theirs && mine->unsaved_count > 0) {
            int64_t sum = count_on(theirs->value, mine->unsaved_count);
            if (sum > mine->value) mine->value = sum;
        }
        const Record *kept = choose(progress, mine, stored, theirs);
        if (kept) progress_append(&merged, kept);
    }
    progress_close(progress);
    *progress = merged;
}
