//! The scenes in macroquad. `ATLAS=1` packs the images, and `CAP` is the most quads in a draw call.

#[allow(dead_code)]
#[path = "../../../../examples/examples/bench_scenes/scene.rs"]
mod scene;

use macroquad::prelude::*;
use scene::*;

fn conf() -> macroquad::conf::Conf {
    // Its indices are 16 bits wide. Where the image changes often, a small capacity is faster.
    let quads: usize = setting("CAP", "16000").parse().unwrap();
    let (window_width, window_height) = (WIDTH as i32, HEIGHT as i32);
    let mut window = Conf { window_width, window_height, sample_count: 0, ..Default::default() };
    window.platform.swap_interval = Some(0);
    let is_smooth = Scene::chosen().unwrap().is_smooth();
    macroquad::conf::Conf {
        miniquad_conf: window,
        default_filter_mode: if is_smooth { FilterMode::Linear } else { FilterMode::Nearest },
        draw_call_vertex_capacity: quads * 4 + 4,
        draw_call_index_capacity: quads * 6 + 6,
        ..Default::default()
    }
}

fn draw_map(sheet: &Texture2D, frame: usize, cells: usize) {
    let ([left, top], side) = (scroll(frame, cells), TILE as f32);
    let in_view = |start: f32, length: f32| (start / side) as u32..((start + length) / side).ceil() as u32;
    for layer in 0..LAYERS {
        for y in in_view(top, HEIGHT) {
            for x in in_view(left, WIDTH) {
                let Some(tile) = tile_at(layer, x, y) else { continue };
                let source = Some(Rect::new((tile % 8) as f32 * side, (tile / 8) as f32 * side, side, side));
                let params = DrawTextureParams { source, ..Default::default() };
                draw_texture_ex(sheet, x as f32 * side - left, y as f32 * side - top, WHITE, params);
            }
        }
    }
}

#[macroquad::main(conf)]
async fn main() {
    let (scene, count) = (Scene::chosen().unwrap(), count().unwrap());
    let mut bodies = Body::scatter(if scene == Scene::Tilemap { 0 } else { count });
    let (side, half) = (scene.side() as u16, scene.side() as f32 / 2.0);
    let images: Vec<_> =
        scene.images().iter().map(|bytes| Texture2D::from_rgba8(side, side, bytes)).collect();
    if is_on("ATLAS") {
        build_textures_atlas();
    }
    let mut texts = texts(scene, count);
    let load_font = || load_ttf_font_from_bytes(&std::fs::read(setting("FONT", "")).unwrap()).unwrap();
    let font = (!texts.is_empty()).then(load_font);
    let write = |text: &str, x: f32, y: f32, size: f32| {
        let params = TextParams { font: font.as_ref(), font_size: size as u16, ..Default::default() };
        draw_text_ex(text, x.floor(), y.floor() + size, params);
    };
    let plain = RenderTargetParams { sample_count: 0, depth: false };
    let target = is_on("OFFSCREEN").then(|| render_target_ex(WIDTH as u32, HEIGHT as u32, plain));
    if target.is_some() {
        let view = Camera2D::from_display_rect(Rect::new(0.0, 0.0, WIDTH, HEIGHT));
        set_camera(&Camera2D { render_target: target.clone(), ..view });
    }

    let (mut stopwatch, mut is_done) = (Stopwatch::default(), false);
    loop {
        // A window is cleared by macroquad itself.
        if target.is_some() {
            clear_background(BLACK);
        }
        if scene == Scene::Tilemap {
            draw_map(&images[0], stopwatch.frame, count);
        }
        for (index, body) in bodies.iter_mut().enumerate() {
            body.step();
            let Body { x, y, color, .. } = *body;
            match scene {
                Scene::Bunnies => draw_texture(&images[0], x - half, y - half, WHITE),
                Scene::Textures => draw_texture(&images[index % 64], x - half, y - half, WHITE),
                Scene::Particles => {
                    let params = DrawTextureParams { rotation: body.angle, ..Default::default() };
                    draw_texture_ex(&images[0], x - half, y - half, color.into(), params);
                }
                Scene::Text => {
                    if index < CHANGING_LABELS {
                        texts[index] = label(index, stopwatch.frame);
                    }
                    write(&texts[index], x, y, LABEL_SIZE);
                }
                Scene::Units => {
                    draw_texture(&images[0], x - half, y - half, WHITE);
                    draw_rectangle(x - 16.0, y + 17.0, 32.0, 4.0, Color::from_rgba(64, 0, 0, 255));
                    draw_rectangle(x - 16.0, y + 17.0, body.health(), 4.0, Color::from_rgba(0, 255, 0, 255));
                    write(&texts[index], x - 16.0, y + 22.0, NAME_SIZE);
                }
                Scene::Shapes if index % 2 == 0 => {
                    let [to_x, to_y] = body.line_end();
                    draw_line(x, y, to_x, to_y, LINE_WIDTH, color.into());
                }
                Scene::Shapes => draw_circle(x, y, body.radius(), color.into()),
                Scene::Tilemap => {}
            }
        }
        // macroquad has no safe way to end a frame with no window, or to wait for the GPU.
        if target.is_some() || is_done {
            unsafe { get_internal_gl().flush() };
        } else {
            next_frame().await;
        }
        if is_done {
            if let Ok(path) = std::env::var("SHOT") {
                target
                    .map_or_else(get_screen_data, |target| target.texture.get_texture_data())
                    .export_png(&path);
            }
            std::process::exit(0);
        }
        unsafe { miniquad::gl::glFinish() };
        is_done = stopwatch.tick();
    }
}
