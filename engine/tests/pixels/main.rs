//! What really comes out of the GPU. A software one will do.

mod backdrops;
mod blending;
mod editing;
mod polygons;
mod random;
mod shaders;
mod shapes;
mod short_cuts;
mod sorting;
mod sprites;
mod targets;
mod text;

use creator_engine::prelude::*;

/// A game that only draws, and whose drawing a test can change.
struct Sketch(Box<dyn Fn(&mut Canvas)>);

impl Game for Sketch {
    fn draw(&self, canvas: &mut Canvas) {
        (self.0)(canvas);
    }
}

/// A black screen of this size.
fn screen(width: u32, height: u32) -> Result<Harness<Sketch>> {
    Harness::new(Config::new("Pixels").size(width, height).background(Color::BLACK), |_| {
        Ok(Sketch(Box::new(|_| {})))
    })
}

fn picture(game: &mut Harness<Sketch>, drawing: impl Fn(&mut Canvas) + 'static) -> Result<Image> {
    game.0 = Box::new(drawing);
    game.frame()?;
    Ok(game.screenshot()?)
}

fn count(picture: &Image, color: Color) -> usize {
    picture.pixels().iter().filter(|&&pixel| pixel == color).count()
}

/// The smallest rectangle that holds every pixel of `color`.
fn bounds(picture: &Image, color: Color) -> Rect {
    let (mut min, mut max) = (Vec2::MAX, Vec2::MIN);
    for index in (0..picture.pixels().len() as u32).filter(|&index| picture.pixels()[index as usize] == color)
    {
        let at = vec2((index % picture.width()) as f32, (index / picture.width()) as f32);
        (min, max) = (min.min(at), max.max(at + 1.0));
    }
    assert!(min != Vec2::MAX, "there is no {color:?} in the picture");
    Rect::between(min, max)
}

/// GPUs round differently, by a step or two.
#[track_caller]
fn assert_near(found: Color, expected: Color) {
    let channels = |color: Color| [color.r, color.g, color.b, color.a];
    let is_near = channels(found).iter().zip(channels(expected)).all(|(a, b)| a.abs_diff(b) <= 2);
    assert!(is_near, "found {found:?}, expected {expected:?}");
}

fn sprite_of(game: &mut Harness<Sketch>, width: u32, height: u32, color: Color) -> Result<Sprite> {
    Ok(game.ctx().assets.add_image(Image::filled(width, height, color)?)?)
}

/// The back end is chosen once for a process, so this runs the other tests again in a new one.
#[cfg(target_os = "linux")]
fn run_on_opengl(variables: &[(&str, &str)]) -> Result<()> {
    let mut tests = std::process::Command::new(std::env::current_exe()?);
    tests.args(["--ignored", "--skip", "opengl", "--test-threads=1"]).env("WGPU_BACKEND", "gl");
    let output = tests.envs(variables.iter().copied()).output()?;
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    Ok(())
}

#[test]
#[ignore = "needs an OpenGL driver; run `cargo xtask test`"]
#[cfg(target_os = "linux")]
fn all_of_it_also_holds_on_opengl() -> Result<()> {
    run_on_opengl(&[])
}

/// The oldest version with the newest extensions, which is what NVIDIA's driver gives.
#[test]
#[ignore = "needs Mesa's OpenGL driver; run `cargo xtask test`"]
#[cfg(target_os = "linux")]
fn all_of_it_also_holds_on_opengl_3_3() -> Result<()> {
    run_on_opengl(&[("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLSL_VERSION_OVERRIDE", "330")])
}
