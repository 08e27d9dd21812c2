#version 330 core

in vec3 fromEye;
flat in vec4 tint;
in vec3 inMesh;
in vec3 inTriangle;
flat in float finish;

uniform vec3 eye;
uniform vec3 forward;
uniform float perspective;
uniform float cutHeight;
uniform float middleHeight;
uniform vec2 depthRange;
// It is 1 while the level is drawn into its own buffer, whose fourth channel holds the nearness.
uniform float writesNearness;

out vec4 fragment;

// How much of the pixel is on a line. Lines fade before they crowd, and a face has none along its own normal.
float grid(vec3 position, vec3 perPixel, vec3 normal, float spacing)
{
    vec3 pixels = abs(fract(position / spacing + 0.5) - 0.5) * spacing / perPixel;
    vec3 lines = clamp(1.1 - pixels, 0.0, 1.0) * clamp(spacing / perPixel / 12.0 - 0.3, 0.0, 1.0);
    lines *= step(abs(normal), vec3(0.9));
    return max(lines.x, max(lines.y, lines.z));
}

// This is above 0, grows towards the eye, and changes evenly from pixel to pixel on a flat face.
float nearnessOf(vec3 offset)
{
    float depth = dot(offset, forward);
    return perspective > 0.5 ? 1.0 / depth : depthRange.y - depth;
}

void main()
{
    vec3 position = fromEye + eye;
    vec3 alongX = dFdx(fromEye);
    vec3 alongY = dFdy(fromEye);
    vec3 meshPerPixel = fwidth(inMesh);
    vec3 fromSides = inTriangle / (fwidth(inTriangle) + 1e-9);
    if (finish > 0.5 && position.z > cutHeight)
        discard;

    vec3 sight = normalize(mix(forward, fromEye, perspective));
    vec3 normal = normalize(cross(alongX, alongY));
    normal = faceforward(normal, sight, normal);
    // An opaque invisible wall comes by twice: its top goes into the level's buffer, and its sides are striped later.
    if (finish > 3.5 && finish < 4.5 && tint.a > 0.99 && (normal.z < 0.7) == (writesNearness > 0.5))
        discard;
    // Each side of a box gets its own brightness, and light from the eye parts faces that are alike.
    float light = 0.40 + 0.20 * normal.z + 0.17 * dot(normal, vec3(0.45, 0.8, 0.4)) - 0.16 * dot(normal, sight);
    vec3 hue = vec3(1.0);
    vec3 edges = clamp(1.8 - (50.0 - abs(inMesh)) / (meshPerPixel + 1e-6), 0.0, 1.0) * step(1e-3, meshPerPixel);
    float onBlockEdge = max(edges.x, max(edges.y, edges.z));
    if (finish > 4.5) {
        if (onBlockEdge < 0.5)
            discard;
        light = 1.0;
    } else if (finish > 3.5 && normal.z < 0.7) {
        // The stripes are fixed to the screen, so that walls behind one another leave the view as open as one does.
        bool isOnEdge = min(fromSides.x, min(fromSides.y, fromSides.z)) < 0.6;
        if (!isOnEdge && mod(gl_FragCoord.x + gl_FragCoord.y, 7.0) >= 1.0)
            discard;
        light += isOnEdge ? 0.25 : 0.0;
    } else if (finish > 2.5 && finish < 3.5) {
        light = 0.85;
    } else if (finish > 0.5) {
        vec3 perPixel = abs(alongX) + abs(alongY) + 1e-5;
        light *= 1.0 - 0.2 * max(grid(position, perPixel, normal, 100.0), grid(position, perPixel, normal, 1000.0));
        // Floors are light and cool, and walls are warm.
        hue = normal.z > 0.71 ? vec3(1.0, 1.04, 1.07) : vec3(1.14, 1.0, 0.82);
        // Higher is brighter, which parts one storey from the next.
        float rise = (position.z - middleHeight) / 400.0;
        light *= 1.0 + 0.35 * rise / (1.0 + abs(rise));
        light *= 1.0 - 0.2 * float(finish > 1.5 && finish < 2.5) * onBlockEdge;
        // A bright rim where the cut goes through.
        light += 0.6 * step(cutHeight - position.z, 2.0 * perPixel.z);
    } else {
        light += 0.25;
    }
    fragment = vec4(tint.rgb * hue * light, writesNearness > 0.5 ? nearnessOf(fromEye) : tint.a);
}
