//! Carries a frame's quads to the GPU.

use super::gpu::Gpu;
use crate::draw::{Quad, QuadSink};
use std::mem;
use wgpu::{BufferSize, BufferUsages, util::StagingBelt};

/// A frame's quads beyond this many are not drawn. It fills the largest buffer that every GPU allows.
pub(super) const MOST_QUADS: u32 = 8 << 20;
pub(super) const QUAD_BYTES: u64 = size_of::<Quad>() as u64;
const FIRST_BUFFER_BYTES: u64 = 256 << 10;
const BELT_CHUNK_BYTES: u64 = 1 << 20;

pub(super) struct QuadStream {
    gpu: Gpu,
    belt: StagingBelt,
    /// Holds the copies from the belt until the frame is submitted.
    encoder: Option<wgpu::CommandEncoder>,
    pub buffer: wgpu::Buffer,
    written: u64,
    has_warned: bool,
}

impl QuadStream {
    pub fn new(gpu: &Gpu) -> Self {
        let belt = StagingBelt::new(gpu.device.clone(), BELT_CHUNK_BYTES);
        Self {
            gpu: gpu.clone(),
            belt,
            encoder: None,
            buffer: quad_buffer(gpu, FIRST_BUFFER_BYTES),
            written: 0,
            has_warned: false,
        }
    }

    pub fn begin_frame(&mut self) {
        // A frame that was never shown has left its copies behind.
        if self.encoder.is_some() {
            let encoder = self.take_encoder();
            self.submit(encoder);
        }
        self.written = 0;
    }

    /// The encoder to draw with, which first brings the quads.
    pub fn take_encoder(&mut self) -> wgpu::CommandEncoder {
        self.encoder.take().unwrap_or_else(|| self.gpu.device.create_command_encoder(&Default::default()))
    }

    pub fn submit(&mut self, encoder: wgpu::CommandEncoder) -> wgpu::SubmissionIndex {
        self.belt.finish();
        let submission = self.gpu.queue.submit([encoder.finish()]);
        self.belt.recall();
        submission
    }
}

impl QuadSink for QuadStream {
    fn write(&mut self, quads: &[Quad]) {
        let room = u64::from(MOST_QUADS) - self.written / QUAD_BYTES;
        if quads.len() as u64 > room && !mem::replace(&mut self.has_warned, true) {
            log::warn!(
                "a frame has over {MOST_QUADS} sprites, shapes and letters, so the rest are left out."
            );
        }
        let bytes: &[u8] = bytemuck::cast_slice(&quads[..quads.len().min(room as usize)]);
        let Some(size) = BufferSize::new(bytes.len() as u64) else { return };
        let mut encoder = self.take_encoder();
        let end = self.written + size.get();
        if end > self.buffer.size() {
            let smaller = mem::replace(&mut self.buffer, quad_buffer(&self.gpu, end.next_power_of_two()));
            encoder.copy_buffer_to_buffer(&smaller, 0, &self.buffer, 0, self.written);
        }
        let staging = self.belt.allocate(size, BufferSize::new(QUAD_BYTES).unwrap_or(size));
        // Mapping fails only on a lost device, and then the next frame starts over.
        if let Ok(mut mapped) = staging.get_mapped_range_mut() {
            mapped.copy_from_slice(bytes);
        }
        encoder.copy_buffer_to_buffer(
            staging.buffer(),
            staging.offset(),
            &self.buffer,
            self.written,
            size.get(),
        );
        (self.written, self.encoder) = (end, Some(encoder));
    }
}

fn quad_buffer(gpu: &Gpu, bytes: u64) -> wgpu::Buffer {
    let mut usage = BufferUsages::VERTEX | BufferUsages::COPY_SRC;
    usage.set(BufferUsages::STORAGE, gpu.pullable_bytes() > 0);
    gpu.buffer(bytes, usage)
}
