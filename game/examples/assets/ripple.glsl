uniform vec2 center;   // in the world
uniform float dropped; // the scene's time then

vec4 effect(vec2 uv) {
    float age = time - dropped;
    vec2 away = world - center;
    float behind = 190.0 * age - length(away); // pixels behind the first ring
    float height = smoothstep(0.0, 20.0, behind) * (1.0 - smoothstep(20.0, 160.0, behind)) * exp(-age);
    float wave = height * sin(behind / 6.0);

    vec4 color = image(uv + 0.02 * wave * away / (length(away) + 1.0));
    return vec4(color.rgb * (1.0 + 0.3 * wave), color.a);
}
