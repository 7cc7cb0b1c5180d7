// For the whole screen: a ring that spreads from a point, and darker corners.

struct Params {
    center: vec2f,
    // From 0 to 1.
    age: f32,
}

fn shade(pixel: Pixel, params: Params) -> vec4f {
    let away = (pixel.uv - params.center) * pixel.size / pixel.size.y;
    let from_ring = (length(away) - params.age) * 12.0;
    let push = sin(from_ring * 4.0) * exp(-from_ring * from_ring) * (1.0 - params.age) * 0.02;
    let color = sample(pixel.uv + away / (length(away) + 0.001) * push).rgb;
    return vec4f(color * (1.0 - 0.6 * smoothstep(0.4, 0.8, length(pixel.uv - 0.5))), 1.0);
}
