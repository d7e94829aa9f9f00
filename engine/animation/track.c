#include "animation/track.h"

KeySpan track_find_span(const Track *track, float seconds) {
    const float *times = track->times;
    int last = track->key_count - 1, key = 0;
    if (seconds >= times[last]) return (KeySpan){last, 0, 0};
    if (!(seconds >= times[0])) return (KeySpan){0, 0, 0};
    for (int count = last; count > 1; count -= count / 2)
        if (times[key + count / 2] <= seconds) key += count / 2;
    float length = times[key + 1] - times[key];
    return (KeySpan){key, (seconds - times[key]) / length, length};
}

static Vec4 weighted_sum(Vec4 a, float a_weight, Vec4 b, float b_weight) {
    return glms_vec4_add(glms_vec4_scale(a, a_weight), glms_vec4_scale(b, b_weight));
}

Vec4 slerp(Vec4 a, Vec4 b, float share) {
    float dot = glms_vec4_dot(a, b), sign = dot < 0 ? -1 : 1;
    if (dot * sign > NEARLY_PARALLEL) return weighted_sum(a, 1 - share, b, share * sign);
    float angle = acosf(dot * sign);
    return weighted_sum(a, sinf((1 - share) * angle), b, sinf(share * angle) * sign);
}

/* Each key is an incoming tangent, a value and an outgoing tangent. */
static Vec4 hermite(const Vec4 *key, KeySpan span) {
    float t = span.share, rest = 1 - t, arrived = t * t * (3 - 2 * t);
    Vec4 ends = weighted_sum(key[1], 1 - arrived, key[4], arrived);
    Vec4 slopes = weighted_sum(key[2], t * rest * rest, key[3], -t * t * rest);
    return weighted_sum(ends, 1, slopes, span.seconds);
}

Vec4 track_sample(const Track *track, KeySpan span) {
    if (track->interpolation == KEYS_CUBIC) {
        const Vec4 *key = track->values + span.key * 3;
        return span.share == 0 ? key[1] : hermite(key, span);
    }
    const Vec4 *key = track->values + span.key;
    if (span.share == 0 || track->interpolation == KEYS_STEP) return key[0];
    if (track->target == TRACK_ROTATION) return slerp(key[0], key[1], span.share);
    return weighted_sum(key[0], 1 - span.share, key[1], span.share);
}
