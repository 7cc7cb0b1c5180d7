//! Reading a picture back from the GPU.

use super::gpu::Gpu;
use crate::{Error, Image};

pub(super) fn read(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Image, Error> {
    let (width, height) = (texture.width(), texture.height());
    let row_bytes = width * 4;
    let padded = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.buffer(u64::from(padded) * u64::from(height), wgpu::BufferUsages::MAP_READ);
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(padded), rows_per_image: None };

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    gpu.queue.submit([encoder.finish()]);
    // A failure shows below, when the buffer turns out not to be mapped.
    buffer.map_async(wgpu::MapMode::Read, .., drop);
    gpu.wait(None);

    let mapped = buffer.get_mapped_range(..).map_err(|error| {
        Error::NoGpu(format!(
            "the picture could not be read back: {}",
            gpu.error().unwrap_or(&error.to_string())
        ))
    })?;
    let rows: Vec<_> = mapped.chunks(padded as usize).map(|row| &row[..row_bytes as usize]).collect();
    Image::from_rgba(width, height, rows.concat())
}
