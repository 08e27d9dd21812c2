#version 330 core

noperspective in vec2 pixels;
flat in vec4 tint;
flat in vec2 widthAndDash;

// Less than 1 for the parts behind walls.
uniform float strength;

out vec4 fragment;

void main()
{
    float cover = clamp((widthAndDash.x / 2.0 - abs(pixels.y)) / fwidth(pixels.y) + 0.5, 0.0, 1.0);
    float gap = widthAndDash.y * step(6.0, mod(pixels.x, 10.0));
    fragment = vec4(tint.rgb, tint.a * strength * cover * (1.0 - gap));
}
