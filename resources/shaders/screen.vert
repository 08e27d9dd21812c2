#version 330 core

in vec3 vertexPosition;
// The top left and bottom right corners, in clip space.
in vec4 area;

out vec2 place;

void main()
{
    place = vertexPosition.xy;
    gl_Position = vec4(mix(area.xy, area.zw, place), 0.0, 1.0);
}
