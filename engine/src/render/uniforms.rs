//! The GPU's copy of what changes from batch to batch: cameras, and the values of shaders.

use super::{
    gpu::Gpu,
    textures::{binding, binding_layout},
};
use crate::{
    draw::{DrawList, View},
    shader::Values,
};
use bytemuck::bytes_of;
use wgpu::{BindingResource, BufferSize};

/// The alignment of uniforms that every GPU accepts, and the most that one record may hold.
const STRIDE: usize = 256;

/// A list of records, of which a draw call sees one.
pub(super) struct Uniforms {
    layout: wgpu::BindGroupLayout,
    binding: wgpu::BindGroup,
    /// Where each record lies in the buffer.
    offsets: Vec<u32>,
    buffer: wgpu::Buffer,
    bytes: Vec<u8>,
    uploaded: Vec<u8>,
}

impl Uniforms {
    pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
        let ty = wgpu::BufferBindingType::Uniform;
        binding_layout(
            gpu,
            [wgpu::BindingType::Buffer { ty, has_dynamic_offset: true, min_binding_size: None }],
        )
    }

    pub fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout) -> Self {
        let (buffer, binding) = record_buffer(gpu, layout, 16 * STRIDE);
        let layout = layout.clone();
        Self { layout, binding, offsets: Vec::new(), buffer, bytes: Vec::new(), uploaded: Vec::new() }
    }

    /// Makes a record for each of [`DrawList::all_batches`]. Equal neighbours share one.
    pub fn update(&mut self, gpu: &Gpu, list: &DrawList) {
        const { assert!(size_of::<View>() + size_of::<Values>() <= STRIDE) };
        self.offsets.clear();
        self.bytes.clear();
        let mut previous = None;
        for batch in list.all_batches() {
            let (view, values) = (batch.style.view, batch.style.effect.map(|effect| effect.values as usize));
            if previous.replace((view, values)) != Some((view, values)) {
                self.bytes.extend_from_slice(bytes_of(&view));
                self.bytes.extend_from_slice(values.map_or(&[], |index| bytes_of(&list.values[index])));
                self.bytes.resize(self.bytes.len().next_multiple_of(STRIDE), 0);
            }
            self.offsets.push((self.bytes.len() - STRIDE) as u32);
        }
        if self.bytes == self.uploaded {
            return;
        }
        if self.bytes.len() as u64 > self.buffer.size() {
            (self.buffer, self.binding) =
                record_buffer(gpu, &self.layout, self.bytes.len().next_power_of_two());
        }
        gpu.queue.write_buffer(&self.buffer, 0, &self.bytes);
        self.uploaded.clone_from(&self.bytes);
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass, record: usize) {
        pass.set_bind_group(0, &self.binding, &self.offsets[record..=record]);
    }
}

fn record_buffer(gpu: &Gpu, layout: &wgpu::BindGroupLayout, bytes: usize) -> (wgpu::Buffer, wgpu::BindGroup) {
    let buffer = gpu.buffer(bytes as u64, wgpu::BufferUsages::UNIFORM);
    let one_record = wgpu::BufferBinding { buffer: &buffer, offset: 0, size: BufferSize::new(STRIDE as u64) };
    let binding = binding(gpu, layout, [BindingResource::Buffer(one_record)]);
    (buffer, binding)
}
