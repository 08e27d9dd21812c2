#version 330 core

// It places what solid.vert does, for a small and rough picture.

in vec3 vertexPosition;
in vec4 axisX;
in vec4 axisY;
in vec4 axisZ;
in vec4 centreAndFinish;
in vec4 colour;

uniform mat4 toClip;
uniform vec3 eye;
uniform float cutHeight;

out vec3 fromEye;
flat out vec4 tint;

void main()
{
    float finish = centreAndFinish.w;
    // The box of a tint is flattened into a tile just over the floor.
    vec3 own = finish > 5.5 ? vec3(vertexPosition.xy, 7.0) : vertexPosition;
    fromEye = mat3(axisX.xyz, axisY.xyz, axisZ.xyz) * own + (centreAndFinish.xyz - eye);
    // The fourth channel says whether it is lit as a part of the level.
    tint = vec4(colour.rgb, float(finish > 0.5 && finish < 2.5));
    gl_Position = toClip * vec4(fromEye, 1.0);
    // Clipping, unlike discarding, lets hidden pixels be skipped before they are shaded. A placeholder is left out.
    gl_ClipDistance[0] = abs(finish - 5.0) < 0.5 ? -1.0 : finish > 0.5 ? min(cutHeight - fromEye.z - eye.z, 1e9) : 1.0;
}
