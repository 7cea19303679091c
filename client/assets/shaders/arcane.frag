// Bands of violet, rose and blue that slowly turn through each other.
uniform sampler2D page;
uniform vec2 page_size;
uniform float seconds;

void main() {
    vec2 texel = gl_TexCoord[0].xy * page_size;
    float turn = 1.5 * sin(texel.x * 0.05 + seconds) + texel.y * 0.07 + seconds * 1.3;
    vec3 hue = vec3(1.0, 0.95, 1.1) + vec3(0.35, 0.25, 0.1) * sin(turn + vec3(0.0, 2.6, 4.2));
    vec4 color = texture2D(page, gl_TexCoord[0].xy) * gl_Color;
    gl_FragColor = vec4(color.rgb * hue, color.a);
}
