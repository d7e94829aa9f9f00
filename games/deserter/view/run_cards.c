/* The Getaway's cards: between two stages, at the end of a run, and beside its menu. */
#include "sim/daily.h"
#include "sim/things.h"
#include "sim/way.h"
#include "view/cards.h"
#include "view/hud.h"

#include <stdio.h>

static const Vec4 RANK_COLOURS[RANK_COUNT] = {{{0}},
                                              {{0.80f, 0.78f, 0.73f, 1}},
                                              {{1, 0.96f, 0.87f, 1}},
                                              {{0.33f, 0.93f, 0.88f, 1}},
                                              {{1, 0.70f, 0.22f, 1}}};

Sentence card_caption(const Moment *moment, const char *middle) {
    const LevelDesc *desc = &moment->level->desc;
    char first[64], gate[32] = "";
    if (moment->input.day > 0)
        snprintf(first, sizeof first, "DAILY RUN %s", daily_write_day(moment->input.day).text);
    else if (level_is_stage(moment->level) && !moment_run(moment)->whole)
        snprintf(first, sizeof first, "PRACTICE");
    else
        snprintf(first, sizeof first, "%s %d", level_is_stage(moment->level) ? "STAGE" : "LEVEL",
                 desc->number);
    if (desc->gate > 0 && !desc->at_boss) snprintf(gate, sizeof gate, "  ·  FROM GATE %d", desc->gate);
    char whole[3 * SENTENCE_SIZE];
    snprintf(whole, sizeof whole, "%s%s%s%s  ·  %s", first, middle[0] ? "  ·  " : "",
             words_in_capitals(middle).text, gate,
             words_in_capitals(DIFFICULTY_NAMES[desc->difficulty]).text);
    Sentence caption;
    text_copy(caption.text, sizeof caption.text, whole);
    return caption;
}

static Count count_set_pieces(const State *state, const Level *level) {
    Count count = {0};
    for (int kind = 0; kind < level->course->kind_count; kind++) {
        if (!level->course->kinds[kind].title[0]) continue;
        count.all++;
        count.found += things_off(state, level, kind) > 0;
    }
    return count;
}

void card_stage_feats(const Moment *moment, Vec2 centre, Canvas *canvas) {
    const Level *level = moment->level;
    StageCard card = {&level->story, level->course};
    for (int road = 0; road >= 0; road = plan_next_road(&moment->state.journey.plan, level->course, road))
        card.roads[road] = true;
    for (int kind = 0; kind < level->course->kind_count; kind++)
        card.set_pieces[kind] = things_off(&moment->state, level, kind) > 0;
    chart_list(&card, "Missed", (Rect){centre.x - 130, centre.y - 66, 266, 244}, canvas);
}

static void draw_figure(Vec2 at, const char *label, const char *value, Vec4 colour, Canvas *canvas) {
    trim_fitted(canvas, at, 170, (TextStyle){32, colour, ALIGN_CENTRE}, value);
    canvas_text(canvas, v2(at.x, at.y + 30), style_caption(HUD_FAINT, ALIGN_CENTRE), "%s", label);
}

void card_stage_cleared(const Moment *moment, Canvas *canvas) {
    const State *state = &moment->state;
    const Level *level = moment->level;
    const float middle = canvas->width / 2, seconds = moment->input.time.screen_seconds,
                top = canvas->height / 2 - 336;
    const Count pieces = count_set_pieces(state, level);
    canvas_gradient_down(canvas, (Rect){0, canvas->height - 110, canvas->width, 110},
                         colour_faded(HUD_INK, 0), colour_faded(HUD_INK, 1.2f));
    canvas->opacity = smoothstep(0.1f, 0.4f, seconds);
    style_plate(canvas, (Rect){middle - 430, top, 860, 176}, 40, -40, HUD_TEAL);
    canvas_text(canvas, v2(middle, top + 24), style_caption(HUD_TEAL, ALIGN_CENTRE), "STAGE %d CLEAR",
                level->desc.number);
    trim_heading(canvas, v2(middle, top + 58), 700, (TextStyle){38, HUD_CREAM, ALIGN_CENTRE},
                 level->story.name);
    float counted = smoothstep(0.3f, 1.2f, seconds);
    char clock[24], found[32], hits[24];
    snprintf(clock, sizeof clock, "%.1f s", state_seconds_left(state, level));
    snprintf(found, sizeof found, "%d of %d", pieces.found, pieces.all);
    snprintf(hits, sizeof hits, "%d", state->hits_taken);
    int score = level->desc.score + (int)round((double)(state->score - level->desc.score) * counted);
    draw_figure(v2(middle - 270, top + 116), "SCORE", words_of_number(score).text, HUD_CREAM, canvas);
    draw_figure(v2(middle - 90, top + 116), "ON THE CLOCK", clock, HUD_TEAL, canvas);
    draw_figure(v2(middle + 90, top + 116), "SET PIECES", found, HUD_CREAM, canvas);
    draw_figure(v2(middle + 270, top + 116), "HITS TAKEN", hits,
                state->hits_taken == 0 ? HUD_TEAL : HUD_CREAM, canvas);
    canvas->opacity = 1;
}

void card_next_stage(const RunCard *run, float seconds, Canvas *canvas) {
    if (!run || !run->next) return;
    const float middle = canvas->width / 2, top = canvas->height * 0.64f;
    canvas->opacity = smoothstep(0, 0.25f, seconds);
    canvas_band(canvas, (Rect){middle - 480, top, 960, 160}, 170, HUD_INK);
    canvas_text(canvas, v2(middle, top + 24), style_caption(HUD_OCHRE, ALIGN_CENTRE), "STAGE %d",
                run->next_number);
    trim_heading(canvas, v2(middle, top + 64), 640, (TextStyle){46, HUD_CREAM, ALIGN_CENTRE},
                 run->next->name);
    canvas_paragraph(canvas, v2(middle, top + 110), 620, (TextStyle){19, HUD_CREAM, ALIGN_CENTRE},
                     run->next->briefing);
    canvas->opacity = 1;
}

static void draw_rank(Rank rank, Vec2 centre, float size, Canvas *canvas) {
    const Vec4 colour = rank == RANK_NONE ? HUD_EMPTY : RANK_COLOURS[rank];
    style_mark(canvas, centre, size, 6, 0, colour);
    style_mark(canvas, centre, size * 0.93f, 6, 0, v4_from(v4_xyz(HUD_INK), 1));
    style_mark(canvas, centre, size * 0.82f, 6, 0, colour_faded(colour, 0.16f));
    canvas_text(canvas, centre, (TextStyle){size * 1.3f, colour, ALIGN_CENTRE}, "%s",
                rank == RANK_NONE ? "–" : RANK_NAMES[rank]);
}

/* What the next rank needs, and how the score stands. */
static void draw_verdict(const Moment *moment, Vec2 at, Canvas *canvas) {
    const RunCard *run = moment_run(moment);
    const Standing *standing = &moment->input.standing;
    const GetawayRules *rules = &moment->rules->getaway;
    TextStyle style = {18, HUD_OCHRE};
    if (run->rank == RANK_C)
        canvas_text(canvas, at, style, "Continued %d %s. Finish on one clock for a B", run->continues,
                    run->continues == 1 ? "time" : "times");
    else if (run->rank == RANK_S)
        canvas_text(canvas, at, style, "There is no higher rank");
    else
        canvas_text(
            canvas, at, style, "%s more for an %s",
            words_of_number(level_grown(moment->level, run->rank == RANK_A ? rules->rank_s : rules->rank_a) -
                            moment->state.score)
                .text,
            RANK_NAMES[run->rank + 1]);
    at.y += 26;
    style.colour = standing->beaten ? HUD_TEAL : HUD_FAINT;
    if (moment->input.unranked)
        canvas_text(canvas, at, style, "Unranked: %s", moment->input.unranked);
    else if (standing->beaten)
        canvas_text(canvas, at, style, "Your best run yet");
    else if (standing->best > 0)
        canvas_text(canvas, at, style, "Your best  %s", words_of_number(standing->best).text);
}

void card_got_away(const Emblems *emblems, const Moment *moment, Canvas *canvas) {
    const RunCard *run = moment_run(moment);
    const float middle = canvas->width / 2, seconds = moment->input.time.screen_seconds;
    const Rect panel = {middle - 450, canvas->height / 2 - 330, 900, 570};
    canvas_gradient_down(canvas, (Rect){0, canvas->height - 110, canvas->width, 110},
                         colour_faded(HUD_INK, 0), colour_faded(HUD_INK, 1.2f));
    canvas->opacity = smoothstep(0.3f, 0.9f, seconds);
    trim_panel(canvas, panel);
    canvas_text(canvas, v2(middle, panel.y + 58), (TextStyle){56, HUD_TEAL, ALIGN_CENTRE, 0.1f},
                "YOU GOT AWAY");
    canvas->opacity = smoothstep(1, 1.6f, seconds);
    canvas_text(canvas, v2(middle, panel.y + 112), (TextStyle){20, HUD_CREAM, ALIGN_CENTRE},
                "The radio falls quiet. Far behind you, the river towns wake to an ordinary morning.");
    const float pitch = min_f(850.0f / max_i(run->path_count, 1), 190);
    Rect last = {0};
    for (int i = 0; i < run->path_count; i++) {
        const Rect rect = {middle + pitch * (i - run->path_count / 2.0f + 0.07f), panel.y + 156,
                           pitch * 0.86f, 180};
        canvas->opacity = smoothstep(0, 0.3f, seconds - 1.6f - 1.5f * i / run->path_count);
        if (i > 0) chart_link(last, rect, true, seconds, canvas);
        chart_card(emblems, &run->path[i], false, last = rect, canvas);
    }
    canvas->opacity = smoothstep(3.1f, 3.4f, seconds);
    const Vec2 at = v2(middle - 110, panel.y + 392);
    canvas_text(canvas, at, style_caption(HUD_FAINT, ALIGN_LEFT), "%.1f S LEFT  ·  %s",
                state_seconds_left(&moment->state, moment->level),
                words_in_capitals(DIFFICULTY_NAMES[moment->level->desc.difficulty]).text);
    canvas_text(canvas, v2(at.x - 2, at.y + 46), (TextStyle){60, HUD_CREAM}, "%s",
                words_of_number((int)round((double)moment->state.score * smoothstep(3.1f, 4, seconds))).text);
    canvas->opacity = smoothstep(4, 4.2f, seconds);
    draw_rank(run->rank, v2(middle - 230, panel.y + 452), lerp(150, 80, canvas->opacity), canvas);
    draw_verdict(moment, v2(at.x, at.y + 98), canvas);
    canvas->opacity = 1;
}

void card_run_summary(const Emblems *emblems, const StageCard *stage, int score, int best, Rank rank,
                      Canvas *canvas) {
    const Rect panel = {min_f(canvas->width, 1440) - 404, canvas->height / 2 - 216, 380, 420};
    trim_panel(canvas, panel);
    chart_card(emblems, stage, false, (Rect){panel.x + 24, panel.y + 24, panel.width - 48, 250}, canvas);
    draw_rank(rank, v2(panel.x + 72, panel.y + 346), 46, canvas);
    const char *const labels[] = {"BEST RUN", "THIS RUN"};
    for (int i = 0; i <= (score > 0); i++) {
        float y = panel.y + 346 + (score > 0 ? 44 * i - 22 : 0);
        canvas_text(canvas, v2(panel.x + 134, y), style_caption(HUD_OCHRE, ALIGN_LEFT), "%s", labels[i]);
        trim_fitted(canvas, v2(panel.x + panel.width - 28, y), 126,
                    (TextStyle){26, i || best > 0 ? HUD_CREAM : HUD_FAINT, ALIGN_RIGHT},
                    i          ? words_of_number(score).text
                    : best > 0 ? words_of_number(best).text
                               : "None yet");
    }
}
