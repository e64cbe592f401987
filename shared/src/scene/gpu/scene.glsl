// VERTEX or FRAGMENT, of one of: PICTURE, SHADOW, OUTLINE, BY_PIXEL and BY_VERTEX.
// With TAPS a surface takes shadows, whose edges are blended from that many texels each way.
// Light is added up on the squares of colours, which is near enough to linear.

// Both stages must agree on the precision of the uniforms that they share.
#ifdef GL_FRAGMENT_PRECISION_HIGH
#define SHARED highp
#else
#define SHARED mediump
#endif
#ifdef FRAGMENT
precision SHARED float;
#endif

#ifdef PICTURE
varying vec2 texel;
#ifdef VERTEX
attribute vec2 corner;
uniform vec4 placing, depth; // its middle and its half size
void main() {
    gl_Position = vec4(placing.xy + corner * placing.zw, depth.x, 1.0);
    texel = corner * 0.5 + 0.5;
}
#else
uniform sampler2D picture;
void main() {
    gl_FragColor = texture2D(picture, texel);
    if (gl_FragColor.a == 0.0) discard;
}
#endif
#else

uniform SHARED vec4 to_sun; // w: how many lamps there are
uniform SHARED vec4 sun, sky, ground, rim, fog;
uniform SHARED vec4 measures; // where fog begins; 1 / its depth; the shadow's bias; its map's side
uniform SHARED vec4 lamp_places[4]; // w: 1 / its reach squared
uniform SHARED vec4 lamp_colors[4];

// A surface's colour in the sun and in shadow. paint.a is its glow; finish is its gloss and its fog.
void shade(vec4 material, vec2 finish, vec3 transform, vec3 normal, vec3 to_eye, out vec3 lit, out vec3 unlit) {
    float facing = dot(normal, to_sun.xyz);
    vec3 fill = mix(ground.rgb, sky.rgb, normal.y * 0.5 + 0.5);
    // A software renderer runs each turn of the loop, and only masks its result.
    if (to_sun.w > 0.0) for (int point_light = 0; point_light < 4; point_light++) {
        if (float(point_light) >= to_sun.w) break;
        vec3 way = lamp_places[point_light].xyz - transform;
        float square = dot(way, way) + 0.001;
        float strength = max(1.0 - square * lamp_places[point_light].w, 0.0);
        fill += lamp_colors[point_light].rgb * strength * strength * (dot(normal, way) * inversesqrt(square) * 0.5 + 0.5);
    }
    float mirror = dot(normal, normalize(to_sun.xyz + to_eye));
    float glint = max(1.0 - (1.0 - mirror) * (4.0 + 26.0 * finish.x), 0.0);
    float edge = 1.0 - abs(dot(normal, to_eye));
    vec3 own = material.rgb * material.rgb;
    vec3 base = own * fill + rim.rgb * (own + 0.2 * finish.x) * (edge * edge * edge * (0.65 - 0.5 * facing));
    vec3 direct = (own * (facing * 0.68 + 0.32) + glint * glint * glint * finish.x) * clamp(facing * 5.0 + 0.5, 0.0, 1.0);
    lit = mix(sqrt(mix(base + sun.rgb * direct, own, material.a)), fog.rgb, finish.y);
    unlit = mix(sqrt(mix(base, own, material.a)), fog.rgb, finish.y);
}

#ifdef SHADOW
varying float v_depth; // gl_FragCoord may be less precise
#endif
#ifdef TAPS
varying vec3 v_shadow;
#endif
#if defined(BY_PIXEL)
varying vec4 v_paint, v_normal, v_to_eye; // the last two carry the finish
varying vec3 v_place;
#elif defined(TAPS)
varying lowp vec3 v_lit, v_unlit;
#elif defined(BY_VERTEX) || defined(OUTLINE)
varying lowp vec4 v_color;
#endif

#ifdef VERTEX
attribute vec4 position, normal, color; // the first two carry the gloss and the glow
attribute vec4 row_x, row_y, row_z, tint, effects;
uniform mat4 camera, shadow_camera;
uniform vec4 eye;
uniform vec4 outline; // half the screen; its width; its setback
// A ghost is drawn twice, and must have the same depth both times.
invariant gl_Position;

void main() {
    vec4 own = vec4(position.xyz, 1.0);
    vec4 transform = vec4(dot(row_x, own), dot(row_y, own), dot(row_z, own), 1.0);
#ifdef SHADOW
    gl_Position = shadow_camera * transform;
    v_depth = (gl_Position.z * 0.5 + 0.5) * 255.0;
#else
    gl_Position = camera * transform;
    vec3 bent = normal.xyz / (row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz);
    vec3 outward = normalize(vec3(dot(row_x.xyz, bent), dot(row_y.xyz, bent), dot(row_z.xyz, bent)));
    vec3 way = eye.xyz - transform.xyz * eye.w;
#ifdef OUTLINE
    // Each corner moves the same distance on the screen, the way that its normal points there.
    vec4 turn = camera * vec4(outward, 0.0);
    vec2 aside = (turn.xy * gl_Position.w - gl_Position.xy * turn.w) * outline.xy;
    gl_Position = camera * (transform - vec4(normalize(way) * outline.w, 0.0));
    gl_Position.xy += normalize(aside + 0.0001) * outline.z / outline.xy * gl_Position.w;
    v_color = vec4(mix(color.rgb, vec3(255.0), effects.x / 255.0) * tint.rgb / 65025.0, 1.0);
#else
    float flash = effects.x / 255.0;
    vec4 material = vec4(mix(color.rgb / 255.0, vec3(1.0), flash) * tint.rgb / 255.0, max(normal.w, flash));
    float haze = clamp((mix(-transform.z, length(way), eye.w) - measures.x) * measures.y, 0.0, 1.0);
    vec2 finish = vec2(max(position.w, 0.0), haze * fog.a * (1.0 - material.a));
#ifdef TAPS
    // Lifted off the surface, so that it does not shadow itself.
    v_shadow = (shadow_camera * (transform + vec4(outward * measures.z * 0.6 * max(float(TAPS), 1.6), 0.0))).xyz * 0.5 + 0.5;
#endif
#if defined(BY_PIXEL)
    v_paint = material;
    v_normal = vec4(outward, finish.x);
    v_to_eye = vec4(normalize(way), finish.y);
    v_place = transform.xyz;
#else
    vec3 lit, unlit;
    shade(material, finish, transform.xyz, outward, normalize(way), lit, unlit);
#ifdef TAPS
    v_lit = lit;
    v_unlit = unlit;
#else
    v_color = vec4(lit, step(0.0, position.w)) * (color.a * tint.a / 65025.0);
#endif
#endif
#endif
#endif
}
#endif

#ifdef FRAGMENT
#if defined(SHADOW)
// The depth goes into red and green, since WebGL 1 may have no depth textures.
void main() {
    gl_FragColor = vec4(floor(v_depth) / 255.0, fract(v_depth), 0.0, 1.0);
}
#elif !defined(TAPS)
void main() {
    gl_FragColor = v_color;
}
#else
uniform SHARED sampler2D shadow_map;

float is_lit(vec2 at) {
    return step(v_shadow.z - 0.0008, dot(texture2D(shadow_map, at).rg, vec2(1.0, 1.0 / 255.0)));
}

float tap(vec2 texel, float x, float y) {
    return is_lit((texel + vec2(x, y)) / measures.w);
}

float sunlight() {
    vec2 at = v_shadow.xy * measures.w;
#if TAPS == 1
    float lit = is_lit(v_shadow.xy);
#elif TAPS == 2
    vec2 texel = floor(at - 0.5) + 0.5;
    vec2 t = at - texel;
    float lit = mix(mix(tap(texel, 0.0, 0.0), tap(texel, 1.0, 0.0), t.x), mix(tap(texel, 0.0, 1.0), tap(texel, 1.0, 1.0), t.x), t.y);
#else
    vec2 texel = floor(at) + 0.5;
    vec2 t = at - texel + 0.5;
    vec3 across = vec3(1.0 - t.x, 1.0, t.x) * 0.5, down = vec3(1.0 - t.y, 1.0, t.y) * 0.5;
    float lit = dot(down, vec3(
        dot(across, vec3(tap(texel, -1.0, -1.0), tap(texel, 0.0, -1.0), tap(texel, 1.0, -1.0))),
        dot(across, vec3(tap(texel, -1.0, 0.0), tap(texel, 0.0, 0.0), tap(texel, 1.0, 0.0))),
        dot(across, vec3(tap(texel, -1.0, 1.0), tap(texel, 0.0, 1.0), tap(texel, 1.0, 1.0)))));
#endif
    vec2 off_middle = abs(v_shadow.xy - 0.5);
    return max(lit, step(0.498, max(off_middle.x, off_middle.y)));
}

void main() {
#ifdef BY_PIXEL
    vec3 v_lit, v_unlit;
    shade(v_paint, vec2(v_normal.w, v_to_eye.w), v_place, normalize(v_normal.xyz), v_to_eye.xyz, v_lit, v_unlit);
#endif
    gl_FragColor = vec4(mix(v_unlit, v_lit, sunlight()), 1.0);
}
#endif
#endif
#endif
