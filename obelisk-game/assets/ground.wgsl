// Paints the ground. A tile reaches between the centres of four cells, and the four bytes of its tint say
// what they are. Blending those, and bending the result by noise, gives edges that are round, never
// repeat, and are sharp at any zoom. Lengths are in cells.

struct Params {
    // The map's width and height.
    cells: vec2f,
    // The side of a cell in the world.
    cell: f32,
    // The side of one pixel of the window.
    pixel: f32,
}

// As in `Soil` in ground.rs.
const FOREST = 2.0;
const ROCK = 3.0;
const WATER = 4.0;
const PAVED = 5.0;

fn rgb(hex: u32) -> vec3f {
    return vec3f(vec3u(hex >> 16u, hex >> 8u, hex) & vec3u(255u)) / 255.0;
}

// How much each corner of a square counts, at `t` across and down it.
fn weights(t: vec2f) -> vec4f {
    return vec4f(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4f(1.0 - t.y, 1.0 - t.y, t.y, t.y);
}

fn eased(t: vec2f) -> vec2f {
    return t * t * (3.0 - 2.0 * t);
}

// Random bits for the four corners of the unit square that holds `at`.
fn hashes(at: vec2f) -> vec4u {
    let whole = vec2u(floor(at) + 4096.0);
    let mixed = ((whole.x + vec4u(0u, 1u, 0u, 1u)) * 0x9e3779b1u) ^ ((whole.y + vec4u(0u, 0u, 1u, 1u)) * 0x85ebca6bu);
    return (mixed ^ (mixed >> vec4u(15u))) * 0x2c1b3c6du;
}

// Two smooth random numbers from -0.5 to 0.5. The turn hides the squares that they are made of.
fn noise(place: vec2f) -> vec2f {
    let at = mat2x2f(0.8, 0.6, -0.6, 0.8) * place;
    let bits = hashes(at);
    let share = weights(eased(fract(at))) / 255.0;
    return vec2f(dot(share, vec4f(bits >> vec4u(24u))), dot(share, vec4f((bits >> vec4u(16u)) & vec4u(255u)))) - 0.5;
}

// 1 where `value` is above `level`, with an edge that is `soft` wide.
fn above(value: f32, level: f32, soft: f32) -> f32 {
    return saturate((value - level) / soft + 0.5);
}

// The distance outside a box with round corners that is centred on 0, 0.
fn outside_box(at: vec2f, half: vec2f, radius: f32) -> f32 {
    let past = abs(at) - half + radius;
    return length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - radius;
}

// `share` with its edge bent by `bend`. Where it is 0 it stays 0, so that no specks appear far from it.
fn bent(share: f32, bend: f32) -> f32 {
    return share + bend * saturate(share * 5.0);
}

fn meadow(broad: vec2f, middle: vec2f, fine: vec2f, soft: f32) -> vec3f {
    let lush = broad.x + 0.24 * middle.x + 0.05 * fine.x;
    let color = mix(rgb(0x87a85bu), rgb(0x7ea259u), above(lush, 0.1, soft * 0.4));
    let dry = mix(color, rgb(0x90ae5eu), above(-lush, 0.13, soft * 0.4));
    return dry + broad.y * vec3f(0.06, 0.025, -0.01);
}

// Short strokes, as of a brush, some lighter and some darker: from -1 to 1.
fn dabs(at: vec2f, pixel: f32) -> f32 {
    let spot = vec2f(at.x * 4.0 + floor(at.y * 7.0) * 0.37, at.y * 7.0);
    let luck = vec3f((vec3u(hashes(spot).x) >> vec3u(24u, 16u, 8u)) & vec3u(255u)) / 255.0 - 0.5;
    let inside = -outside_box((fract(spot) - 0.5 - luck.yz * 0.4) / vec2f(4.0, 7.0), vec2f(0.05 + 0.04 * luck.z, 0.018), 0.018);
    return above(inside, 0.0, pixel) * sign(luck.x) * step(0.33, abs(luck.x)) * saturate(1.5 - pixel * 30.0);
}

// Flagstones, four to a cell, on trodden earth. `is_paved` is 1 or 0, for the cell that `at` is in.
fn paving(at: vec2f, is_paved: f32, fine: vec2f, pixel: f32) -> vec3f {
    let luck = f32(hashes(at * 2.0).x >> 24u) / 255.0;
    let inside = -outside_box(fract(at * 2.0) - 0.5 + fine * 0.07, vec2f(0.45), 0.1 + 0.16 * luck) / 2.0;
    let stone = mix(rgb(0xb3ad96u), rgb(0xc3bca4u), fract(luck * 7.0));
    return mix(rgb(0x9a9a6cu), stone, above(inside, 0.0, pixel) * is_paved * step(0.16, luck));
}

// `depth` is 0.5 at the shore. `bank` is the depth a little to the north, where the bank shows its face.
fn lake(land: vec3f, depth: f32, bank: f32, swell: f32, soft: f32) -> vec3f {
    var water = mix(rgb(0x5fbdbbu), rgb(0x459fb4u), above(bank, 0.72, soft));
    water = mix(water, rgb(0x3a88aau), above(bank + swell * 0.5, 0.98, soft));
    water = mix(rgb(0xd9f4e4u), water, above(min(depth, bank), 0.52, soft));
    water = mix(rgb(0x8b7550u), water, above(bank, 0.46, soft));
    let shore = mix(land, rgb(0xd6c78eu), above(depth + swell * 0.2, 0.3, soft));
    return mix(shore, water, above(depth, 0.46, soft));
}

fn shade(pixel: Pixel, params: Params) -> vec4f {
    let at = pixel.position / params.cell;
    let soft = params.pixel * 1.5;
    let broad = noise(at * 0.37);
    let middle = noise(at * 1.6);
    let fine = noise(at * 5.3);
    var color = meadow(broad, middle, fine, soft);

    let corners = round(pixel.tint * 255.0);
    let t = eased(pixel.uv);
    let share = weights(t);
    let ragged = middle.y * 0.22 + fine.y * 0.16;
    let forest = bent(dot(share, vec4f(corners == vec4f(FOREST))), ragged);
    color = mix(color, rgb(0x668f50u), above(forest, 0.27, soft));
    color = mix(color, rgb(0x4c7748u), above(forest, 0.46, soft));
    let rock = bent(dot(share, vec4f(corners == vec4f(ROCK))), ragged);
    color = mix(color, rgb(0x969c6cu), above(rock, 0.24, soft));
    color = mix(color, rgb(0x7d7b78u), above(rock, 0.44, soft));
    let paved = bent(dot(share, vec4f(corners == vec4f(PAVED))), ragged);
    color += dabs(at, params.pixel) * vec3f(0.04, 0.035, 0.02);
    let is_paved = dot(weights(step(vec2f(0.5), pixel.uv)), vec4f(corners == vec4f(PAVED)));
    color = mix(color, paving(at, is_paved, fine, params.pixel), above(paved, 0.26, soft));

    // The lines between cells fade when the cells are too small to click.
    let from_center = at - params.cells / 2.0;
    let from_line = 0.5 - abs(fract(at) - 0.5);
    let line = 1.0 - above(min(from_line.x, from_line.y), max(0.012, params.pixel * 0.55), params.pixel);
    let on_map = step(outside_box(from_center, params.cells / 2.0 - 0.03, 0.0), 0.0);
    color *= 1.0 - 0.11 * line * on_map * saturate(1.6 - params.pixel * 14.0);

    let wet = vec4f(corners == vec4f(WATER));
    let depth = bent(dot(share, wet), middle.y * 0.42 + fine.y * 0.09);
    let slope = mix(wet.z - wet.x, wet.w - wet.y, t.x) * 6.0 * pixel.uv.y * (1.0 - pixel.uv.y);
    color = lake(color, depth, depth - 0.085 * slope, middle.x, soft);

    // The map is a slab of turf, with a face of earth along its near edge.
    let half = params.cells / 2.0 + 0.14;
    let top = outside_box(from_center, half, 0.35) + fine.x * 0.05 + middle.x * 0.06;
    let face = outside_box(from_center - vec2f(0.0, 0.17), half + vec2f(-0.03, 0.13), 0.4) + middle.y * 0.1;
    color = mix(color, rgb(0x587f48u), above(top, -0.045, params.pixel));
    var earth = mix(rgb(0x70513fu), rgb(0x4d3a3au), above(face + fine.y * 0.12, -0.1, params.pixel));
    earth = mix(rgb(0x3b3030u), earth, above(top, 0.05, params.pixel));
    color = mix(color, earth, above(top, 0.0, params.pixel));
    return vec4f(color, 1.0 - above(min(top, face), 0.0, params.pixel));
}
