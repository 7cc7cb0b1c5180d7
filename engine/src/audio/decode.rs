//! Reading sound files.
//!
//! Kira has loaders of its own, but they set no limit on length and cannot say where a file is
//! damaged, and its streaming one never returns from a file that is shorter than its header says.

use crate::Error;
use kira::{Frame, sound::streaming};
use std::{borrow::Cow, convert::Infallible, io::Cursor, ops::RangeInclusive, sync::Arc};
use symphonia::core::{
    codecs::{CodecParameters, audio::AudioDecoder},
    errors::Error as Fault,
    formats::{FormatReader, SeekMode, SeekTo, TrackType},
    io::MediaSourceStream,
    packet::Packet,
    units::Timestamp,
};

/// The longest sound that is unpacked whole: 10 minutes at 48 kHz, which take 230 MB.
const MOST_UNPACKED_FRAMES: usize = 10 * 60 * 48_000;
const RATES: RangeInclusive<u32> = 1000..=384_000;
const SAVE_AGAIN: &str = if cfg!(feature = "mp3") {
    "Save it again as WAV, Ogg Vorbis or MP3, in mono or stereo."
} else {
    "Save it again as WAV or Ogg Vorbis, in mono or stereo."
};

/// The bytes of a sound file, shared between threads.
#[derive(Clone)]
pub(super) struct Packed(Arc<Cow<'static, [u8]>>);

impl Packed {
    pub fn new(mut bytes: Cow<'static, [u8]>) -> Self {
        // A recorder that writes to a pipe cannot go back and fill in the lengths.
        for end in open_ended_wav_header(&bytes).into_iter().flat_map(|data_start| [8, data_start]) {
            let length = (bytes.len() - end) as u32;
            bytes.to_mut()[end - 4..end].copy_from_slice(&length.to_le_bytes());
        }
        Self(Arc::new(bytes))
    }
}

/// Where the samples start, if this is a WAV file that gives a placeholder of 2 GB or so for their length.
fn open_ended_wav_header(bytes: &[u8]) -> Option<usize> {
    let mut chunk = bytes.starts_with(b"RIFF").then_some(12usize)?;
    loop {
        let (name, rest) = bytes.get(chunk..)?.split_first_chunk()?;
        let length = u32::from_le_bytes(*rest.first_chunk()?) as usize;
        if name == b"data" {
            return (length >= 0x7fff_0000).then_some(chunk + 8);
        }
        chunk = (chunk + 8).checked_add(length.checked_next_multiple_of(2)?)?;
    }
}

impl AsRef<[u8]> for Packed {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// How fast and how long a sound is. A frame is one sample for each speaker.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub rate: u32,
    pub frames: usize,
}

impl Outline {
    pub fn seconds(self) -> f64 {
        self.frames as f64 / f64::from(self.rate)
    }

    pub fn check(self) -> Result<(), String> {
        if !RATES.contains(&self.rate) {
            let (rate, least, most) = (self.rate, RATES.start(), RATES.end());
            return Err(format!("it has {rate} samples a second, and needs {least} to {most}"));
        }
        if self.frames == 0 { Err("it holds no samples".into()) } else { Ok(()) }
    }
}

/// Walks through a file without unpacking it, to measure it and to find any damage.
pub(super) fn survey(file: &str, packed: &Packed) -> Result<Outline, Error> {
    let mut reader = Reader::open(packed).map_err(|fault| unreadable(file, packed.as_ref(), &fault))?;
    let mut outline = Outline { rate: reader.rate, frames: 0 };
    let (mut expected_start, mut padded) = (None, false);
    loop {
        match reader.next_packet() {
            // The Ogg reader steps over a damaged page, which shows only as a leap in time.
            Ok(Some(packet)) if expected_start.is_some_and(|start| packet.pts.get() > start) => {
                return Err(damaged(file, outline, "a part is missing"));
            }
            Ok(Some(packet)) => {
                let whole = packet.dur.get() + packet.trim_start.get() + packet.trim_end.get();
                expected_start = Some(packet.pts.get().saturating_add_unsigned(whole));
                padded |= whole > packet.dur.get();
                outline.frames += packet.dur.get() as usize;
            }
            Ok(None) => break,
            Err(Fault::IoError(_)) => return Err(damaged(file, outline, "the file ends too soon")),
            Err(fault) => return Err(damaged(file, outline, fault)),
        }
    }
    // An MP3 file's packets count their padding, which would be a gap in a loop.
    if let Some(stated) = reader.stated_frames.filter(|_| padded) {
        outline.frames = outline.frames.min(stated as usize);
    }
    outline.check().map_err(|cause| refusal(file, cause, SAVE_AGAIN))?;
    Ok(outline)
}

/// Unpacks a whole file, which [`survey`] has measured.
pub(super) fn unpack(file: &str, packed: &Packed, outline: Outline) -> Result<Arc<[Frame]>, Error> {
    if outline.frames > MOST_UNPACKED_FRAMES {
        let cause = format!(
            "it lasts {:.0} s, and the limit for a sound effect at this sample rate is {} s",
            outline.seconds().ceil(),
            MOST_UNPACKED_FRAMES / outline.rate as usize
        );
        return Err(refusal(file, cause, "Load it with `assets.music`, which unpacks it as it plays."));
    }
    let mut reader = Reader::open(packed).map_err(|fault| unreadable(file, packed.as_ref(), &fault))?;
    let mut frames = Vec::with_capacity(outline.frames);
    while frames.len() < outline.frames {
        match reader.read(&mut frames) {
            Ok(true) => {}
            Ok(false) => break,
            Err(fault) => return Err(damaged(file, Outline { frames: frames.len(), ..outline }, fault)),
        }
    }
    frames.resize(outline.frames, Frame::ZERO);
    Ok(frames.into())
}

/// A file of floating-point samples can hold anything, and one NaN would silence the whole mixer.
pub(super) fn frame(left: f32, right: f32) -> Frame {
    let tame = |sample: f32| if sample.is_finite() { sample.clamp(-4.0, 4.0) } else { 0.0 };
    Frame::new(tame(left), tame(right))
}

/// Unpacks music for the mixer, a packet at a time. Whatever cannot be read plays as silence.
pub(super) struct Stream {
    packed: Packed,
    outline: Outline,
    reader: Option<Reader>,
}

impl Stream {
    /// The mixer begins with a seek, which opens the file.
    pub fn new(packed: Packed, outline: Outline) -> Self {
        Self { packed, outline, reader: None }
    }
}

impl streaming::Decoder for Stream {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        self.outline.rate
    }

    fn num_frames(&self) -> usize {
        self.outline.frames
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        let mut frames = Vec::new();
        if !self.reader.as_mut().is_some_and(|reader| matches!(reader.read(&mut frames), Ok(true))) {
            frames.resize(1024, Frame::ZERO);
        }
        Ok(frames)
    }

    fn seek(&mut self, frame: usize) -> Result<usize, Infallible> {
        // Only a fresh reader is exact to the sample, as the start of a loop must be.
        self.reader = Reader::open(&self.packed).ok();
        let Some(reader) = self.reader.as_mut().filter(|_| frame > 0) else { return Ok(0) };
        let goal = SeekTo::Timestamp { ts: Timestamp::new(frame as i64), track_id: reader.track };
        let reached = reader.format.seek(SeekMode::Accurate, goal).map_or(0, |to| to.actual_ts.get());
        Ok((reached.max(0) as usize).min(frame))
    }
}

struct Reader {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    stated_frames: Option<u64>,
    channels: Vec<Vec<f32>>,
}

impl Reader {
    fn open(packed: &Packed) -> Result<Self, Fault> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(packed.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let format = probe.probe(&Default::default(), source, Default::default(), Default::default())?;
        let no_sound = Fault::Unsupported("a file with no sound track");
        let Some(track) = format.default_track(TrackType::Audio) else { return Err(no_sound) };
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else { return Err(no_sound) };
        if codec.channels.as_ref().is_some_and(|channels| channels.count() > 2) {
            return Err(Fault::Unsupported("more than two channels"));
        }
        Ok(Self {
            decoder: symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?,
            track: track.id,
            rate: codec.sample_rate.unwrap_or(0),
            stated_frames: track.num_frames,
            channels: Vec::new(),
            format,
        })
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, Fault> {
        loop {
            match self.format.next_packet()? {
                Some(packet) if packet.track_id != self.track => {}
                packet => return Ok(packet),
            }
        }
    }

    /// Appends the next packet's frames. Returns whether there was a packet.
    fn read(&mut self, frames: &mut Vec<Frame>) -> Result<bool, Fault> {
        let Some(packet) = self.next_packet()? else { return Ok(false) };
        self.decoder.decode(&packet)?.copy_to_vecs_planar(&mut self.channels);
        if let (Some(left), Some(right)) = (self.channels.first(), self.channels.last()) {
            frames.extend(left.iter().zip(right).map(|(&left, &right)| frame(left, right)));
        }
        Ok(true)
    }
}

fn refusal(file: &str, cause: impl Into<String>, cure: &str) -> Error {
    Error::Decode { file: file.into(), cause: cause.into(), cure: cure.into() }
}

fn damaged(file: &str, good_part: Outline, cause: impl std::fmt::Display) -> Error {
    refusal(file, format!("it is damaged {:.2} s in: {cause}", good_part.seconds()), SAVE_AGAIN)
}

/// Names the format, if it is a well-known one that the engine does not read.
fn unreadable(file: &str, bytes: &[u8], fault: &Fault) -> Error {
    let at = |offset: usize, mark: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let is_mp3 = at(0, b"ID3") || matches!(bytes, [0xff, 0xe2 | 0xe3 | 0xf2 | 0xf3 | 0xfa | 0xfb, ..]);
    if is_mp3 && !cfg!(feature = "mp3") {
        let cure = "Add `features = [\"mp3\"]` to creator-engine in Cargo.toml, or save it as Ogg Vorbis.";
        return refusal(file, "it is an MP3 file, and MP3 is turned off", cure);
    }
    let others: [(usize, &[u8], &str); 7] = [
        (0, b"fLaC", "FLAC"),
        (28, b"OpusHead", "Opus"),
        (4, b"ftyp", "MP4 (AAC)"),
        (8, b"AIF", "AIFF"),
        (0, b"MThd", "MIDI"),
        (0, b"Extended Module", "XM"),
        (0, b"\x30\x26\xb2\x75", "WMA"),
    ];
    let cause = match others.iter().find(|(offset, mark, _)| at(*offset, mark)) {
        Some((_, _, format)) => format!("its format is {format}, which the engine does not read"),
        None if bytes.is_empty() => "the file is empty".into(),
        None if !(is_mp3 || at(0, b"RIFF") || at(0, b"OggS")) => "it is not a sound file".into(),
        None => format!("its header cannot be used: {fault}"),
    };
    refusal(file, cause, SAVE_AGAIN)
}
