#version 330 core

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
flat out float isLevel;

void main()
{
    fromEye = mat3(axisX.xyz, axisY.xyz, axisZ.xyz) * vertexPosition + (centreAndFinish.xyz - eye);
    tint = colour;
    isLevel = centreAndFinish.w;
    gl_Position = toClip * vec4(fromEye, 1.0);
}
