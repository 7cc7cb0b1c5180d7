// Burns a sprite away. The second image says which parts go first.

struct Params {
    // From 0, whole, to 1, gone.
    amount: f32,
}

fn shade(pixel: Pixel, params: Params) -> vec4f {
    let left = sample_image(pixel.uv).r - (params.amount * 1.2 - 0.2);
    let color = mix(vec3f(1.0, 0.6, 0.1), pixel.color.rgb, smoothstep(0.05, 0.15, left));
    return vec4f(color, pixel.color.a * smoothstep(0.0, 0.02, left));
}
