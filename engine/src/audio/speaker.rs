//! The thread that owns the mixer and the sound device, so that no frame ever waits for either.

use super::{SoundData, Voice, data::Samples, decode::Stream};
use crate::{clock, jobs};
use kira::{
    AudioManager, AudioManagerSettings, Decibels, Tween,
    effect::compressor::CompressorBuilder,
    sound::{
        PlaybackState, Region,
        static_sound::{StaticSoundData, StaticSoundHandle},
        streaming::{StreamingSoundData, StreamingSoundHandle},
    },
    track::MainTrackBuilder,
};
use rustc_hash::FxHashMap;
use std::{
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    time::Duration,
};

#[cfg(target_os = "linux")]
use super::pulse::Pulse as Device;
#[cfg(not(target_os = "linux"))]
use kira::backend::cpal::CpalBackend as Device;

const MOST_WAITING_ORDERS: usize = 2048;
/// How often a missing device is looked for.
const RETRY: Duration = Duration::from_secs(1);
/// Every change takes about a frame, so that it makes no click and a fade has no steps.
const GLIDE: Tween = Tween {
    start_time: kira::StartTime::Immediate,
    duration: Duration::from_millis(16),
    easing: kira::Easing::Linear,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Controls {
    pub volume: f32,
    pub pan: f32,
    pub pitch: f32,
    pub looped: bool,
    pub paused: bool,
}

pub(super) enum Order {
    Start { voice: Voice, data: Arc<SoundData>, position: f64, controls: Controls },
    Adjust(Voice, Controls),
    Stop(Voice),
}

/// What the game's thread, the speaker's and the device's tell each other.
pub(super) struct Link {
    /// The name under which the system's volume control lists the game.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "other systems use the program's name"))]
    pub title: String,
    /// The device or an order was lost, so the mixer must be made anew.
    pub broken: AtomicBool,
    /// A new mixer is ready, and knows nothing of what is playing.
    blank: AtomicBool,
}

/// The game's end of the line. The thread starts on first use, and ends when this is dropped.
pub(super) struct Speaker {
    orders: Option<SyncSender<Order>>,
    link: Arc<Link>,
}

impl Speaker {
    pub fn new(title: &str) -> Self {
        let link = Link { title: title.into(), broken: false.into(), blank: false.into() };
        Self { orders: None, link: Arc::new(link) }
    }

    /// Whether every sound must be started again. The first call opens the device.
    pub fn wants_everything(&mut self) -> bool {
        self.orders.get_or_insert_with(|| {
            let ((sender, orders), link) = (mpsc::sync_channel(MOST_WAITING_ORDERS), self.link.clone());
            jobs::spawn_service("speaker", move || serve(&orders, &link));
            sender
        });
        self.link.blank.swap(false, Relaxed)
    }

    pub fn send(&mut self, order: Order) {
        if self.orders.as_ref().is_some_and(|orders| orders.try_send(order).is_err()) {
            self.link.broken.store(true, Relaxed);
        }
    }
}

fn serve(orders: &Receiver<Order>, link: &Arc<Link>) {
    let mut mixer = Mixer::open(link).inspect_err(|cause| log::info!("playing without sound: {cause}")).ok();
    let mut last_try = clock::now();
    loop {
        let order = match orders.recv_timeout(RETRY) {
            Err(RecvTimeoutError::Disconnected) => return,
            order => order.ok(),
        };
        if link.broken.swap(false, Relaxed) && mixer.take().is_some() {
            log::info!("the sound device is gone; playing without sound until it is back");
            last_try = clock::now();
        }
        match (&mut mixer, order) {
            (Some(mixer), Some(order)) => mixer.obey(order),
            (None, _) if last_try.elapsed() >= RETRY => {
                mixer = Mixer::open(link).ok();
                last_try = clock::now();
                // What was ordered meanwhile is stale. The game says what is playing now.
                orders.try_iter().for_each(drop);
                link.blank.store(mixer.is_some(), Relaxed);
            }
            _ => {}
        }
    }
}

struct Mixer {
    manager: AudioManager<Device>,
    playing: FxHashMap<Voice, (Handle, Controls)>,
}

enum Handle {
    Unpacked(StaticSoundHandle),
    Packed(StreamingSoundHandle<Infallible>),
}

/// Kira's two kinds of sound have the same methods but no trait in common.
macro_rules! either {
    ($handle:expr, $name:ident => $action:expr) => {
        match $handle {
            Handle::Unpacked($name) => $action,
            Handle::Packed($name) => $action,
        }
    };
}

impl Mixer {
    fn open(link: &Arc<Link>) -> Result<Self, String> {
        link.broken.store(false, Relaxed);
        // When many sounds add up past full scale, this turns the mix down instead of letting it crackle.
        let limiter = CompressorBuilder::new().threshold(-0.1).ratio(1000.0).attack_duration(Duration::ZERO);
        // Sounds that are being stopped need room for a moment too.
        let main_track = MainTrackBuilder::new().sound_capacity(4 * super::Audio::MAX_VOICES);
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: main_track.with_effect(limiter),
            internal_buffer_size: 128,
            #[cfg(target_os = "linux")]
            backend_settings: link.clone(),
            #[cfg(not(target_os = "linux"))]
            backend_settings: Default::default(),
        };
        let manager = AudioManager::<Device>::new(settings).map_err(|error| error.to_string())?;
        Ok(Self { manager, playing: FxHashMap::default() })
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Start { voice, data, position, controls } => {
                self.obey(Order::Stop(voice));
                self.playing
                    .retain(|_, (handle, _)| either!(handle, it => it.state()) != PlaybackState::Stopped);
                if let Some(handle) = self.start(&data, position, controls) {
                    self.playing.insert(voice, (handle, Controls { paused: false, ..controls }));
                    if controls.paused {
                        self.obey(Order::Adjust(voice, controls));
                    }
                }
            }
            Order::Adjust(voice, new) => {
                let Some((handle, old)) = self.playing.get_mut(&voice) else { return };
                either!(handle, sound => {
                    sound.set_volume(decibels(new), GLIDE);
                    sound.set_panning(new.pan, GLIDE);
                    sound.set_playback_rate(f64::from(new.pitch), GLIDE);
                    match (old.paused, new.paused) {
                        (false, true) => sound.pause(GLIDE),
                        (true, false) => sound.resume(GLIDE),
                        _ => {}
                    }
                });
                *old = new;
            }
            Order::Stop(voice) => {
                if let Some((mut handle, _)) = self.playing.remove(&voice) {
                    either!(&mut handle, sound => sound.stop(GLIDE));
                }
            }
        }
    }

    fn start(&mut self, data: &SoundData, position: f64, controls: Controls) -> Option<Handle> {
        macro_rules! play {
            ($data:expr) => {
                self.manager.play(
                    $data
                        .start_position(position)
                        .loop_region(controls.looped.then(|| Region::from(..)))
                        .volume(decibels(controls))
                        .panning(controls.pan)
                        .playback_rate(f64::from(controls.pitch))
                        .fade_in_tween((position > 0.0).then_some(GLIDE)),
                )
            };
        }
        match &data.samples {
            Samples::Unpacked(frames) => {
                let (sample_rate, frames) = (data.outline.rate, frames.clone());
                let unpacked =
                    StaticSoundData { sample_rate, frames, settings: Default::default(), slice: None };
                play!(unpacked).ok().map(Handle::Unpacked)
            }
            Samples::Packed(packed) => {
                let stream = StreamingSoundData::from_decoder(Stream::new(packed.clone(), data.outline));
                play!(stream).ok().map(Handle::Packed)
            }
        }
    }
}

fn decibels(controls: Controls) -> Decibels {
    let volume = if controls.paused { 0.0 } else { controls.volume };
    Decibels((20.0 * volume.log10()).max(Decibels::SILENCE.0))
}
