/* The radio: who speaks, and what they say. It lies over the gun, where there is no fight to hide. */
#include "view/hud.h"

#include <string.h>

static const float WIDTH = 540, LEAST_WIDTH = 430, HEIGHT = 74, PORTRAIT = 62, MARGIN = 6;
/* What the gauges in the bottom corners take, low down and higher up. */
static const float CORNER_WIDTH = 340, CORNER_HEIGHT = 82, DIAL_WIDTH = 142;
static const float BYTES_A_SECOND = 110;

/* A portrait is drawn on a square from -1 to 1, downwards. */
typedef struct {
    Canvas *canvas;
    Vec2 centre;
    Vec4 colour;
} Easel;

static const Vec4 SHADE = {{0.06f, 0.08f, 0.12f, 1}};

static void paint(const Easel *easel, Vec4 colour, int count, const float *xy) {
    Vec2 corners[8];
    for (int i = 0; i < count; i++, xy += 2)
        corners[i] = v2_step(easel->centre, v2(xy[0], xy[1]), PORTRAIT / 2);
    canvas_polygon(easel->canvas, corners, count, colour);
}
#define PAINT(easel, colour, ...)                                                                            \
    paint(easel, colour, COUNT_OF(((float[]){__VA_ARGS__})) / 2, (float[]){__VA_ARGS__})

static void dab(const Easel *easel, Vec4 colour, float x, float y, float radius) {
    canvas_disc(easel->canvas, v2_step(easel->centre, v2(x, y), PORTRAIT / 2), radius * PORTRAIT / 2, colour);
}

static void paint_anybody(const Easel *easel) {
    PAINT(easel, SHADE, -0.45f, 0.5f, 0.45f, 0.5f, 0.85f, 1, -0.85f, 1);
    PAINT(easel, SHADE, -0.16f, 0.2f, 0.16f, 0.2f, 0.16f, 0.6f, -0.16f, 0.6f);
    dab(easel, SHADE, 0, -0.12f, 0.44f);
}

/* Hair tied up, goggles pushed back, and overalls. */
static void paint_wren(const Easel *easel) {
    paint_anybody(easel);
    dab(easel, SHADE, 0.36f, -0.62f, 0.23f);
    PAINT(easel, SHADE, -0.44f, -0.2f, -0.3f, -0.1f, -0.38f, 0.3f, -0.55f, 0.2f);
    PAINT(easel, easel->colour, -0.43f, -0.36f, 0.43f, -0.36f, 0.45f, -0.27f, -0.45f, -0.27f);
    for (int side = -1; side <= 1; side += 2) {
        dab(easel, HUD_CREAM, 0.18f * side, -0.33f, 0.17f);
        dab(easel, easel->colour, 0.18f * side, -0.33f, 0.11f);
        PAINT(easel, easel->colour, 0.24f * side, 0.52f, 0.38f * side, 0.52f, 0.36f * side, 1, 0.22f * side,
              1);
    }
}

/* A peaked cap, a headset and epaulettes. */
static void paint_control(const Easel *easel) {
    paint_anybody(easel);
    PAINT(easel, SHADE, -0.68f, -0.62f, 0, -0.86f, 0.68f, -0.62f, 0.44f, -0.3f, -0.44f, -0.3f);
    PAINT(easel, easel->colour, -0.47f, -0.4f, 0.47f, -0.4f, 0.44f, -0.29f, -0.44f, -0.29f);
    dab(easel, HUD_CREAM, 0, -0.6f, 0.1f);
    dab(easel, easel->colour, 0.45f, -0.04f, 0.13f);
    PAINT(easel, easel->colour, 0.47f, 0, 0.5f, 0.08f, 0.12f, 0.24f, 0.1f, 0.16f);
    for (int side = -1; side <= 1; side += 2)
        PAINT(easel, easel->colour, 0.34f * side, 0.52f, 0.5f * side, 0.52f, 0.68f * side, 0.75f,
              0.56f * side, 0.75f);
}

/* A flying helmet with its visor down. */
static void paint_vesper(const Easel *easel) {
    paint_anybody(easel);
    dab(easel, SHADE, 0, -0.16f, 0.57f);
    PAINT(easel, SHADE, -0.5f, 0.05f, 0.5f, 0.05f, 0.2f, 0.55f, -0.2f, 0.55f);
    PAINT(easel, HUD_CREAM, -0.06f, -0.73f, 0.06f, -0.73f, 0.03f, -0.36f, -0.03f, -0.36f);
    PAINT(easel, easel->colour, -0.5f, -0.32f, 0.5f, -0.32f, 0.42f, -0.02f, 0, 0.14f, -0.42f, -0.02f);
    PAINT(easel, HUD_CREAM, -0.36f, -0.27f, -0.22f, -0.27f, -0.3f, -0.04f, -0.37f, -0.07f);
    PAINT(easel, easel->colour, -0.4f, 0.58f, 0, 0.84f, 0.4f, 0.58f, 0, 0.96f);
}

typedef struct {
    const char *name;
    Vec4 colour;
    void (*paint)(const Easel *easel);
} Speaker;

/* The last stands for any other. */
static const Speaker SPEAKERS[] = {{"Wren", {{1, 0.70f, 0.22f, 1}}, paint_wren},
                                   {"Control", {{0.56f, 0.74f, 0.92f, 1}}, paint_control},
                                   {"Vesper", {{0.74f, 0.58f, 1, 1}}, paint_vesper},
                                   {"", {{0.80f, 0.80f, 0.74f, 1}}, paint_anybody}};

static const Speaker *speaker_of(const char *name) {
    const Speaker *speaker = SPEAKERS;
    while (speaker->name[0] && !text_same(speaker->name, name)) speaker++;
    return speaker;
}

static void draw_portrait(const Speaker *speaker, Vec2 corner, Canvas *canvas) {
    const Rect rect = {corner.x, corner.y, PORTRAIT, PORTRAIT};
    canvas_gradient_down(canvas, rect, glms_vec4_lerp(speaker->colour, SHADE, 0.15f),
                         glms_vec4_lerp(speaker->colour, SHADE, 0.55f));
    speaker->paint(&(Easel){canvas, rect_middle(rect), speaker->colour});
}

/* The words come as they are spoken, each in the place that it will keep. */
static void draw_line(const char *text, float spoken, Rect rect, Canvas *canvas) {
    TextStyle style = {19, HUD_CREAM};
    while (style.size > 13) {
        const char *rest = text + canvas_line_length(canvas, style, rect.width, text);
        while (*rest == ' ') rest++;
        if (!rest[canvas_line_length(canvas, style, rect.width, rest)]) break;
        style.size--;
    }
    for (int line = 0; line < 2 && *text && spoken > 0; line++) {
        size_t length = canvas_line_length(canvas, style, rect.width, text);
        char shown[SENTENCE_SIZE];
        text_copy(shown, (size_t)min_f((float)length, spoken) + 1, text);
        canvas_text(canvas, v2(rect.x, rect.y + 21.0f * line), style, "%s", shown);
        spoken -= (float)length;
        for (text += length; *text == ' ';) text++;
    }
}

void radio_draw(const Moment *moment, Rect frame, Canvas *canvas) {
    const Cue *cue = state_radio(&moment->state, moment->level);
    if (!cue) return;
    const Sentence name = course_text(moment->level->course, cue->name),
                   line = course_text(moment->level->course, cue->text);
    const Speaker *speaker = speaker_of(name.text);
    float left = (float)moment->state.journey.radio_clock / CLOCK_A_SECOND,
          said = radio_seconds(line.text) - left;
    bool fits_low = frame.width - 2 * CORNER_WIDTH >= LEAST_WIDTH;
    float width = min_f(WIDTH, frame.width - 2 * (fits_low ? CORNER_WIDTH : DIAL_WIDTH));
    Rect plate = {rect_middle(frame).x - width / 2,
                  frame.y + frame.height - HEIGHT - (fits_low ? 0 : CORNER_HEIGHT), width, HEIGHT};
    plate.y += 14 * (1 - smoothstep(0, 0.15f, said));
    canvas->opacity = saturate(min_f(said / 0.1f, left / 0.25f));
    style_plate(canvas, plate, 0, -12, speaker->colour);
    draw_portrait(speaker, v2(plate.x + MARGIN, plate.y + MARGIN - 1), canvas);
    Vec2 at = v2(plate.x + PORTRAIT + 3 * MARGIN, plate.y + 14);
    float room = plate.x + width - 18 - at.x, spoken = said * BYTES_A_SECOND;
    float end = at.x + 10 +
                trim_fitted(canvas, at, room - 50, style_caption(speaker->colour, ALIGN_LEFT),
                            words_in_capitals(name.text).text);
    for (int i = 0; i < 7; i++) {
        float height = 2 + 9 * saturate(left - 1) *
                               fabsf(sinf(said * (9 + 2.3f * i) + 1.7f * i) * sinf(said * 3.1f + i));
        canvas_rect(canvas, (Rect){end + 4.0f * i, at.y - height / 2, 2, height},
                    colour_faded(speaker->colour, 0.8f));
    }
    draw_line(line.text, spoken, (Rect){at.x, at.y + 22, room}, canvas);
    canvas->opacity = 1;
}
