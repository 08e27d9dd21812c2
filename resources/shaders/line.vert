#version 330 core

// X runs along the line and Y across it, each from 0 to 1.
in vec3 vertexPosition;
in vec4 startAndWidth;
in vec4 endAndDash;
in vec4 colour;

uniform mat4 toClip;
uniform vec3 eye;
uniform vec3 forward;
uniform float perspective;
uniform vec2 viewSize;

noperspective out vec2 pixels;
flat out vec4 tint;
flat out vec2 widthAndDash;

// Drawn a little nearer than it is, so that a line on a surface shows.
vec4 project(vec3 position)
{
    vec3 fromEye = position - eye;
    return toClip * vec4(mix(fromEye - 2.0 * forward, fromEye * 0.995, perspective), 1.0);
}

void main()
{
    vec4 start = project(startAndWidth.xyz);
    vec4 end = project(endAndDash.xyz);
    float startDepth = start.z + start.w * 0.999;
    float endDepth = end.z + end.w * 0.999;
    if (startDepth < 0.0 && endDepth < 0.0) {
        gl_Position = vec4(0.0, 0.0, -2.0, 1.0);
        return;
    }
    vec4 onNearPlane = mix(start, end, startDepth / (startDepth - endDepth));
    start = startDepth < 0.0 ? onNearPlane : start;
    end = endDepth < 0.0 ? onNearPlane : end;

    vec2 span = (end.xy / end.w - start.xy / start.w) * viewSize / 2.0;
    vec2 along = length(span) > 1e-4 ? normalize(span) : vec2(1.0, 0.0);
    vec2 side = vertexPosition.xy * 2.0 - 1.0;
    pixels = vec2(vertexPosition.x * length(span), side.y * (startAndWidth.w / 2.0 + 1.0));
    tint = colour;
    widthAndDash = vec2(startAndWidth.w, endAndDash.w);
    gl_Position = vertexPosition.x < 0.5 ? start : end;
    gl_Position.xy += (0.3 * side.x * along + pixels.y * vec2(-along.y, along.x)) * 2.0 / viewSize * gl_Position.w;
}
