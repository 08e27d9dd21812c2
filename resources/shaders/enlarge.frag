#version 330 core

// Brings the draft of the level to the window.

uniform sampler2D level;
uniform vec3 canvas;
uniform float draftPixel;

out vec4 fragment;

void main()
{
    vec4 surface = texelFetch(level, ivec2(gl_FragCoord.xy * (1.0 / draftPixel)), 0);
    fragment = vec4(mix(canvas, surface.rgb, surface.a), 1.0);
}
