uniform sampler2D page;
uniform vec3 red;
uniform vec3 green;
uniform vec3 blue;

void main() {
    vec3 seen = texture2D(page, gl_TexCoord[0].xy).rgb;
    gl_FragColor = vec4(dot(red, seen), dot(green, seen), dot(blue, seen), 1.0);
}
