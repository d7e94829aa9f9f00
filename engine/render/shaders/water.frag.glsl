// Level water. Its waves are only in its normal, which bends the view of the bed and of what it mirrors.
#include "coarse.glsl"
#include "patterns.glsl"
#include "mist.glsl"
#include "sunlight.glsl"
#include "base_colour.glsl"

uniform vec4 u_water; // the longest wave, how far one sees into it, its foam, and whether its map holds things afloat
uniform vec4 u_fog;   // the fog of war's tint, and whether it lies on this
uniform float u_gloss;

in vec3 v_position;
out vec4 fragment;

const float WAVE_SLOPE = 0.085, REFRACTION = 0.6, CAUSTICS = 0.9;
const int WAVES = 8, MIRROR_STEPS = 12;

// Each wave is shorter and slower than the last, crosses it, and is dragged about by it, which hides that they repeat.
vec2 slope_at(vec2 place) {
    vec2 slope = vec2(0.0), way = vec2(0.8, 0.6);
    float number = 6.2832 / u_water.x;
    for (int i = 0; i < WAVES; i++) {
        float phase = dot(place, way) * number - u_seconds * sqrt(number);
        slope += way * cos(phase);
        place -= way * (0.6 * sin(phase) / number);
        way = mat2(-0.737, 0.675, -0.675, -0.737) * way;
        number *= 1.42;
    }
    return slope * WAVE_SLOPE;
}

// The net of light that waves focus on the bed.
float caustics_at(vec2 place) {
    place *= 9.0 / u_water.x;
    float first = 1.0 - abs(billow(place, u_seconds * 0.9)), second = 1.0 - abs(billow(place.yx * 1.4 + 5.0, -u_seconds * 0.7));
    return pow(first, 14.0) + 0.6 * pow(second, 14.0);
}

vec2 uv_of(vec3 point) {
    vec4 clip = frame.view_projection * vec4(point, 1.0);
    return clip.xy / max(clip.w, 1e-3) * 0.5 + 0.5;
}

vec3 solid_at(vec2 uv) { return frame.eye.xyz + sight_at(ivec2(uv * solid_size())); }

// Follows the mirrored line of sight until it passes just behind something in the picture. Alpha is 0 if it does not.
vec4 mirrored(vec3 way) {
    float last_m = 0.0;
    for (int i = 1; i <= MIRROR_STEPS; i++) {
        float gone_m = 0.04 * float(i * i);
        vec3 point = v_position + way * gone_m;
        vec2 uv = uv_of(point), inside = min(uv, 1.0 - uv);
        if (min(inside.x, inside.y) < 0.0) break;
        vec3 found = solid_at(uv);
        float behind_m = distance(point, frame.eye.xyz) - distance(found, frame.eye.xyz);
        if (behind_m > 0.0 && behind_m < 2.0 * (gone_m - last_m) + 0.2 && found.y > v_position.y)
            return vec4(textureLod(u_solid, uv, 0.0).rgb,
                        min(min(inside.x, inside.y) * 12.0, 1.0) * (1.0 - smoothstep(0.6, 1.1, float(i) / float(MIRROR_STEPS))));
        last_m = gone_m;
    }
    return vec4(0.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 sight = v_position - frame.eye.xyz, way = normalize(sight), sun = frame.towards_sun.xyz;
    vec2 slope = slope_at(v_position.xz);
    vec3 normal = normalize(vec3(-slope.x, 1.0, -slope.y)), lean = vec3(slope.x, 0.0, slope.y);
    float sunny = sunlight_at(v_position + lean * 0.4 + vec3(0.0, 0.05, 0.0)) * (1.0 - shade_at(v_position.xz));
    vec3 light = frame.ambient_above.rgb + frame.sun_colour.rgb * (sunny * max(dot(normal, sun), 0.0));

    // The deeper the bed, the more it wavers. What stands in front of the water must not.
    vec2 straight = gl_FragCoord.xy / solid_size();
    float depth_m = v_position.y - solid_at(straight).y;
    // Only some of this pixel's samples show water, and the copy has the depth of another.
    bool on_silhouette = depth_m < 0.0;
    if (on_silhouette) depth_m = u_water.y;
    vec2 uv = uv_of(v_position + lean * (REFRACTION * min(depth_m, 1.5)));
    if (solid_at(uv).y > v_position.y) uv = straight;
    vec3 bed = solid_at(uv), colour = textureLod(u_solid, uv, 0.0).rgb;
    float through_m = (on_silhouette ? depth_m : v_position.y - bed.y) / max(-way.y, 0.1);
    colour *= 1.0 + CAUSTICS * caustics_at(bed.xz) * mix(0.25, 1.0, sunny) * min(through_m * 2.0, 1.0);

    // Red goes first, and the water's own colour takes the place of what is lost.
    vec4 paint = base_colour();
    float afloat = u_water.w * smoothstep(0.75, 0.95, paint.a);
    vec3 own = paint.rgb * light;
    colour *= exp(-vec3(1.1, 0.25, 0.2) * (through_m / u_water.y));
    float clear = exp(-through_m / u_water.y);
    vec3 cover = own * (1.0 - clear);

    // Far more is mirrored than Fresnel's law would have it, since the eye looks down so steeply.
    vec3 bounce = reflect(way, normalize(normal + vec3(0.0, 1.5, 0.0)));
    vec4 mirror = mirrored(bounce);
    float tilt = 1.0 - max(dot(normal, -way), 0.0), share = 0.04 + 1.5 * u_gloss * tilt * tilt * tilt;
    cover = mix(cover, frame.haze_colour.rgb, min(share, 1.0) * (1.0 - mirror.a));
    float facing = max(dot(normalize(normal - lean * 0.4), normalize(sun - way)), 0.0);
    cover += frame.sun_colour.rgb * (sunny * (0.1 * pow(facing, 24.0) + 1.1 * smoothstep(0.995, 0.999, facing)));

    float froth = billow(v_position.xz * 14.0 / u_water.x, u_seconds * 1.5);
    float foam = u_water.z * smoothstep(-0.1, 0.1, 0.75 + 0.6 * froth + 1.5 * slope.x - depth_m / 0.32);
    float hidden = max(afloat, foam);
    cover = mix(mix(cover, light * 0.85, foam), own, afloat);

    // The bed and the mirrored things are in the fog of war already.
    float fog = u_fog.w * fog_at(v_position.xz);
    cover = mix(cover, vec3(dot(cover, vec3(0.299, 0.587, 0.114))), 0.75 * fog) * mix(vec3(1.0), u_fog.rgb, fog);
    colour = cover + colour * (clear * (1.0 - hidden));
    colour = mix(colour, mirror.rgb, 0.3 * mirror.a * (1.0 - hidden));
    colour = mix(colour, frame.haze_colour.rgb, haze_at(v_position));
    fragment = vec4(through_mist(colour, sight, coarse_at(pixel, metres_at(pixel)).rgb), 1.0);
}
