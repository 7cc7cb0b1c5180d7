//! Reading a picture back from the GPU.

use super::gpu::Gpu;
use crate::{Error, Image};
use std::sync::{Arc, OnceLock};

/// A copy of a texture that is on its way.
pub(super) struct Readback {
    buffer: wgpu::Buffer,
    size: wgpu::Extent3d,
    arrived: Arc<OnceLock<()>>,
}

/// The texture's pixels, once the GPU has done all its work.
pub(super) fn read(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Image, Error> {
    let readback = Readback::start(gpu, texture);
    gpu.wait(None);
    readback.finish(gpu)
}

impl Readback {
    pub fn start(gpu: &Gpu, texture: &wgpu::Texture) -> Self {
        let size = texture.size();
        let padded = padded_row(size);
        let buffer = gpu.buffer(u64::from(padded) * u64::from(size.height), wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(padded), rows_per_image: None };

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, size);
        gpu.queue.submit([encoder.finish()]);
        let arrived = Arc::<OnceLock<()>>::default();
        let signal = arrived.clone();
        // A failure shows in `finish`, when the buffer turns out not to be mapped.
        buffer.map_async(wgpu::MapMode::Read, .., move |_| _ = signal.set(()));
        Self { buffer, size, arrived }
    }

    pub fn has_arrived(&self) -> bool {
        self.arrived.get().is_some()
    }

    pub fn finish(self, gpu: &Gpu) -> Result<Image, Error> {
        let mapped = self.buffer.get_mapped_range(..).map_err(|error| {
            Error::NoGpu(format!(
                "the picture could not be read back: {}",
                gpu.error().unwrap_or(&error.to_string())
            ))
        })?;
        let row_bytes = self.size.width as usize * 4;
        let rows: Vec<_> =
            mapped.chunks(padded_row(self.size) as usize).map(|row| &row[..row_bytes]).collect();
        Image::from_rgba(self.size.width, self.size.height, rows.concat())
    }
}

fn padded_row(size: wgpu::Extent3d) -> u32 {
    (size.width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}
