#include "ours.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } SIMPLE[] = {{"particles", bench_particles},
                  {"animation", bench_animation},
                  {"culling", bench_culling},
                  {"culling-with-cglm", bench_culling_with_cglm}};
    for (size_t i = 0; argc == 2 && i < sizeof SIMPLE / sizeof *SIMPLE; i++) {
        if (strcmp(argv[1], SIMPLE[i].name) != 0) continue;
        SIMPLE[i].run();
        return 0;
    }
    if (argc < 4 || strcmp(argv[1], "scene") != 0) {
        fputs("bench-ours is for bench/run to call\n", stderr);
        return 2;
    }
    bench_scene(argv[2], (int)strtol(argv[3], NULL, 10), argv[4]);
    return 0;
}
