/* The result: a tally that counts up, the medal and what the next one needs; or how near a loss came. */
#include "sim/way.h"
#include "view/battle.h"
#include "view/hud.h"

#include <inttypes.h>
#include <stdio.h>

static const Vec2 PANEL = {{800, 372}};
static const float TALLY_WIDTH = 400, ROW = 36;
static const float FIRST_ROW_SECONDS = 0.25f, A_ROW_SECONDS = 0.45f;
enum { TALLY_ROWS = 3, TICKS_A_ROW = 6 };

/* How far the counting has got. */
typedef struct {
    float seconds; /* since the panel came up */
    float rows;    /* that have been counted */
    bool counting, medal_shown;
} Tally;

static Tally result_tally(const Hud *hud, const Moment *moment, float ago) {
    bool won = moment->state.outcome == OUTCOME_WON;
    /* A boss is left to blow up in full view. */
    float seconds =
        min_f(moment->input.time.screen_seconds - 0.35f, hud->last.boss_fall.seconds - BOSS_DEATH_SECONDS) -
        ago;
    float rows = (seconds - FIRST_ROW_SECONDS) / A_ROW_SECONDS;
    return (Tally){seconds, rows, .counting = rows > 0 && rows < (won ? TALLY_ROWS : 1),
                   .medal_shown = won && !level_is_stage(moment->level) && rows >= TALLY_ROWS + 0.4f};
}

void result_sound(const Hud *hud, const Moment *moment) {
    Tally was = result_tally(hud, moment, moment->input.time.seconds);
    Tally is = result_tally(hud, moment, 0);
    if (is.counting && (int)(is.rows * TICKS_A_ROW) != (int)(was.rows * TICKS_A_ROW))
        sounds_tally(moment->input.sounds, is.rows / TALLY_ROWS);
    if (is.medal_shown && !was.medal_shown)
        sounds_medal(moment->input.sounds, state_medal(&moment->state, moment->level));
}

/* Returns the points that it has counted so far. */
static int draw_row(Canvas *canvas, Vec2 at, float counted, const char *label, const char *detail,
                    int points) {
    if (counted <= 0) return 0;
    int shown = (int)round((double)points * saturate(counted));
    float width = canvas_text(canvas, at, (TextStyle){20, points > 0 ? HUD_CREAM : HUD_FAINT}, "%s", label);
    canvas_text(canvas, v2(at.x + width + 12, at.y + 1), (TextStyle){16, HUD_FAINT}, "%s", detail);
    canvas_text(canvas, v2(at.x + TALLY_WIDTH, at.y),
                (TextStyle){22, points > 0 ? HUD_CREAM : HUD_FAINT, ALIGN_RIGHT}, "%s",
                points > 0 ? words_of_number(shown).text : "–");
    return shown;
}

/* Returns the score that it has counted so far. */
static int draw_tally(const Moment *moment, Tally tally, Vec2 at, Canvas *canvas) {
    const State *state = &moment->state;
    bool won = state->outcome == OUTCOME_WON;
    int untouched = won && state_is_untouched(state, moment->level) ? moment->rules->score.untouched : 0;
    char kills[32], time[32], hits[32];
    if (level_is_stage(moment->level))
        text_copy(kills, sizeof kills, moment_run(moment)->whole ? "in this run" : "on the way");
    else
        snprintf(kills, sizeof kills, "%d of %d", state->kills, moment->level->quota);
    snprintf(time, sizeof time, "%.1f s", state_seconds_left(state, moment->level));
    snprintf(hits, sizeof hits, state->hits_taken == 1 ? "hit once" : "hit %d times", state->hits_taken);
    float rows = won || tally.rows < 1 ? tally.rows : TALLY_ROWS;
    int score = draw_row(canvas, at, rows, level_is_stage(moment->level) ? "Scored" : "Destroyed", kills,
                         state->score - state->time_bonus - untouched);
    score += draw_row(canvas, v2(at.x, at.y + ROW), rows - 1, "Time left", time, state->time_bonus);
    score += draw_row(canvas, v2(at.x, at.y + 2 * ROW), rows - 2, "No-hit bonus",
                      state->hits_taken > 0 ? hits : "", untouched);
    canvas_rect(canvas, (Rect){at.x, at.y + 2.7f * ROW, TALLY_WIDTH, 1}, HUD_EMPTY);
    canvas_text(canvas, v2(at.x, at.y + 3.8f * ROW), style_caption(HUD_OCHRE, ALIGN_LEFT), "SCORE");
    canvas_text(canvas, v2(at.x + TALLY_WIDTH, at.y + 3.7f * ROW), (TextStyle){48, HUD_CREAM, ALIGN_RIGHT},
                "%s", words_of_number(score).text);
    return score;
}

static void draw_standing(const Moment *moment, Vec2 at, Canvas *canvas) {
    const Standing *standing = &moment->input.standing;
    TextStyle style = {18, HUD_FAINT, ALIGN_RIGHT};
    if (moment->input.unranked) {
        canvas_text(canvas, at, style, "Unranked: %s", moment->input.unranked);
    } else if (standing->beaten) {
        style_slanted(canvas, (Rect){at.x - 124, at.y - 14, 128, 28}, -8, -8, HUD_TEAL);
        canvas_text(canvas, v2(at.x - 64, at.y),
                    (TextStyle){17, v4_from(v4_xyz(HUD_INK), 1), ALIGN_CENTRE, 0.1f}, "NEW BEST");
        style.colour = HUD_TEAL;
        if (standing->best > 0)
            canvas_text(canvas, v2(at.x - 144, at.y), style, "+%s on your best",
                        words_of_number(moment->state.score - standing->best).text);
    } else if (standing->best > 0) {
        canvas_text(canvas, at, style, "Your best  %s", words_of_number(standing->best).text);
    }
}

static void draw_statistics(const State *state, Rect strip, Canvas *canvas) {
    const struct {
        const char *label, *before;
        int value;
        const char *after;
    } cells[] = {{"ACCURACY", "",
                  (int)(100 * saturate((float)state->shots_on_target / max_i(state->shots_fired, 1))), "%"},
                 {"MULTIPLIER", "×", state->best_multiplier, ""},
                 {"FORMATIONS", "", state->formations, ""},
                 {"SHELLS SHOT", "", state->shells_downed, ""},
                 {"BEST CHAIN", "", state->best_blast, ""}};
    trim_rule(canvas, v2(strip.x, strip.y), strip.width);
    for (int i = 0; i < COUNT_OF(cells); i++) {
        float x = strip.x + strip.width * (i + 0.5f) / COUNT_OF(cells);
        canvas_text(canvas, v2(x, strip.y + 28), (TextStyle){26, HUD_CREAM, ALIGN_CENTRE}, "%s%d%s",
                    cells[i].before, cells[i].value, cells[i].after);
        canvas_text(canvas, v2(x, strip.y + 55), style_caption(HUD_FAINT, ALIGN_CENTRE), "%s",
                    cells[i].label);
    }
}

/* The score climbs a bar on which the medals stand. */
static void draw_medal(const Emblems *emblems, const Moment *moment, Tally tally, int counted, Vec2 centre,
                       Canvas *canvas) {
    const Story *story = &moment->level->story;
    const int needs[] = {0, 0, story->silver, story->gold};
    Rect bar = {centre.x - 120, centre.y + 122, 240, 6};
    canvas_rect(canvas, bar, HUD_EMPTY);
    canvas_rect(
        canvas,
        (Rect){bar.x, bar.y, bar.width * saturate((float)counted / max_i(story->gold, 1)), bar.height},
        HUD_OCHRE);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        float light = counted >= needs[medal] ? 1 : 0.4f;
        emblem_draw(canvas, emblems->medals[medal],
                    v2(bar.x + bar.width * needs[medal] / max_i(story->gold, 1), bar.y + 3), 40,
                    v4(light, light, light, 1));
    }
    if (!tally.medal_shown) {
        canvas_arc(canvas, centre, 52, 2, 0, TAU, HUD_EMPTY);
        return;
    }
    Medal won = state_medal(&moment->state, moment->level);
    float seconds = (tally.rows - TALLY_ROWS - 0.4f) * A_ROW_SECONDS, landed = smoothstep(0, 0.18f, seconds),
          ring = saturate((seconds - 0.15f) * 2);
    if (ring > 0 && ring < 1)
        canvas_arc(canvas, centre, 60 + 70 * sqrtf(ring), 8 * (1 - ring), 0, TAU,
                   colour_faded(HUD_OCHRE, 1 - ring));
    emblem_draw(canvas, emblems->medals[won], centre, lerp(340, 180, landed), v4(1, 1, 1, landed));
    canvas_text(canvas, v2(centre.x, centre.y + 85), (TextStyle){24, HUD_CREAM, ALIGN_CENTRE, 0.16f}, "%s",
                words_in_capitals(MEDAL_NAMES[won]).text);
    TextStyle style = {18, HUD_OCHRE, ALIGN_CENTRE};
    Vec2 at = v2(centre.x, bar.y + 40);
    if (won == MEDAL_GOLD)
        canvas_text(canvas, at, style, "There is no higher medal");
    else
        canvas_text(canvas, at, style, "%s more for %s",
                    words_of_number(needs[won + 1] - moment->state.score).text, MEDAL_NAMES[won + 1]);
}

/* The likeliest cause of the loss. */
static void write_tip(const Moment *moment, char *out, size_t size) {
    const State *state = &moment->state;
    const char *tip =
        "The next wave comes as soon as nothing is left to shoot. Follow the arrows to what is out of view.";
    if (level_is_stage(moment->level))
        tip = "Fill the quota before you reach a gate, and you never circle. Missiles take six at a time.";
    if (boss_is_present(&state->boss) && level_is_stage(moment->level))
        tip = "Every boss is beaten in its own way. The radio says how, and gold light shows where.";
    else if (boss_is_present(&state->boss))
        tip = "Armour stops every shot. Wait for a part to open, and slow time while it is.";
    else if (state->shots_on_target < state->shots_fired / 3)
        tip = "Most shots missed. Bullet time gives you longer to aim, and slows the clock too.";
    if (state->hits_taken >= 3)
        snprintf(out, size,
                 "Hits took %.0f seconds off the clock. Shoot shells down, or dodge when the rings by the "
                 "crosshair close.",
                 state->hits_taken * moment->rules->damage.cost_seconds);
    else
        snprintf(out, size, "%s", tip);
}

static void draw_shortfall(const Moment *moment, Vec2 centre, Canvas *canvas) {
    int kills = moment->state.kills, quota = state_quota(&moment->state, moment->level);
    canvas_arc(canvas, centre, 60, 8, 0, TAU, HUD_EMPTY);
    if (kills > 0) canvas_arc(canvas, centre, 60, 8, 0, TAU * kills / quota, HUD_OCHRE);
    /* A stage can be lost on the way to a gate that is open. */
    int metres = kills < quota ? 0 : (int)ceilf(way_to_goal_m(&moment->state, moment->level));
    canvas_text(canvas, v2(centre.x, centre.y - 10),
                (TextStyle){metres > 999 ? 36 : 48, HUD_CREAM, ALIGN_CENTRE}, "%d",
                kills < quota ? quota - kills : metres);
    canvas_text(canvas, v2(centre.x, centre.y + 26), style_caption(HUD_OCHRE, ALIGN_CENTRE),
                kills < quota ? "SHORT" : "M SHORT");
    char tip[160];
    write_tip(moment, tip, sizeof tip);
    canvas_paragraph(canvas, v2(centre.x, centre.y + 92), 290, (TextStyle){17, HUD_TEAL, ALIGN_CENTRE}, tip);
}

static void draw_headline(const Moment *moment, float y, Canvas *canvas) {
    const Level *level = moment->level;
    bool won = moment->state.outcome == OUTCOME_WON;
    float middle = canvas->width / 2;
    style_plate(canvas, (Rect){middle - PANEL.x / 2, y - 44, PANEL.x, 100}, 30, -30,
                won ? HUD_TEAL : HUD_PINK);
    canvas_text(canvas, v2(middle, y - 6), (TextStyle){50, won ? HUD_TEAL : HUD_PINK, ALIGN_CENTRE, 0.1f},
                !won                    ? "OUT OF TIME"
                : level_is_stage(level) ? "STAGE CLEAR"
                                        : "WORMHOLE OPEN");
    char seed[40] = "";
    if (level->desc.random_path && moment->input.day == 0)
        snprintf(seed, sizeof seed, "  ·  SEED %" PRIu64, level->desc.seed);
    canvas_text(canvas, v2(middle, y + 36), style_caption(HUD_CREAM, ALIGN_CENTRE), "%s%s",
                card_caption(moment, level->story.name).text, seed);
}

void result_draw(const Hud *hud, const Moment *moment, Canvas *canvas) {
    Tally tally = result_tally(hud, moment, 0);
    Rect panel = {(canvas->width - PANEL.x) / 2, canvas->height / 2 - 148, PANEL.x, PANEL.y};
    draw_headline(moment, lerp(60, panel.y - 76, smoothstep(-0.3f, 0.1f, tally.seconds)), canvas);
    /* The buttons and prompts would be lost against the gun. */
    Rect foot = {0, canvas->height - RESULT_MENU_FOOT - 10, canvas->width, RESULT_MENU_FOOT + 10};
    canvas_gradient_down(canvas, foot, colour_faded(HUD_INK, 0.1f), colour_faded(HUD_INK, 1.2f));
    if (tally.seconds <= 0) return;
    canvas->opacity = smoothstep(0, 0.2f, tally.seconds);
    trim_panel(canvas, panel);
    int counted = draw_tally(moment, tally, v2(panel.x + 40, panel.y + 56), canvas);
    if (!tally.counting && tally.rows > 0)
        draw_standing(moment, v2(panel.x + 40 + TALLY_WIDTH, panel.y + 244), canvas);
    draw_statistics(&moment->state, (Rect){panel.x + 24, panel.y + panel.height - 80, panel.width - 48},
                    canvas);
    Vec2 centre = v2(panel.x + 624, panel.y + 100);
    if (moment->state.outcome == OUTCOME_WON && level_is_stage(moment->level))
        card_stage_feats(moment, centre, canvas);
    else if (moment->state.outcome == OUTCOME_WON)
        draw_medal(&hud->emblems, moment, tally, counted, centre, canvas);
    else
        draw_shortfall(moment, centre, canvas);
    canvas->opacity = 1;
}
