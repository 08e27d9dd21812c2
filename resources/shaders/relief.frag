#version 330 core

// Copies the level from its own buffer to the window. It darkens creases, outlines and corners, and fills the rest
// with the sky and the ground grid.

in vec2 place;

// Each pixel has a colour and a nearness, which changes evenly across a flat face. See nearnessOf() in solid.frag.
uniform sampler2D level;
uniform sampler2D tints;
uniform vec3 eye;
uniform vec3 forward;
// These reach from the middle of the view to its edges: one unit ahead in perspective, and in centimetres otherwise.
uniform vec3 toRight;
uniform vec3 toTop;
uniform float perspective;
uniform vec2 depthRange;
uniform float groundHeight;
uniform vec3 canvas;
uniform float pixelRatio;

out vec4 fragment;

ivec2 size;
ivec2 here;
float nearness;
// The change in nearness from one pixel to the next on a face that is tilted by 45 degrees.
float unitSlope;

// The slopes of the surface on the way to a pixel and on the way from the opposite one. They are equal on a flat face.
vec2 slopesAlong(ivec2 offset)
{
    ivec2 room = min(here, size - 1 - here);
    offset = clamp(offset, -room, room);
    float after = texelFetch(level, here + offset, 0).a;
    float before = texelFetch(level, here - offset, 0).a;
    return vec2(after - nearness, nearness - before) / (unitSlope * max(1.0, length(vec2(offset))));
}

// A hollow crease counts, but the far side of an outline does not, which keeps outlines one pixel wide.
float edgeAlong(ivec2 offset)
{
    vec2 slopes = slopesAlong(offset);
    float bend = (slopes.x - slopes.y) / (1.0 + min(abs(slopes.x), abs(slopes.y)));
    return smoothstep(0.08, 0.6, abs(bend)) * step(bend, 12.0);
}

// What stands far in front of a surface casts no shade on it.
float shadeAlong(vec2 offset)
{
    vec2 slopes = slopesAlong(ivec2(offset));
    float bend = max(0.0, slopes.x - slopes.y) / (1.0 + min(abs(slopes.x), abs(slopes.y)));
    return min(bend, 1.0) / (1.0 + 0.04 * bend * bend);
}

// The way from the eye to a surface of that nearness, seen this many pixels from here.
vec3 pointAt(vec2 offset, float itsNearness)
{
    vec2 onScreen = 2.0 * (vec2(here) + 0.5 + offset) / vec2(size) - 1.0;
    vec3 aside = onScreen.x * toRight + onScreen.y * toTop;
    return perspective > 0.5 ? (forward + aside) / itsNearness : aside + (depthRange.y - itsNearness) * forward;
}

// Of the two slopes on each axis, the gentler is that of this pixel's own face.
bool facesUp()
{
    vec2 across = slopesAlong(ivec2(1, 0));
    vec2 up = slopesAlong(ivec2(0, 1));
    vec2 change = unitSlope * vec2(abs(across.x) < abs(across.y) ? across.x : across.y, abs(up.x) < abs(up.y) ? up.x : up.y);
    vec3 point = pointAt(vec2(0.0), nearness);
    vec3 normal = cross(pointAt(vec2(1.0, 0.0), nearness + change.x) - point, pointAt(vec2(0.0, 1.0), nearness + change.y) - point);
    return abs(normalize(normal).z) > 0.55;
}

vec3 background()
{
    vec3 aside = (2.0 * place.x - 1.0) * toRight + (1.0 - 2.0 * place.y) * toTop;
    vec3 origin = eye + aside * (1.0 - perspective);
    vec3 sight = normalize(forward + aside * perspective);
    float travel = (groundHeight - origin.z) / (abs(sight.z) < 1e-5 ? 1e-5 : sight.z);
    vec2 ground = origin.xy + travel * sight.xy;
    vec2 perPixel = fwidth(ground) + 1e-5;
    float lines = 0.0;
    for (float spacing = 100.0; spacing < 2e4; spacing *= 10.0) {
        vec2 pixels = abs(fract(ground / spacing + 0.5) - 0.5) * spacing / perPixel;
        lines += clamp(1.1 - min(pixels.x, pixels.y), 0.0, 1.0)
            * clamp(spacing / max(perPixel.x, perPixel.y) / 20.0 - 0.2, 0.0, 1.0);
    }
    float isOnGround = max(step(0.0, travel), 1.0 - perspective) * step(1e-4, abs(sight.z));
    vec3 sky = mix(vec3(0.13, 0.16, 0.20), vec3(0.03, 0.07, 0.15), sqrt(max(sight.z, 0.0)));
    return canvas + 0.06 * min(lines, 2.0) * isOnGround + sky * perspective * step(0.0, sight.z);
}

void main()
{
    size = textureSize(level, 0);
    here = min(ivec2(gl_FragCoord.xy), size - 1);
    vec4 surface = texelFetch(level, here, 0);
    nearness = surface.a;
    // This is outside the branch, since it takes derivatives.
    vec3 behind = background();
    if (nearness <= 0.0) {
        fragment = vec4(behind, 1.0);
        gl_FragDepth = 1.0;
        return;
    }

    float pixelSize = 2.0 * length(toTop) / float(size.y);
    float depth = perspective > 0.5 ? 1.0 / nearness : depthRange.y - nearness;
    unitSlope = pixelSize * (perspective > 0.5 ? nearness : 1.0);
    int stride = int(pixelRatio + 0.4);
    float edge = max(edgeAlong(ivec2(stride, 0)), edgeAlong(ivec2(0, stride)));
    float reach = clamp(70.0 / (pixelSize * (perspective > 0.5 ? depth : 1.0)), 7.0 * pixelRatio, 40.0 * pixelRatio);
    float shade = shadeAlong(reach * vec2(0.92, 0.38)) + shadeAlong(reach * vec2(-0.34, 0.83))
        + shadeAlong(reach * vec2(0.21, 0.51)) + shadeAlong(reach * vec2(-0.42, 0.17));

    // A tint keeps the floor's own light and grid.
    vec4 tint = texelFetch(tints, here, 0);
    if (tint.a > 0.5 && facesUp())
        surface.rgb = tint.rgb * (0.25 + 1.25 * surface.g);

    fragment = vec4(surface.rgb * (1.0 - 0.5 * edge) * (1.0 - 0.13 * shade), 1.0);
    gl_FragDepth = (depth - depthRange.x) / (depthRange.y - depthRange.x) * (perspective > 0.5 ? depthRange.y / depth : 1.0);
}
