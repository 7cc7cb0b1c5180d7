// Draws a line around a sprite. The sprite needs clear pixels around it to hold the line.

struct Params {
    color: vec4f,
    width: f32,
}

fn shade(pixel: Pixel, params: Params) -> vec4f {
    var nearby = 0.0;
    for (var step = 0; step < 12; step++) {
        let angle = radians(f32(step) * 30.0);
        nearby = max(nearby, sample(pixel.uv + vec2f(cos(angle), sin(angle)) * params.width / pixel.size).a);
    }
    return vec4f(mix(params.color.rgb, pixel.color.rgb, pixel.color.a), max(nearby * params.color.a, pixel.color.a));
}
