/* The page that asks for a short text. It reads keys and not the desktop's text input, so that no input
 * method ever opens, and has keys on the screen for a gamepad or a mouse. */
#include "app/internal.h"
#include "base/text.h"
#include "ui/trim.h"

#include <string.h>

enum { KEYS_A_ROW = 10 };
static const float KEY_SIDE = 56, KEY_GAP = 8, FIELD_HEIGHT = 72, FIELD_TOP = 56;

static void type(App *app, int character) {
    Pages *pages = &app->pages;
    size_t length = strlen(pages->answer);
    if (!character || !strchr(pages->question->characters, character) ||
        (int)length >= pages->question->longest)
        return;
    pages->answer[length] = (char)character;
    pages->answer[length + 1] = pages->objection[0] = '\0';
}

static void rub_out(App *app, int id) {
    (void)id;
    size_t length = strlen(app->pages.answer);
    if (length > 0) app->pages.answer[length - 1] = app->pages.objection[0] = '\0';
}

static void accept(App *app, int id) {
    (void)id;
    char answer[ANSWER_SIZE];
    text_copy(answer, sizeof answer, app->pages.answer);
    const Question *question = app->pages.question;
    Error error;
    pages_back(app);
    if (question->accept(app, answer, &error)) return;
    pages_ask(app, question, answer);
    text_copy(app->pages.objection, sizeof app->pages.objection, error.message);
    soundtrack_click(app->soundtrack, CLICK_REFUSE);
}

static Rect field_rect(const Menu *menu) {
    float width = KEYS_A_ROW * (KEY_SIDE + KEY_GAP) - KEY_GAP;
    return (Rect){(menu->size.x - width) / 2, menu->area.y + FIELD_TOP, width, FIELD_HEIGHT};
}

static void list(App *app) {
    const Question *question = app->pages.question;
    pages_set_heading(app, "%s", question->heading);
    int count = (int)strlen(question->characters), rows = (count + KEYS_A_ROW - 1) / KEYS_A_ROW + 1;
    Rect keys = field_rect(&app->menu);
    keys.y += FIELD_HEIGHT + 48;
    keys.height = (KEY_SIDE + KEY_GAP) * rows - KEY_GAP;
    for (int i = 0; i < count; i++)
        pages_add(app, (Entry){(char[]){question->characters[i], '\0'}, .id = question->characters[i],
                               .choose = type, .place = pages_cell(keys, KEYS_A_ROW, rows, KEY_GAP, i),
                               .first = i == 0});
    pages_add(
        app, (Entry){"Delete", .choose = rub_out, .place = pages_cell(keys, 2, rows, KEY_GAP, 2 * rows - 2)});
    pages_add(app,
              (Entry){"Done", .choose = accept, .place = pages_cell(keys, 2, rows, KEY_GAP, 2 * rows - 1),
                      .first = !app->controls.on_gamepad});
    pages_add_shortcut(app, "Done", KEY_RETURN, KEY_PAD_START, accept);
    pages_add_shortcut(app, "Delete", KEY_BACKSPACE, KEY_PAD_X, rub_out);
}

static void paste(App *app) {
    char copied[2 * ANSWER_SIZE];
    window_clipboard(copied, sizeof copied);
    app->pages.answer[0] = '\0';
    for (const char *c = copied; *c; c++) type(app, *c >= 'a' && *c <= 'z' ? *c - 'a' + 'A' : *c);
}

static bool input(App *app, const InputEvent *event) {
    if (event->kind != INPUT_PRESS && event->kind != INPUT_REPEAT) return false;
    char character = key_character(event->key);
    if (app->controls.held[KEY_LEFT_CTRL] || app->controls.held[KEY_RIGHT_CTRL]) {
        if (character == 'V') paste(app);
    } else if (event->key == KEY_BACKSPACE) {
        rub_out(app, 0);
    } else if (event->key == KEY_KEYPAD_ENTER) {
        accept(app, 0);
    } else if (character) {
        type(app, character);
    } else {
        return false;
    }
    soundtrack_click(app->soundtrack, CLICK_MOVE);
    return true;
}

static void draw(App *app, Canvas *canvas, float seconds) {
    const Theme *theme = canvas->theme;
    const Pages *pages = &app->pages;
    Rect field = field_rect(&app->menu);
    Vec2 middle = rect_middle(field);
    if (pages->question->help)
        trim_fitted(canvas, v2(middle.x, field.y - 30), app->menu.area.width,
                    (TextStyle){17, theme->faint_text, ALIGN_CENTRE}, pages->question->help);
    trim_plate(canvas, field, 14, v4(0, 0, 0, 0.55f));
    trim_outline(canvas, field, 14, 1.5f, theme->highlight);
    TextStyle style = {pages->question->longest > 20 ? 26 : 38, theme->text, ALIGN_CENTRE, 0.06f};
    float width = canvas_text(canvas, middle, style, "%s", pages->answer);
    if (fmodf(seconds, 1) < 0.6f)
        canvas_rect(canvas, (Rect){middle.x + width / 2 + 5, middle.y - 18, 3, 36}, theme->accent);
    trim_fitted(canvas, v2(middle.x, field.y + field.height + 24), app->menu.area.width,
                (TextStyle){17, theme->accent, ALIGN_CENTRE}, pages->objection);
}

const Page QUESTION_PAGE = {NULL, PAGE_OPEN, list, draw, input};

void pages_ask(App *app, const Question *question, const char *answer) {
    ASSERT(question->longest < ANSWER_SIZE);
    app->pages.question = question;
    app->pages.objection[0] = '\0';
    text_copy(app->pages.answer, (size_t)question->longest + 1, answer);
    pages_open(app, &QUESTION_PAGE);
}
