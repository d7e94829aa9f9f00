/* The workloads that the engine and its peers share, in C that is also C++. Each side prints one line: its
 * CPU nanoseconds for each thing, and a figure that shows the work was done, which bench/run compares. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { LIVE_PARTICLES = 100000, SETTLING_FRAMES = 180, PARTICLE_FRAMES = 120 };
enum { CHARACTERS = 100, JOINTS = 60, KEYS = 61, ANIMATION_FRAMES = 60 };
#define CLIP_SECONDS 2.0f
#define SECOND_CLIP_WEIGHT 0.4f
#define BONE_M 0.2f

/* A spine with limbs of five joints each. Joint j turns about axis j % 3, and rests BONE_M above its parent.
 */
static inline int joint_parent(int joint) {
    return joint % 5 == 0 ? (joint == 0 ? -1 : joint / 5 - 1) : joint - 1;
}
static inline float key_seconds(int key) { return CLIP_SECONDS * (float)key / (KEYS - 1); }
static inline float key_angle(int clip, int joint, int key) {
    return 0.5f * sinf(3.14159265f * (float)(1 + clip) * key_seconds(key) + (float)joint);
}
static inline float key_shift_m(int clip, int joint, int key) {
    return 0.1f * key_angle(clip, joint + 7, key);
}
static inline float character_seconds(int character, int frame) {
    return fmodf((float)frame / 60 + (float)character * 0.0173f, CLIP_SECONDS);
}

static inline double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline void print_result(double seconds, double things, double work) {
    printf("%g %g\n", seconds * 1e9 / things, work);
}
