//! Shows a map from the Tiled editor, and follows it as it is saved.
//!
//! `map_viewer FILE.tmx` opens a window. With `--png OUT.png` it saves the whole map at full size instead.

use anyhow::{Context as _, bail, ensure};
use creator_engine::{files, prelude::*, tiles::ObjectShape};
use std::{
    env,
    fs::File,
    io::{BufWriter, Write},
    path::{self, Path},
};

const USAGE: &str = "Usage: map_viewer FILE.tmx [--png OUT.png]";
const SAMPLE: &str = "platformer/level.tmx";

struct Viewer {
    name: String,
    map: TileMap,
    hovered: Option<IVec2>,
    outlines: bool,
    parallax: bool,
}

impl Viewer {
    fn new(ctx: &mut Context, name: String) -> Result<Self> {
        let map = ctx.assets.map(&name)?;
        ctx.camera.fit(picture_area(&map).grown(16.0));
        Ok(Self { name, map, hovered: None, outlines: true, parallax: false })
    }

    fn draw_outlines(&self, canvas: &mut Canvas) {
        let (pixel, view) = (1.0 / canvas.camera().zoom, canvas.camera().visible());
        let objects =
            self.map.layers().iter().filter(|layer| layer.visible).flat_map(|layer| layer.objects());
        for object in objects.filter(|object| !object.hidden && object.bounds().overlaps(view)) {
            let points: Vec<_> = object.outline().collect();
            match object.shape {
                ObjectShape::Tile(_) | ObjectShape::Text(..) => {}
                ObjectShape::Point => drop(canvas.circle(object.position, 5.0 * pixel, Color::PINK)),
                ObjectShape::Polyline(_) => points.windows(2).for_each(|ends| {
                    canvas.line(ends[0], ends[1], Color::PINK).width(2.0 * pixel).round_ends();
                }),
                _ => drop(canvas.polygon(&points, Color::PINK).outline(2.0 * pixel)),
            }
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas) {
        let (screen, size, shade) = (canvas.screen(), self.map.size(), Color::BLACK.alpha(0.75));
        canvas.rect(rect(0.0, 0.0, screen.w, 34.0), shade);
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut title = format!("{file}    {}x{} cells", size.x, size.y);
        if let Some(cell) = self.hovered {
            title += &format!("    cell {}, {}", cell.x, cell.y);
            title.extend(
                self.map
                    .kinds_at(cell)
                    .filter(|kind| !kind.class.is_empty())
                    .flat_map(|kind| ["  ", &kind.class]),
            );
        }
        canvas.text(title, vec2(12.0, 6.0)).size(18.0);

        let listed = self.map.layers().len().min(LAYER_KEYS.len());
        canvas.rect(rect(0.0, 34.0, 220.0, 22.0 * listed as f32 + 6.0), shade);
        canvas.clipped(rect(0.0, 34.0, 212.0, screen.h), |canvas| {
            for (index, layer) in self.map.layers()[..listed].iter().enumerate() {
                let color = if layer.visible { Color::WHITE } else { Color::GRAY };
                let label = format_args!("{}  {}", index + 1, layer.name);
                canvas.text(label, vec2(12.0, 36.0 + 22.0 * index as f32)).size(15.0).color(color);
            }
        });
        let keys = "Drag or arrows: move    Wheel: zoom    F: fit    0: full size    1-9: layers    O: outlines    P: parallax";
        canvas.rect(rect(0.0, screen.h - 32.0, screen.w, 32.0), shade);
        canvas.text(keys, vec2(12.0, screen.h - 26.0)).size(16.0);
    }
}

const LAYER_KEYS: [Key; 9] = {
    use Key::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

impl Game for Viewer {
    fn update(&mut self, ctx: &mut Context) -> Result<()> {
        ctx.camera.drag(-ctx.input.direction() * 800.0 * ctx.dt());
        if ctx.input.held(MouseButton::Left) && !ctx.input.pressed(MouseButton::Left) {
            ctx.camera.drag(ctx.input.mouse_delta());
        }
        if ctx.input.pressed(Key::F) {
            ctx.camera.fit(picture_area(&self.map).grown(16.0));
        }
        let zoom = if ctx.input.pressed(Key::Digit0) { 1.0 } else { ctx.camera.zoom };
        // Any further out, a huge map would put millions of tiles on the screen.
        let least = (4.0 / self.map.layout().cell_size().min_element()).min(1.0);
        ctx.camera.zoom_at(ctx.input.mouse(), (zoom * 1.2_f32.powf(ctx.input.wheel().y)).clamp(least, 16.0));

        for index in (0..LAYER_KEYS.len()).filter(|&index| ctx.input.pressed(LAYER_KEYS[index])) {
            if let Some(layer) = self.map.layers_mut().get_mut(index) {
                layer.visible = !layer.visible;
            }
        }
        self.outlines ^= ctx.input.pressed(Key::O);
        self.parallax ^= ctx.input.pressed(Key::P);
        self.hovered = self.map.cell_at(ctx.mouse_world());
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(self.map.background().unwrap_or(Color::NIGHT));
        canvas.map(&self.map).parallax(self.parallax);
        if self.outlines {
            self.draw_outlines(canvas);
        }
        if let Some(cell) = self.hovered {
            let corners: Vec<_> = self.map.layout().corners(cell).collect();
            let width = 2.0 / canvas.camera().zoom;
            canvas.polygon(&corners, Color::WHITE).outline(width);
        }
        canvas.on_screen(|canvas| self.draw_panel(canvas));
    }
}

/// The map's cells, wherever a layer's offset takes them.
fn picture_area(map: &TileMap) -> Rect {
    let offsets = map.layers().iter().filter(|layer| layer.image.is_none()).map(|layer| layer.offset);
    let (least, most) =
        offsets.fold((Vec2::ZERO, Vec2::ZERO), |(least, most), offset| (least.min(offset), most.max(offset)));
    Rect::between((map.bounds().min() + least).floor(), (map.bounds().max() + most).ceil())
}

/// The picture is taken in patches of this size, which any GPU can draw, and written a band at a time.
const PATCH: [u32; 2] = [2048, 256];
const LONGEST_SIDE: f32 = 200_000.0;
/// Marks the files that this program wrote.
const SIGNATURE: &str = "Creator map_viewer";

struct Portrait(TileMap);

impl Game for Portrait {
    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.0).parallax(false);
    }
}

fn save_png(config: Config, name: &str, out: &Path) -> Result<()> {
    let config = config.size(PATCH[0], PATCH[1]).background(Color::TRANSPARENT);
    let mut studio = Harness::new(config, |ctx| Ok(Portrait(ctx.assets.map(name)?)))?;
    studio.ctx().set_time_scale(0.0);
    let area = picture_area(&studio.0);
    ensure!(area.size().min_element() >= 1.0, "{name} has no cells to make a picture of.");
    let (width, height) = (area.w as u32, area.h as u32);
    ensure!(
        area.size().max_element() <= LONGEST_SIDE,
        "the picture would be {width}x{height}, and the limit is {LONGEST_SIDE} pixels a side. Split the map."
    );
    // A map and its tileset often share a name, so the obvious name for the picture may be the art's.
    let is_ours = |old: Vec<u8>| String::from_utf8_lossy(&old[..old.len().min(200)]).contains(SIGNATURE);
    ensure!(
        !out.is_file() || files::read(out).is_ok_and(is_ours),
        "{} is there already, and map_viewer did not make it. Choose another name, or delete it.",
        out.display()
    );

    let file = File::create(out).with_context(|| format!("cannot write {}", out.display()))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.add_text_chunk("Software".into(), SIGNATURE.into())?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for top in (0..height).step_by(PATCH[1] as usize) {
        let mut band = vec![Vec::new(); PATCH[1].min(height - top) as usize];
        for left in (0..width).step_by(PATCH[0] as usize) {
            studio.ctx().camera.center =
                area.min() + vec2(left as f32, top as f32) + studio.ctx().size() / 2.0;
            studio.frame()?;
            for (row, pixels) in band.iter_mut().zip(studio.screenshot()?.pixels().chunks(PATCH[0] as usize))
            {
                let pixels = pixels.iter().take((width - left) as usize);
                row.extend(pixels.flat_map(|pixel| [pixel.r, pixel.g, pixel.b, pixel.a]));
            }
        }
        band.iter().try_for_each(|row| rows.write_all(row))?;
    }
    rows.finish()?;
    writer.finish()?;
    println!("saved {}, {width}x{height}", out.display());
    Ok(())
}

fn main() -> Result<()> {
    let (mut name, mut out) = (None, None);
    let mut arguments = env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--help" | "-h") => return Ok(writeln!(std::io::stdout(), "{USAGE}")?),
            Some("--png") => out = Some(arguments.next().context(USAGE)?),
            Some(file) if !file.starts_with('-') && name.is_none() => {
                ensure!(Path::new(file).is_file(), "there is no file {file}. {USAGE}");
                name = Some(path::absolute(file)?.display().to_string());
            }
            _ => bail!("cannot use the argument {argument:?}. {USAGE}"),
        }
    }
    let name = name.unwrap_or_else(|| SAMPLE.into());
    let config = Config::new("Map viewer").filter(Filter::Nearest);
    match out {
        Some(out) => save_png(config, &name, out.as_ref()),
        None => run(config.scaling(Scaling::Window), |ctx| Viewer::new(ctx, name)),
    }
}
