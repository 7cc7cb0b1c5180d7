//! Writing WAV files, for the sound generator and for tests.

/// A 16-bit WAV file. `samples` run from -1 to 1, and take turns between the channels.
pub fn encode(rate: u32, channels: u16, samples: impl IntoIterator<Item = f32>) -> Vec<u8> {
    let data: Vec<u8> =
        samples.into_iter().flat_map(|sample| ((sample * 32767.0).round() as i16).to_le_bytes()).collect();
    let (length, frame_bytes, pcm, bits) = (data.len() as u32, 2 * channels, 1u16, 16u16);
    let parts: [&[u8]; 13] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        &16u32.to_le_bytes(),
        &pcm.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame_bytes)).to_le_bytes(),
        &frame_bytes.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &length.to_le_bytes(),
        &data,
    ];
    parts.concat()
}

/// The samples of a sine wave at half of full scale.
pub fn sine(rate: u32, hertz: f32, seconds: f32) -> impl Iterator<Item = f32> {
    let turns = move |index| (f64::from(index) * f64::from(hertz) / f64::from(rate)).fract() as f32;
    (0..(seconds * rate as f32) as u32).map(move |index| 0.5 * (turns(index) * std::f32::consts::TAU).sin())
}
