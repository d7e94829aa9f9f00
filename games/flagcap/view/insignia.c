#include "view/insignia.h"

#include <stdio.h>

const Vec4 PING_COLOURS[PING_COUNT] = {[PING_ATTACK] = {{1, 0.8f, 0.3f, 1}},
                                       [PING_DEFEND] = {{0.55f, 0.85f, 1, 1}},
                                       [PING_FOLLOW] = {{0.6f, 1, 0.5f, 1}}};
const char *const PING_WORDS[PING_COUNT] = {"", "Attack!", "Defend!", "Follow me!"};

static const Texture *load_named(Library *library, const char *kind, const char *name) {
    char file[64];
    snprintf(file, sizeof file, "%s_%s.png", kind, name);
    return library_texture(library, file);
}

bool insignia_load(Library *library, Insignia *out, Error *error) {
    out->logo = library_texture(library, "logo.png");
    out->trophy = library_texture(library, "trophy.png");
    out->lock = load_named(library, "icon", "lock");
    for (int i = 0; i < CUP_RIVALS; i++)
        out->crests[i] = load_named(library, "crest", (char[]){(char)('1' + i), 0});
    for (int i = PING_NONE + 1; i < PING_COUNT; i++)
        out->pings[i] = load_named(library, "icon", PING_NAMES[i]);
    for (int i = VARIANT_NONE + 1; i < VARIANT_COUNT; i++)
        out->variants[i] = load_named(library, "icon", VARIANT_NAMES[i]);
    return library_ok(library, error);
}
