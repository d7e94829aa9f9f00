#include "render/library_steps.h"

/* One of the three functions is set. */
typedef struct {
    void *out;
    const Model *(*model)(Library *library, const char *name);
    const Texture *(*texture)(Library *library, const char *name);
    const Effect *(*effect)(Library *library, const char *name);
    Library *library;
    const char *name;
} FileStep;

static bool run(void *context, Error *error) {
    const FileStep *step = context;
    if (step->model) *(const Model **)step->out = step->model(step->library, step->name);
    if (step->texture) *(const Texture **)step->out = step->texture(step->library, step->name);
    if (step->effect) *(const Effect **)step->out = step->effect(step->library, step->name);
    return library_ok(step->library, error);
}

static void add(Loading loading, const char *name, FileStep step) {
    step.library = loading.library;
    step.name = arena_text(&loading.loader->arena, name);
    const char *what = step.model ? "the models" : step.texture ? "the pictures" : "the effects";
    loader_add(loading.loader, what, run, arena_copy(&loading.loader->arena, &step, sizeof step));
}

void load_model(Loading loading, const char *name, const Model **out) {
    library_await_model(loading.library, loading.loader, name);
    add(loading, name, (FileStep){(void *)out, .model = library_model});
}

void load_close_up_model(Loading loading, const char *name, const Model **out) {
    library_await_model(loading.library, loading.loader, name);
    add(loading, name, (FileStep){(void *)out, .model = library_close_up_model});
}

void load_texture(Loading loading, const char *name, const Texture **out) {
    library_await_texture(loading.library, loading.loader, name);
    add(loading, name, (FileStep){(void *)out, .texture = library_texture});
}

void load_sky(Loading loading, const char *name, const Texture **out) {
    library_await_sky(loading.library, loading.loader, name);
    add(loading, name, (FileStep){(void *)out, .texture = library_sky});
}

void load_effect(Loading loading, const char *name, const Effect **out) {
    library_await_effect(loading.library, loading.loader, name);
    add(loading, name, (FileStep){(void *)out, .effect = library_effect});
}
