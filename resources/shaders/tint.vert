#version 330 core

// It places a box whose mesh fills a cube of 100 about its centre.

in vec3 vertexPosition;
in vec4 axisX;
in vec4 axisY;
in vec4 axisZ;
in vec4 centreAndFinish;
in vec4 colour;

uniform mat4 toClip;
uniform vec3 eye;

out vec3 fromEye;
flat out vec4 tint;
flat out vec3 centre;
flat out mat3 toBox;

void main()
{
    mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
    centre = centreAndFinish.xyz - eye;
    fromEye = axes * vertexPosition + centre;
    tint = colour;
    toBox = inverse(axes);
    gl_Position = toClip * vec4(fromEye, 1.0);
}
