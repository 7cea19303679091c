// A glint that sweeps across the lighter facets.
uniform sampler2D page;
uniform vec2 page_size;
uniform float seconds;

void main() {
    vec2 texel = gl_TexCoord[0].xy * page_size;
    float sweep = fract((texel.x + texel.y) / 340.0 + seconds * 0.4);
    float glint = smoothstep(0.0, 0.05, sweep) * (1.0 - smoothstep(0.05, 0.1, sweep));
    vec4 paint = texture2D(page, gl_TexCoord[0].xy);
    vec4 color = paint * gl_Color;
    gl_FragColor = vec4(color.rgb * (1.0 + 6.0 * glint * paint.g), color.a);
}
