#version 330
uniform sampler2D atlas;
in vec2 texel;
in vec4 tint;
in float flash;
out vec4 color;

void main() {
    color = texture(atlas, texel) * tint;
    color.rgb = mix(color.rgb, vec3(1.0), flash);
}
