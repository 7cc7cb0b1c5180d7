//! Comparing a picture from `map_viewer --png` with Tiled's.

use creator_engine::prelude::*;
use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

/// Two programs may round the blend of two colours differently.
pub const ROUNDING: u8 = 2;

pub fn map_viewer() -> Command {
    static PROGRAM: LazyLock<PathBuf> =
        LazyLock::new(|| xtask::cargo::build(&["--example", "map_viewer"]).unwrap());
    Command::new(&*PROGRAM)
}

pub fn picture_of(map: &Path) -> Result<Image> {
    let folder = tempfile::tempdir()?;
    let out = folder.path().join("map.png");
    xtask::cargo::output(map_viewer().arg(map).arg("--png").arg(&out))?;
    // `Image::open` refuses pictures as large as a map's can be.
    let mut reader = png::Decoder::new(Cursor::new(fs::read(out)?)).read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut rgba)?;
    Ok(Image::from_rgba(frame.width, frame.height, rgba)?)
}

/// The percentage of pixels in which a channel, weighted by the opacity, differs by more than `allowance`.
pub fn percent_different(ours: &Image, theirs: &Image, allowance: u8) -> f64 {
    assert_eq!((ours.width(), ours.height()), (theirs.width(), theirs.height()));
    let weighted = |pixel: &Color| {
        [pixel.r, pixel.g, pixel.b, 255].map(|value| (u32::from(value) * u32::from(pixel.a) + 127) / 255)
    };
    let differs = |(a, b): &(&Color, &Color)| {
        weighted(a).iter().zip(weighted(b)).any(|(a, b)| a.abs_diff(b) > allowance.into())
    };
    100.0 * ours.pixels().iter().zip(theirs.pixels()).filter(differs).count() as f64
        / ours.pixels().len() as f64
}
