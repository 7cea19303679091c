// Heat: the picture wavers, and bright tongues climb through it.
uniform sampler2D page;
uniform vec2 page_size;
uniform float seconds;

void main() {
    vec2 texel = gl_TexCoord[0].xy * page_size;
    float heat = sin(texel.y * 0.19 + seconds * 11.0) + 0.5 * sin(texel.y * 0.41 + texel.x * 0.3 + seconds * 17.0);
    vec4 color = texture2D(page, (texel + vec2(1.6 * heat, 0.0)) / page_size) * gl_Color;
    gl_FragColor = vec4(color.rgb * (0.95 + 0.09 * heat), color.a);
}
