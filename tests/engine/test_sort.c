#include "support/testing.h"

#include "base/random.h"
#include "base/sort.h"

enum { MOST = 3000 };

static int compare(const void *left, const void *right) {
    const SortEntry *a = left, *b = right;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->index - b->index;
}

TEST(ties_go_by_index) {
    SortEntry entries[] = {{2, 0}, {-1, 4}, {INFINITY, 1}, {-1, 2}, {0.5f, 3}};
    const int expected[] = {2, 4, 3, 0, 1};
    sort_entries(entries, COUNT_OF(entries));
    for (int i = 0; i < COUNT_OF(entries); i++) assert_int_equal(entries[i].index, expected[i]);
}

TEST(it_agrees_with_the_c_library_at_every_length) {
    static SortEntry ours[MOST], theirs[MOST];
    Random random = random_stream(1, 0);
    for (int count = 0; count <= MOST; count += count < 100 ? 1 : 290) {
        for (int i = 0; i < count; i++)
            ours[i] = theirs[i] = (SortEntry){random_below(&random, count / 2 + 1) - 10, count - i};
        sort_entries(ours, count);
        qsort(theirs, (size_t)count, sizeof *theirs, compare);
        for (int i = 0; i < count; i++) {
            assert_int_equal(ours[i].index, theirs[i].index);
            assert_near(ours[i].key, theirs[i].key, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ties_go_by_index),
        cmocka_unit_test(it_agrees_with_the_c_library_at_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
