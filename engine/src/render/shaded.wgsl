// What surrounds a game's own shader. It follows quad.wgsl, and `user_shader.rs` adds the entry point.
// The game sees `Pixel`, `sample` and `sample_image`, and works with plain colours, not premultiplied ones.

struct Pixel {
    color: vec4f,
    tint: vec4f,
    uv: vec2f,
    size: vec2f,
    position: vec2f,
    screen: vec2f,
}

struct ShadedPoint {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) bounds: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    @location(3) @interpolate(flat, either) kind: u32,
    @location(4) @interpolate(flat, either) faintness: f32,
    @location(5) corner_and_place: vec4f,
}

@group(2) @binding(0) var image_page: texture_2d<f32>;
@group(2) @binding(1) var image_sampler: sampler;
var<private> current: ShadedPoint;

@vertex
fn shaded_vertex(@builtin(vertex_index) vertex: u32, quad: Quad) -> ShadedPoint {
    var white = quad;
    white.color = vec4f(1.0);
    let point = mixed_point(vertex, white);
    let pixel = (point.position.xy * vec2f(0.5, -0.5) + 0.5) * view.target_size;
    let place = view.center + rotate(pixel - view.anchor, view.axis * vec2f(1.0, -1.0)) / dot(view.axis, view.axis);
    let corner = select(corner_of(vertex), vec2f(0.5), (point.kind & TRIANGLE) != 0u);
    return ShadedPoint(point.position, point.uv, point.bounds, quad.color, point.kind, point.color.r, vec4f(corner, place));
}

// Added light has colour but no opacity. It is given just enough to carry that colour.
fn plain(color: vec4f) -> vec4f {
    let opacity = max(max(color.r, color.g), max(color.b, color.a));
    return vec4f(color.rgb / max(opacity, 1e-6), opacity);
}

// The x, y, width and height of the sprite on its page.
fn current_area() -> vec4f {
    let centers = current.bounds * vec2f(textureDimensions(page)).xyxy;
    let area = round(vec4f(centers.xy - 0.5, centers.zw - centers.xy + 1.0));
    return select(area, vec4f(0.0, 0.0, 1.0, 1.0), (current.kind & SHAPE) != 0u);
}

fn texel_in(area: vec4f, uv: vec2f, is_smooth: bool) -> vec2f {
    let texel = uv * area.zw;
    return area.xy + clamp(select(floor(texel + 1.0 / 256.0) + 0.5, texel, is_smooth), vec2f(0.5), area.zw - 0.5);
}

fn sample(uv: vec2f) -> vec4f {
    let texel = texel_in(current_area(), uv, (current.kind & NEAREST) == 0u);
    let color = plain(textureSampleLevel(page, page_sampler, texel / vec2f(textureDimensions(page)), 0.0));
    return select(color, vec4f(1.0), (current.kind & SHAPE) != 0u);
}

fn sample_image(uv: vec2f) -> vec4f {
    let texel = texel_in(view.image_area, uv, view.image_is_smooth.x != 0u);
    return plain(textureSampleLevel(image_page, image_sampler, texel / vec2f(textureDimensions(image_page)), 0.0));
}

fn begin_pixel(point: ShadedPoint) -> Pixel {
    current = point;
    let uv = point.corner_and_place.xy;
    return Pixel(sample(uv) * point.tint, point.tint, uv, current_area().zw, point.corner_and_place.zw, point.position.xy);
}

fn finish_pixel(color: vec4f) -> vec4f {
    let coverage = select(1.0, shape_coverage(current.uv, current.bounds), (current.kind & SHAPE) != 0u);
    return premultiplied(saturate(color), current.kind) * coverage * current.faintness;
}
