//! Image files of every kind, and of sizes at and past the limit.

use super::{assets::encoded, *};
use flate2::{Compression, Crc, write::ZlibEncoder};
use image::{ImageFormat, RgbImage};
use std::io::Write;

const GRAY: u8 = 0;
const RGB: u8 = 2;
const PALETTE: u8 = 3;
const GRAY_ALPHA: u8 = 4;
const RGBA: u8 = 6;
/// For each pass of interlacing: its first column and row, and the steps between them.
const ADAM7: [[u32; 4]; 7] =
    [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

/// A PNG file, put together here because the encoder writes only some kinds.
#[derive(Clone, Copy, Debug)]
struct Png {
    size: [u32; 2],
    kind: u8,
    depth: u8,
    interlaced: bool,
    /// Whether a tRNS chunk makes the first pixel's colour transparent.
    keyed: bool,
}

impl Png {
    fn samples(self, x: u32, y: u32) -> Vec<u16> {
        let channels = [1, 0, 3, 1, 2, 0, 4][self.kind as usize];
        (0..channels)
            .map(|channel| ((x * 7919 + y * 3571 + channel * 15_013) % (1 << self.depth)) as u16)
            .collect()
    }

    fn expected(self, x: u32, y: u32) -> [u8; 4] {
        let samples = self.samples(x, y);
        let most = f32::from(u16::MAX >> (16 - self.depth));
        let byte = |channel: usize| (f32::from(samples[channel]) * 255.0 / most).round() as u8;
        let alpha = if self.keyed && samples == self.samples(0, 0) { 0 } else { 255 };
        match self.kind {
            GRAY => [byte(0), byte(0), byte(0), alpha],
            RGB => [byte(0), byte(1), byte(2), alpha],
            PALETTE => [samples[0] as u8, 9, !samples[0] as u8, alpha],
            GRAY_ALPHA => [byte(0), byte(0), byte(0), byte(1)],
            _ => [0, 1, 2, 3].map(byte),
        }
    }

    fn rows(self) -> Vec<u8> {
        let mut rows = Vec::new();
        for &[left, top, across, down] in if self.interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] } {
            for y in (top..self.size[1]).step_by(down as usize).filter(|_| left < self.size[0]) {
                let samples = (left..self.size[0]).step_by(across as usize).flat_map(|x| self.samples(x, y));
                let bits: Vec<_> = samples
                    .flat_map(|sample| (0..self.depth).rev().map(move |bit| (sample >> bit) as u8 & 1))
                    .collect();
                let pack =
                    |bits: &[u8]| bits.iter().enumerate().map(|(place, bit)| bit << (7 - place)).sum::<u8>();
                // A row starts with its filter, which is none.
                rows.extend([0].into_iter().chain(bits.chunks(8).map(pack)));
            }
        }
        rows
    }

    fn file(self, rows: &[u8]) -> Vec<u8> {
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        let mut chunk = |name: &[u8], data: &[u8]| {
            let (body, mut crc) = ([name, data].concat(), Crc::new());
            crc.update(&body);
            file.extend([&(data.len() as u32).to_be_bytes()[..], &body, &crc.sum().to_be_bytes()].concat());
        };
        let [width, height] = self.size.map(u32::to_be_bytes);
        chunk(
            b"IHDR",
            &[&width[..], &height, &[self.depth, self.kind, 0, 0, self.interlaced.into()]].concat(),
        );
        let mut key: Vec<_> = self.samples(0, 0).into_iter().flat_map(u16::to_be_bytes).collect();
        if self.kind == PALETTE {
            chunk(
                b"PLTE",
                &Vec::from_iter((0..=u8::MAX >> (8 - self.depth)).flat_map(|index| [index, 9, !index])),
            );
            key = vec![0];
        }
        if self.keyed {
            chunk(b"tRNS", &key);
        }
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
        chunk(b"IDAT", &packer.write_all(rows).and_then(|()| packer.finish()).expect("room in memory"));
        chunk(b"IEND", &[]);
        file
    }

    fn check(self) {
        let image = Image::decode("a.png", &self.file(&self.rows()))
            .unwrap_or_else(|error| panic!("{self:?}: {error}"));
        assert_eq!([image.width(), image.height()], self.size);
        for (x, y) in (0..image.width()).flat_map(|x| (0..image.height()).map(move |y| (x, y))) {
            let Color { r, g, b, a } = image.pixel(x, y);
            assert_eq!([r, g, b, a], self.expected(x, y), "{self:?} at {x}, {y}");
        }
    }
}

fn plain(width: u32, height: u32) -> Png {
    Png { size: [width, height], kind: RGBA, depth: 16, interlaced: false, keyed: false }
}

#[test]
fn every_kind_of_png_gives_the_right_pixels() {
    let depths: [(u8, &[u8]); 5] = [
        (GRAY, &[1, 2, 4, 8, 16]),
        (RGB, &[8, 16]),
        (PALETTE, &[1, 2, 4, 8]),
        (GRAY_ALPHA, &[8, 16]),
        (RGBA, &[8, 16]),
    ];
    for (kind, depth) in
        depths.into_iter().flat_map(|(kind, depths)| depths.iter().map(move |&depth| (kind, depth)))
    {
        for size in [[1, 1], [3, 2], [19, 11]] {
            for interlaced in [false, true] {
                Png { size, kind, depth, interlaced, keyed: false }.check();
                Png { size, kind, depth, interlaced, keyed: kind < GRAY_ALPHA }.check();
            }
        }
    }
}

#[test]
fn an_image_at_the_limit_loads_and_one_past_it_is_refused_by_its_header() {
    plain(8192, 1).check();
    plain(1, 8192).check();
    for (width, height) in [(8193, 1), (1, 8193), (60_000, 60_000), (1 << 30, 1 << 30)] {
        let error = Image::decode("huge.png", &plain(width, height).file(&[0; 9])).unwrap_err();
        assert_mentions(error, &["huge.png", "8192x8192 or less"]);
    }
    for (width, height) in [(0, 0), (8192, 8192)] {
        let error = Image::decode("hollow.png", &plain(width, height).file(&[0; 9])).unwrap_err();
        assert_mentions(error, &["hollow.png", "Save it again"]);
    }
    let mut bitmap = encoded(RgbImage::new(1, 1), ImageFormat::Bmp);
    bitmap[18..26].copy_from_slice(&[60_000u32.to_le_bytes(); 2].concat());
    assert_mentions(Image::decode("huge.bmp", &bitmap).unwrap_err(), &["it is 60000x60000 pixels"]);
}

#[test]
fn a_file_that_is_cut_short_is_refused_and_never_filled_in() {
    let noise =
        RgbImage::from_fn(24, 24, |x, y| image::Rgb([x * 41, y * 97, x * y].map(|value| value as u8)));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let bytes = encoded(noise.clone(), format);
        let whole = Image::decode("whole", &bytes).expect("a whole file");
        assert_eq!(Image::decode("padded", &[&bytes[..], b"more"].concat()).ok().as_ref(), Some(&whole));
        for length in (0..bytes.len()).step_by(7) {
            let cut = Image::decode("cut", &bytes[..length]);
            assert!(cut.ok().is_none_or(|image| image == whole), "{format:?} cut at {length}");
        }
    }
}
