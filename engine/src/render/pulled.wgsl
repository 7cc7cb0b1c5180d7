// Follows quad.wgsl on a GPU that can read its quads from a buffer. See `pulling.rs`.

// Two wide reads are quicker than one for each of a quad's fields.
struct StoredQuad {
    center_and_size: vec4f,
    rest: vec4u,
}

// Four vertices make a quad, counted from the quad `first`.
struct Pull {
    @builtin(vertex_index) vertex: u32,
    @builtin(instance_index) first: u32,
}

@group(2) @binding(0) var<storage> quads: array<StoredQuad>;

fn stored(number: u32) -> Quad {
    let quad = quads[number];
    return Quad(quad.center_and_size, quad.rest.xy, unpack4x8unorm(quad.rest.z), quad.rest.w);
}

fn pulled(pull: Pull) -> Quad {
    return stored(pull.first + (pull.vertex >> 2u));
}

@vertex
fn pulled_image_vertex(pull: Pull) -> ImagePoint {
    return image_point(corner_of(pull.vertex & 3u), pulled(pull));
}

@vertex
fn pulled_framed_vertex(pull: Pull) -> FramedPoint {
    return unbounded(image_point(corner_of(pull.vertex & 3u), pulled(pull)));
}

@vertex
fn pulled_shape_vertex(pull: Pull) -> MixedPoint {
    return shape_point(pull.vertex & 3u, pulled(pull));
}

@vertex
fn pulled_mixed_vertex(pull: Pull) -> MixedPoint {
    return mixed_point(pull.vertex & 3u, pulled(pull));
}

// A pile is drawn from its last quad to its first. A later quad is nearer, so the GPU skips what it hides.
fn piled_point(pull: Pull) -> ImagePoint {
    let number = pull.first - (pull.vertex >> 2u);
    var point = image_point(corner_of(pull.vertex & 3u), stored(number));
    point.position.z = 1.0 - f32(number + 1u) / 8388608.0;
    return point;
}

@vertex
fn piled_image_vertex(pull: Pull) -> ImagePoint {
    return piled_point(pull);
}

@vertex
fn piled_framed_vertex(pull: Pull) -> FramedPoint {
    return unbounded(piled_point(pull));
}

@fragment
fn piled_image_fragment(point: ImagePoint) -> @location(0) vec4f {
    let color = sample_within(point.uv, point.bounds) * point.color;
    if color.a < 0.5 {
        discard;
    }
    return color;
}

@fragment
fn piled_framed_fragment(point: FramedPoint) -> @location(0) vec4f {
    let color = framed_color(point);
    if color.a < 0.5 {
        discard;
    }
    return color;
}
