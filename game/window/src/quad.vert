#version 330
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_texel;
layout(location = 2) in vec4 corner_tint;
layout(location = 3) in float corner_flash;
out vec2 texel;
out vec4 tint;
out float flash;

void main() {
    texel = corner_texel;
    tint = corner_tint;
    flash = corner_flash;
    gl_Position = vec4(position, 0.0, 1.0);
}
