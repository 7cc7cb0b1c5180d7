//! The GPU's copy of each batch's camera.

use super::{
    gpu::Gpu,
    textures::{binding, binding_layout},
};
use crate::draw::{Batch, View};
use wgpu::{BindingResource, BufferSize};

/// The alignment of uniforms that every GPU accepts.
const STRIDE: usize = 256;

pub(super) struct Views {
    pub layout: wgpu::BindGroupLayout,
    pub binding: wgpu::BindGroup,
    /// Where each batch's view lies in the buffer.
    pub offsets: Vec<u32>,
    buffer: wgpu::Buffer,
    bytes: Vec<u8>,
    uploaded: Vec<u8>,
}

impl Views {
    pub fn new(gpu: &Gpu) -> Self {
        let ty = wgpu::BufferBindingType::Uniform;
        let layout = binding_layout(
            gpu,
            [wgpu::BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: None }],
        );
        let (buffer, binding) = view_buffer(gpu, &layout, 16 * STRIDE);
        Self { layout, binding, offsets: Vec::new(), buffer, bytes: Vec::new(), uploaded: Vec::new() }
    }

    pub fn update(&mut self, gpu: &Gpu, batches: &[Batch]) {
        self.offsets.clear();
        self.bytes.clear();
        for run in batches.chunk_by(|a, b| a.view == b.view) {
            self.offsets.extend(run.iter().map(|_| self.bytes.len() as u32));
            self.bytes.extend_from_slice(bytemuck::bytes_of(&run[0].view));
            self.bytes.resize(self.bytes.len().next_multiple_of(STRIDE), 0);
        }
        if self.bytes == self.uploaded {
            return;
        }
        if self.bytes.len() as u64 > self.buffer.size() {
            (self.buffer, self.binding) =
                view_buffer(gpu, &self.layout, self.bytes.len().next_power_of_two());
        }
        gpu.queue.write_buffer(&self.buffer, 0, &self.bytes);
        self.uploaded.clone_from(&self.bytes);
    }
}

fn view_buffer(gpu: &Gpu, layout: &wgpu::BindGroupLayout, bytes: usize) -> (wgpu::Buffer, wgpu::BindGroup) {
    let buffer = gpu.buffer(bytes as u64, wgpu::BufferUsages::UNIFORM);
    let one_view =
        wgpu::BufferBinding { buffer: &buffer, offset: 0, size: BufferSize::new(size_of::<View>() as u64) };
    let binding = binding(gpu, layout, [BindingResource::Buffer(one_view)]);
    (buffer, binding)
}
