/* All that the view knows of each kind of machine. */
#pragma once

#include "sim/machine.h"
#include "view/sound_ids.h"

enum { MACHINE_MODELS = 3 };
enum { CRAWLER_BASE, CRAWLER_BODY, CRAWLER_DRONE }; /* its models */

typedef struct Drawing Drawing;
typedef struct Seen Seen;

typedef struct {
    SoundId warning, breaking_sand, death;
    float pitch;    /* the bigger it is, the lower it rings and bursts */
    SoundId coming; /* of a formation's leader, or a pack's */
} Voice;

/* Its card in the briefing of the first level that has it. */
typedef struct {
    const char *title, *habit, *answer;
} Dossier;

typedef struct {
    const char *models[MACHINE_MODELS];
    void (*draw)(const Drawing *drawing, const Machine *machine, const Seen *seen);
    float explosion; /* its size */
    int scraps;
    unsigned vaporised; /* a bit for each model that is not left as wreckage */
    Voice voice;
    Dossier dossier;
} MachineLook;

/* By MachineKind. MACHINE_NONE's is empty. */
extern const MachineLook MACHINE_LOOKS[];
