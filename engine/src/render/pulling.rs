//! Vertex pulling: the shader reads each quad from the buffer by its number.
//!
//! The other way, which every GPU has, is one instance for each quad. But four vertices are too few to
//! keep some GPUs busy, and instances cannot be drawn last to first.

use super::{gpu::Gpu, stream::QUAD_BYTES, textures::binding};
use std::ops::Range;
use wgpu::util::DeviceExt;

/// As many quads as 16-bit indices can tell apart, short of the index that means "restart".
pub(super) const QUADS_A_CALL: u32 = (1 << 14) - 1;

pub(super) struct Puller {
    pub layout: wgpu::BindGroupLayout,
    indices: wgpu::Buffer,
    most_bytes: u64,
    /// For the buffer that each lane used last.
    bindings: [Option<(wgpu::Buffer, wgpu::BindGroup)>; 2],
}

impl Puller {
    /// `None` on a GPU that cannot pull.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        let most_bytes = Some(gpu.pullable_bytes() / QUAD_BYTES * QUAD_BYTES).filter(|&bytes| bytes > 0)?;
        let ty = wgpu::BufferBindingType::Storage { read_only: true };
        let ty = wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None };
        let entries = &[wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::VERTEX,
            ty,
            count: None,
        }];
        let layout =
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let two_triangles = |quad: u32| [0, 1, 2, 2, 1, 3].map(|corner| (4 * quad + corner) as u16);
        let indices: Vec<_> = (0..QUADS_A_CALL).map(two_triangles).collect();
        let indices = gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(&indices),
            usage: wgpu::BufferUsages::INDEX,
        });
        Some(Self { layout, indices, most_bytes, bindings: Default::default() })
    }

    /// Gets ready to draw from `quads`, the buffer of this lane.
    pub fn prepare(&mut self, gpu: &Gpu, lane: usize, quads: &wgpu::Buffer) -> Pulled<'_> {
        let bytes = quads.size().min(self.most_bytes);
        self.bindings[lane].take_if(|(buffer, _)| buffer != quads);
        let (_, binding) = self.bindings[lane].get_or_insert_with(|| {
            let part = wgpu::BufferBinding { buffer: quads, offset: 0, size: wgpu::BufferSize::new(bytes) };
            (quads.clone(), binding(gpu, &self.layout, [wgpu::BindingResource::Buffer(part)]))
        });
        Pulled { indices: &self.indices, binding, bytes }
    }
}

/// A buffer of quads that is ready to be pulled from.
pub(super) struct Pulled<'a> {
    indices: &'a wgpu::Buffer,
    binding: &'a wgpu::BindGroup,
    bytes: u64,
}

impl Pulled<'_> {
    /// Whether the shader can read this far into the buffer.
    pub fn reaches(&self, quads: &Range<u32>) -> bool {
        u64::from(quads.end) * QUAD_BYTES <= self.bytes
    }

    /// Draws up to [`QUADS_A_CALL`]. The number of the one instance tells the shader which to start from.
    pub fn draw(&self, pass: &mut wgpu::RenderPass, quads: Range<u32>, backwards: bool) {
        let first = if backwards { quads.end - 1 } else { quads.start };
        pass.set_bind_group(2, self.binding, &[]);
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint16);
        pass.draw_indexed(0..6 * quads.len() as u32, 0, first..first + 1);
    }
}
