#version 330 core

// Marks the pixels at which the level that has been drawn lies inside the box. relief.frag then colours them.

in vec3 fromEye;
flat in vec4 tint;
flat in vec3 centre;
flat in mat3 toBox;

// Its fourth channel is the nearness. See nearnessOf() in solid.frag.
uniform sampler2D level;
uniform vec3 forward;
uniform float perspective;
uniform vec2 depthRange;

out vec4 fragment;

void main()
{
    float nearness = texelFetch(level, ivec2(gl_FragCoord.xy), 0).a;
    float ownDepth = dot(fromEye, forward);
    vec3 surface = perspective > 0.5 ? fromEye / (ownDepth * max(nearness, 1e-12))
                                     : fromEye + (depthRange.y - nearness - ownDepth) * forward;
    if (any(greaterThan(abs(toBox * (surface - centre)), vec3(50.0))))
        discard;
    fragment = vec4(tint.rgb, 1.0);
}
