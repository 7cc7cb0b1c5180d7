// Whitens a sprite, as when it is hit.

struct Params {
    amount: f32,
}

fn shade(pixel: Pixel, params: Params) -> vec4f {
    return vec4f(mix(pixel.color.rgb, vec3f(1.0), params.amount), pixel.color.a);
}
