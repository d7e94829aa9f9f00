/* A player's progress: whole numbers and words under names, such as "level.3.score", in one checksummed file.
 *
 * Saving merges with what the file holds by then, under a lock, so two running copies keep each other's
 * records, and lines that this version does not understand stay as they are. docs/controls.md has the format.
 */
#pragma once

#include "os/file.h"

enum { RECORD_NAME_SIZE = 64, RECORD_WORD_SIZE = 32, RECORD_TRAIL_MAX = 128 };

/* Which of two values is kept: the one set last, the greater, or the lesser. A word is the one set last. */
typedef enum { RECORD_VALUE, RECORD_MOST, RECORD_LEAST, RECORD_WORD } RecordKind;

typedef struct {
    char name[RECORD_NAME_SIZE]; /* in lower case, without spaces */
    RecordKind kind;
    int64_t value;
    char word[RECORD_WORD_SIZE];
    int trail[RECORD_TRAIL_MAX]; /* kept with the value: a best run's score over time, say */
    int trail_count;
    bool unsaved;
    int unsaved_count; /* what progress_count() has added since the last save */
} Record;

typedef struct {
    const char *path;
    bool read_only; /* changes last for this run, and the file is never touched */
    bool changed;   /* since a save was last tried */
    Arena arena;
    Record *records; /* by name */
    int count, capacity;
} Progress;

/* NULL if there is no such record. Lasts until the next change, refresh or save. */
const Record *progress_find(const Progress *progress, const char *name);
int64_t progress_get(const Progress *progress, const char *name, int64_t fallback);
/* The same, brought within a range, since the file may hold any number. */
int progress_get_within(const Progress *progress, const char *name, int fallback, int least, int most);
/* NULL if there is none. It lasts as long as its record. */
const char *progress_word(const Progress *progress, const char *name);

/* The app saves these by the end of the frame. */
void progress_set(Progress *progress, const char *name, int64_t value);
void progress_set_with_trail(Progress *progress, const char *name, int64_t value, const int *trail,
                             int trail_count);
void progress_set_word(Progress *progress, const char *name, const char *word);
/* Keeps the value, and its trail, if it is the first or the greatest yet, and says whether it was. The trail
 * may be NULL. */
bool progress_raise(Progress *progress, const char *name, int64_t value, const int *trail, int trail_count);
/* Likewise for the least, such as a time. */
bool progress_lower(Progress *progress, const char *name, int64_t value, const int *trail, int trail_count);
/* Adds one, on top of whatever another copy adds. */
void progress_count(Progress *progress, const char *name);
/* Call after setting values named GROUP.* that make sense only together. They are then never merged one by
 * one: all come from the copy that has revised them more often, or on a tie, from the one that saved first.
 */
void progress_revise(Progress *progress, const char *group);

/* Stands in a record's name for a text that cannot, and never changes. */
uint64_t progress_hash(const char *text);
/* Whether anything has yet to reach the file, as after a save that failed. */
bool progress_is_unsaved(const Progress *progress);
/* Frees it, without saving. Takes a zeroed one too. */
void progress_close(Progress *progress);

/* ---- progress_file.c ---- */

/* Reads the file, if there is one, into a zeroed Progress or one that is open. The error is for the player,
 * and play can go on: a damaged file has been mended as far as it can be, and one from a newer version is
 * left alone. `path` must outlive it. */
bool progress_load(Progress *progress, const char *path, bool read_only, Error *error);
/* Takes in what other copies have saved. */
void progress_refresh(Progress *progress);
/* On failure the file is as it was, and the next save tries again. */
bool progress_save(Progress *progress, Error *error);

/* ---- progress_transfer.c ---- */

/* The text of a file that progress_import() takes, and that would do as progress.txt too. */
const char *progress_export(Progress *progress, Arena *arena, const char *game);
/* Merges a file's records with these, keeping the better of each. One that is not whole changes nothing. */
bool progress_import(Progress *progress, const char *game, const char *path, Error *error);
