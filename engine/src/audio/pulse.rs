//! Sound on Linux: the mixer's output goes to a PulseAudio or PipeWire server, over its socket.

use super::speaker::Link;
use crate::{files, jobs};
use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
    SetPlaybackStreamBufferAttrParams,
    stream::{BufferAttr, StreamFlags},
};
use std::{
    ffi::CString,
    io::{self, BufReader, Read, Write},
    net::Shutdown,
    os::unix::net::UnixStream,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

const RATE: u32 = 48_000;
/// Two channels of `f32`.
const FRAME_BYTES: u32 = 8;
const MILLISECOND_BYTES: u32 = RATE / 1000 * FRAME_BYTES;
/// From the mixer to the loudspeaker. Left to itself, the server would choose two seconds.
const LATENCY_BYTES: u32 = 30 * MILLISECOND_BYTES;
/// Each time that a busy computer lets the stream run dry, the latency grows by half, up to this.
const MOST_LATENCY_BYTES: u32 = 150 * MILLISECOND_BYTES;
/// How long a server may take over an answer while the stream is set up.
const PATIENCE: Duration = Duration::from_secs(3);

/// A playback stream, which closes when this is dropped.
pub(super) struct Pulse {
    socket: UnixStream,
    link: Arc<Link>,
    connection: Option<Connection>,
}

impl Backend for Pulse {
    type Settings = Arc<Link>;
    type Error = io::Error;

    fn setup(link: Arc<Link>, _: usize) -> io::Result<(Self, u32)> {
        let missing = || io::Error::other("no PulseAudio or PipeWire server is running");
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or_else(missing)?)?;
        let connection = Connection {
            socket: BufReader::new(socket.try_clone()?),
            version: protocol::MAX_VERSION,
            message: Vec::new(),
        };
        Ok((Self { socket, link, connection: Some(connection) }, RATE))
    }

    fn start(&mut self, mixer: Renderer) -> io::Result<()> {
        let Some(mut connection) = self.connection.take() else { return Ok(()) };
        self.socket.set_read_timeout(Some(PATIENCE))?;
        let stream = connection.open_stream(&self.link.title).map_err(io::Error::other)?;
        // A suspended device may ask for nothing for hours.
        self.socket.set_read_timeout(None)?;
        let link = self.link.clone();
        jobs::spawn_service("mixer", move || {
            let end = connection.feed(&stream, mixer);
            log::debug!("the sound stream has ended: {end:?}");
            link.broken.store(true, Relaxed);
        });
        Ok(())
    }
}

impl Drop for Pulse {
    fn drop(&mut self) {
        // This wakes the mixer's thread, which then ends. It fails only if the server has gone already.
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

fn buffer(latency: u32) -> BufferAttr {
    BufferAttr { target_length: latency, minimum_request_length: 5 * MILLISECOND_BYTES, ..Default::default() }
}

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
    message: Vec<u8>,
}

impl Connection {
    fn open_stream(&mut self, title: &str) -> Result<CreatePlaybackStreamReply, ProtocolError> {
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| files::read(path).ok());
        // Without a cookie the server goes by our user id, but it still wants one of the right length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams { version: self.version, supports_shm: false, supports_memfd: false, cookie };
        self.version = self.version.min(self.ask::<AuthReply>(&Command::Auth(auth))?.version);

        let mut props = Props::new();
        let title = CString::new(title).unwrap_or_default();
        props.set(Prop::ApplicationName, &title);
        props.set(Prop::MediaName, &title);
        props.set(Prop::MediaRole, c"game");
        self.ask::<SetClientNameReply>(&Command::SetClientName(props.clone()))?;

        let format =
            if cfg!(target_endian = "big") { SampleFormat::Float32Be } else { SampleFormat::Float32Le };
        self.ask(&Command::CreatePlaybackStream(PlaybackStreamParams {
            sample_spec: SampleSpec { format, channels: 2, sample_rate: RATE },
            channel_map: ChannelMap::stereo(),
            buffer_attr: buffer(LATENCY_BYTES),
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            props,
            ..Default::default()
        }))
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Result<T, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        self.receive()?;
        Ok(protocol::read_reply_message(&mut self.message.as_slice(), self.version)?.1)
    }

    /// Takes the next message off the socket whole, because the parsers leave unread what they do not know.
    fn receive(&mut self) -> Result<(), ProtocolError> {
        let header = protocol::read_descriptor(&mut self.socket)?;
        self.message.clear();
        protocol::write_descriptor(&mut self.message, &header)?;
        (&mut self.socket).take(header.length.into()).read_to_end(&mut self.message)?;
        Ok(())
    }

    /// Mixes as much as the server asks for, whenever it asks, until the stream ends.
    fn feed(&mut self, stream: &CreatePlaybackStreamReply, mut mixer: Renderer) -> Result<(), ProtocolError> {
        let (mut samples, mut wanted, mut latency) = (Vec::new(), stream.requested_bytes, LATENCY_BYTES);
        loop {
            while wanted >= FRAME_BYTES {
                let frames = wanted.min(LATENCY_BYTES) / FRAME_BYTES;
                samples.resize(2 * frames as usize, 0.0f32);
                mixer.on_start_processing();
                mixer.process(&mut samples, 2);
                self.message.clear();
                protocol::write_memblock(
                    &mut self.message,
                    stream.channel,
                    bytemuck::cast_slice(&samples),
                    0,
                )?;
                self.socket.get_mut().write_all(&self.message)?;
                wanted -= frames * FRAME_BYTES;
            }
            self.receive()?;
            match protocol::read_command_message(&mut self.message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => wanted = wanted.saturating_add(request.length),
                Ok((_, Command::Underflow(_))) if latency < MOST_LATENCY_BYTES => {
                    latency = (latency * 3 / 2).min(MOST_LATENCY_BYTES);
                    let longer = Command::SetPlaybackStreamBufferAttr(SetPlaybackStreamBufferAttrParams {
                        index: stream.channel,
                        buffer_attr: buffer(latency),
                        adjust_latency: true,
                        early_requests: false,
                    });
                    protocol::write_command_message(self.socket.get_mut(), 0, &longer, self.version)?;
                }
                Ok((_, Command::PlaybackStreamKilled(_))) => return Ok(()),
                _ => {}
            }
        }
    }
}
