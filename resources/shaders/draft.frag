#version 330 core

in vec3 fromEye;
flat in vec4 tint;

uniform vec3 forward;

out vec4 fragment;

void main()
{
    // The world's axes are left-handed, so this order gives the side that faces the eye.
    vec3 normal = normalize(cross(dFdy(fromEye), dFdx(fromEye)));
    float light = 0.40 + 0.20 * normal.z + 0.17 * dot(normal, vec3(0.45, 0.8, 0.4)) + 0.14 * abs(dot(normal, forward));
    vec3 hue = normal.z > 0.71 ? vec3(1.0, 1.04, 1.07) : vec3(1.14, 1.0, 0.82);
    fragment = vec4(tint.rgb * mix(vec3(0.85), hue * light, tint.a), 1.0);
}
