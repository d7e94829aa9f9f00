#include "support/desktop.h"

#include "base/text.h"

#include <stdio.h>

enum { MOST_WORDS = 128, LONGEST_COMMAND = 1024 };
/* The server keeps its screen in an XWD file: a header of big-endian words, a colour table, then BGRX rows.
 */
enum { XWD_HEADER_SIZE = 0, XWD_BYTES_A_ROW = 12, XWD_COLOUR_COUNT = 19, XWD_BYTES_A_COLOUR = 12 };
#define SCREEN_FILE_LIMIT (64 * MIB)

static size_t header_word(Bytes file, size_t index) {
    const uint8_t *at = file.data + 4 * index;
    return (size_t)at[0] << 24 | (size_t)at[1] << 16 | (size_t)at[2] << 8 | at[3];
}

static void check_running(const Process *process) {
    CHECK(process_running(process), "it has ended, after: %s", process_errors(process));
}

Image desktop_look(const Desktop *desktop) {
    check_running(&desktop->program);
    Arena arena = {0};
    Bytes file = {0};
    Error error;
    assert_ok(file_read(&arena, desktop->screen_path, SCREEN_FILE_LIMIT, &file, &error), error);
    const Image *screen = &desktop->screen;
    size_t start =
        header_word(file, XWD_HEADER_SIZE) + header_word(file, XWD_COLOUR_COUNT) * XWD_BYTES_A_COLOUR;
    size_t row_size = header_word(file, XWD_BYTES_A_ROW);
    assert_true(start + row_size * (size_t)screen->height <= file.size);
    for (int y = 0; y < screen->height; y++) {
        const uint8_t *from = file.data + start + row_size * (size_t)y;
        for (int x = 0; x < screen->width; x++, from += 4)
            memcpy(image_pixel(screen, x, y), (uint8_t[]){from[2], from[1], from[0], 255}, 4);
    }
    arena_release(&arena);
    return *screen;
}

/* The server prints the number of a free display once it is listening. NULL until then. */
static const char *announced_display(const Process *server) {
    check_running(server);
    Error error;
    char *text = file_read_text(test_arena(), server->out_path, &error);
    return text && strchr(text, '\n') ? arena_format(test_arena(), "DISPLAY=:%s", text_trim(text)) : NULL;
}

/* The top of the picture stays black while a game loads. */
static bool is_black(Image image) {
    for (int y = 0; y < image.height / 4; y++)
        for (int x = 0; x < image.width; x++)
            if (memcmp(image_pixel(&image, x, y), (uint8_t[]){0, 0, 0}, 3) != 0) return false;
    return true;
}

Desktop desktop_start_empty(int width, int height) {
    static int started;
    Arena *arena = test_arena();
    Desktop desktop = {.screen_path = scratch_path(arena_format(arena, "desktop-%d/Xvfb_screen0", ++started)),
                       .screen = image_create(arena, width, height)};
    desktop.server =
        process_start(LIST("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br",
                           "-screen", "0", arena_format(arena, "%dx%dx24", width, height), "-fbdir",
                           path_folder(arena, desktop.screen_path)),
                      LIST("MESA_GL_VERSION_OVERRIDE", "MESA_GLSL_VERSION_OVERRIDE"));
    WAIT_UNTIL(desktop.display = announced_display(&desktop.server));
    return desktop;
}

Desktop desktop_start(const char *name, const char *const *arguments, int width, int height) {
    Desktop desktop = desktop_start_empty(width, height);
    const char *words[MOST_WORDS + 1] = {"--size", arena_format(test_arena(), "%dx%d", width, height)};
    for (int i = 0; arguments && arguments[i]; i++) {
        assert_true(i + 2 < MOST_WORDS);
        words[i + 2] = arguments[i];
    }
    desktop.program = program_start(name, words, LIST(desktop.display));
    WAIT_UNTIL(!is_black(desktop_look(&desktop)));
    return desktop;
}

void desktop_do(const Desktop *desktop, const char *format, ...) {
    char text[LONGEST_COMMAND], *rest = text;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *command[MOST_WORDS + 1] = {"xdotool"};
    for (int i = 1; i < MOST_WORDS; i++) command[i] = text_next_word(&rest);
    Process xdotool = process_start(command, LIST(desktop->display));
    assert_status(process_finish(&xdotool), 0);
}

Outcome desktop_finish(const Desktop *desktop) {
    Outcome outcome = process_stop(&desktop->program);
    process_stop(&desktop->server);
    return outcome;
}
