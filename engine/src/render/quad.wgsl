// Draws quads. The `image_` pair serves batches of images under one filter, and is kept short because
// every instruction is paid for at every pixel. The `framed_` pair is shorter still, for images that
// have no neighbour to bleed in. The `shape_` pair draws no images, and the `mixed_` pair draws anything.
// Colours are premultiplied by their opacity, so that clear pixels leave no halo.

const NEAREST = 1u;
const SMOOTH = 2u;
const SHAPE = 4u;
const TRIANGLE = 16u;
const ADD = 32u;

struct View {
    center: vec2f,
    anchor: vec2f,
    axis: vec2f,
    target_size: vec2f,
    // The rest is for a game's own shader. It is not a second block, since some OpenGL drivers get only one.
    params: array<vec4f, 8>,
    image_area: vec4f,
    image_is_smooth: vec4u,
}

struct Quad {
    @location(0) center_and_size: vec4f,
    @location(1) source: vec2u,
    @location(2) color: vec4f,
    @location(3) angle_and_kind: u32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var page_sampler: sampler;

fn rotate(v: vec2f, by: vec2f) -> vec2f {
    return vec2f(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

fn corner_of(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn on_target(place: vec2f) -> vec4f {
    let pixel = view.anchor + rotate(place - view.center, view.axis);
    return vec4f((pixel / view.target_size * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

// Where the point `offset` from a quad's centre lands.
fn project(quad: Quad, offset: vec2f) -> vec4f {
    let turn = bitcast<i32>(quad.angle_and_kind) >> 8u;
    let angle = f32(turn) * (6.28318531 / 16777216.0);
    // A GPU's sine and cosine need not be exact at quarter turns, where tiles must meet exactly.
    let by = vec2f(cos(angle), sin(angle));
    let turned = rotate(offset, select(by, round(by), ((turn + 4) & 0x3fffff) <= 8));
    return on_target(quad.center_and_size.xy + turned);
}

// A colour with no opacity hides nothing, and so is added to the picture.
fn premultiplied(color: vec4f, kind: u32) -> vec4f {
    return vec4f(color.rgb * color.a, select(color.a, 0.0, (kind & ADD) != 0u));
}

struct ImagePoint {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // The centres of the corner texels. Sampling stays between them, so neighbours never bleed in.
    @location(1) @interpolate(flat, either) bounds: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
}

fn image_point(corner: vec2f, quad: Quad) -> ImagePoint {
    let start = vec2f(vec2u(quad.source.x & 0xffffu, quad.source.x >> 16u));
    let size = vec2f(vec2u(quad.source.y & 0xffffu, quad.source.y >> 16u));
    let texel = 1.0 / vec2f(textureDimensions(page));
    // A pixel exactly between two texels would otherwise pick one by rounding error.
    let nudge = select(0.0, 1.0 / 256.0, (quad.angle_and_kind & NEAREST) != 0u);
    return ImagePoint(
        project(quad, (corner - 0.5) * quad.center_and_size.zw),
        (start + corner * size + nudge) * texel,
        vec4f((start + 0.5) * texel, (start + size - 0.5) * texel),
        premultiplied(quad.color, quad.angle_and_kind),
    );
}

fn sample_within(uv: vec2f, bounds: vec4f) -> vec4f {
    return textureSampleLevel(page, page_sampler, clamp(uv, bounds.xy, bounds.zw), 0.0);
}

@vertex
fn image_vertex(@builtin(vertex_index) vertex: u32, quad: Quad) -> ImagePoint {
    return image_point(corner_of(vertex), quad);
}

@fragment
fn image_fragment(point: ImagePoint) -> @location(0) vec4f {
    return sample_within(point.uv, point.bounds) * point.color;
}

struct FramedPoint {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
}

fn unbounded(point: ImagePoint) -> FramedPoint {
    return FramedPoint(point.position, point.uv, point.color);
}

fn framed_color(point: FramedPoint) -> vec4f {
    return textureSampleLevel(page, page_sampler, point.uv, 0.0) * point.color;
}

@vertex
fn framed_vertex(@builtin(vertex_index) vertex: u32, quad: Quad) -> FramedPoint {
    return unbounded(image_point(corner_of(vertex), quad));
}

@fragment
fn framed_fragment(point: FramedPoint) -> @location(0) vec4f {
    return framed_color(point);
}

struct MixedPoint {
    @builtin(position) position: vec4f,
    // For a shape: pixels from its centre.
    @location(0) uv: vec2f,
    // For a shape: half its width and height, its corner radius and its outline, in pixels.
    @location(1) @interpolate(flat, either) bounds: vec4f,
    @location(2) @interpolate(flat, either) color: vec4f,
    @location(3) @interpolate(flat, either) kind: u32,
}

// A triangle's pixels are coloured as if they lay across the soft edge of a tall box.
fn triangle_point(vertex: u32, quad: Quad) -> MixedPoint {
    let corner = min(vertex, 2u);
    let first_two = select(quad.center_and_size.xy, quad.center_and_size.zw, corner == 1u);
    let place = select(first_two, bitcast<vec2f>(quad.source), corner == 2u);
    let faded = f32((quad.angle_and_kind >> (8u + corner)) & 1u);
    let kind = quad.angle_and_kind & 0xffu;
    return MixedPoint(on_target(place), vec2f(0.5 + faded, 0.0), vec4f(1.0, 9.0, 0.0, 9.0), premultiplied(quad.color, kind), kind);
}

fn shape_point(vertex: u32, quad: Quad) -> MixedPoint {
    let corner = corner_of(vertex);
    let kind = quad.angle_and_kind & 0xffu;
    if (kind & TRIANGLE) != 0u {
        return triangle_point(vertex, quad);
    }
    let scale = length(view.axis);
    let size = quad.center_and_size.zw * scale;
    // A shape thinner than a pixel is drawn a pixel wide, and fainter.
    let half_size = max(size, vec2f(1.0)) / 2.0;
    let faintness = min(size.x, 1.0) * min(size.y, 1.0);
    let radius_and_outline = bitcast<vec2f>(quad.source) * scale;
    let radius = min(radius_and_outline.x, min(half_size.x, half_size.y));
    let outline = select(radius_and_outline.y, 1e9, radius_and_outline.y == 0.0);
    // Half a pixel more on each side holds the soft edge.
    let from_center = (corner * 2.0 - 1.0) * (half_size + 0.5);
    let color = premultiplied(quad.color, quad.angle_and_kind) * faintness;
    return MixedPoint(project(quad, from_center / scale), from_center, vec4f(half_size, radius, outline), color, kind);
}

fn shape_coverage(from_center: vec2f, shape: vec4f) -> f32 {
    let radius = shape.z;
    let past_corner = abs(from_center) - shape.xy + radius;
    let outside = length(max(past_corner, vec2f(0.0))) + min(max(past_corner.x, past_corner.y), 0.0) - radius;
    return saturate(0.5 - outside) - saturate(0.5 - outside - shape.w);
}

@vertex
fn shape_vertex(@builtin(vertex_index) vertex: u32, quad: Quad) -> MixedPoint {
    return shape_point(vertex, quad);
}

@fragment
fn shape_fragment(point: MixedPoint) -> @location(0) vec4f {
    return point.color * shape_coverage(point.uv, point.bounds);
}

fn mixed_point(vertex: u32, quad: Quad) -> MixedPoint {
    if (quad.angle_and_kind & SHAPE) != 0u {
        return shape_point(vertex, quad);
    }
    let point = image_point(corner_of(vertex), quad);
    return MixedPoint(point.position, point.uv, point.bounds, point.color, quad.angle_and_kind & 0xffu);
}

@vertex
fn mixed_vertex(@builtin(vertex_index) vertex: u32, quad: Quad) -> MixedPoint {
    return mixed_point(vertex, quad);
}

@fragment
fn mixed_fragment(point: MixedPoint) -> @location(0) vec4f {
    if (point.kind & SHAPE) != 0u {
        return point.color * shape_coverage(point.uv, point.bounds);
    }
    // The sampler is the smooth one, which gives a single texel when it is aimed at its centre.
    let texels = vec2f(textureDimensions(page));
    let uv = select((floor(point.uv * texels) + 0.5) / texels, point.uv, (point.kind & SMOOTH) != 0u);
    return sample_within(uv, point.bounds) * point.color;
}
