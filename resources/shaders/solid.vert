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
out vec3 inMesh;
out vec3 inTriangle;
// This is the Finish: 0 is plain, 1 a part of the level, 2 a block whose mesh fills a cube of 100, 3 paint, 4 an
// invisible wall, and 5 a placeholder, which has the mesh of a block.
flat out float finish;

void main()
{
    fromEye = mat3(axisX.xyz, axisY.xyz, axisZ.xyz) * vertexPosition + (centreAndFinish.xyz - eye);
    tint = colour;
    finish = centreAndFinish.w;
    inMesh = vertexPosition;
    inTriangle = vec3(equal(ivec3(gl_VertexID % 3), ivec3(0, 1, 2)));
    gl_Position = toClip * vec4(fromEye, 1.0);
}
