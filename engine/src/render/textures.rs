//! The GPU's copy of the atlas.

use super::gpu::Gpu;
use crate::{
    Color, Error, Filter,
    atlas::{Atlas, PageId},
};
use wgpu::{BindingResource, BindingType, ShaderStages, TextureUsages};

pub(super) struct Textures {
    pub layout: wgpu::BindGroupLayout,
    /// Indexed by [`Filter`], as are a page's bindings.
    samplers: [wgpu::Sampler; 2],
    pages: Vec<Option<PageTexture>>,
}

struct PageTexture {
    texture: wgpu::Texture,
    bindings: [wgpu::BindGroup; 2],
}

impl Textures {
    pub fn new(gpu: &Gpu) -> Self {
        let texture = BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let layout =
            binding_layout(gpu, [texture, BindingType::Sampler(wgpu::SamplerBindingType::Filtering)]);
        let samplers = [wgpu::FilterMode::Linear, wgpu::FilterMode::Nearest].map(|filter| {
            let descriptor =
                wgpu::SamplerDescriptor { mag_filter: filter, min_filter: filter, ..Default::default() };
            gpu.device.create_sampler(&descriptor)
        });
        Self { layout, samplers, pages: Vec::new() }
    }

    pub fn binding(&self, page: PageId, filter: Filter) -> Option<&wgpu::BindGroup> {
        Some(&self.pages.get(page as usize)?.as_ref()?.bindings[filter as usize])
    }

    /// Brings the textures up to date. Returns whether any pixel changed.
    pub fn update(&mut self, gpu: &Gpu, atlas: &mut Atlas) -> Result<bool, Error> {
        self.pages.resize_with(atlas.pages().len(), || None);
        for index in 0..self.pages.len() {
            let size = atlas.pages()[index].size;
            let held = self.pages[index]
                .as_ref()
                .map_or([0, 0], |page| [page.texture.width(), page.texture.height()]);
            if held != size {
                self.pages[index] = (size != [0, 0]).then(|| self.new_page(gpu, size)).transpose()?;
                atlas.touch_page(index as PageId);
            }
        }
        Ok(atlas.drain_changes(|place, image| {
            let Some(page) = &self.pages[place.page as usize] else { return };
            let [x, y, width, height] = place.area.map(u32::from);
            let pixels: Vec<_> = image.pixels().iter().copied().map(premultiplied).collect();
            gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x, y, z: 0 },
                    ..page.texture.as_image_copy()
                },
                bytemuck::cast_slice(&pixels),
                wgpu::TexelCopyBufferLayout {
                    offset: 0,
                    bytes_per_row: Some(width * 4),
                    rows_per_image: None,
                },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }))
    }

    fn new_page(&self, gpu: &Gpu, size: [u32; 2]) -> Result<PageTexture, Error> {
        let texture = gpu.texture(size, TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST)?;
        let view = texture.create_view(&Default::default());
        let bindings = self.samplers.each_ref().map(|sampler| {
            binding(
                gpu,
                &self.layout,
                [BindingResource::TextureView(&view), BindingResource::Sampler(sampler)],
            )
        });
        Ok(PageTexture { texture, bindings })
    }
}

fn premultiplied(color: Color) -> Color {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(color.a) + 127) / 255) as u8;
    Color::rgba(scale(color.r), scale(color.g), scale(color.b), color.a)
}

/// A layout whose bindings are numbered in the order given.
pub(super) fn binding_layout<const N: usize>(gpu: &Gpu, types: [BindingType; N]) -> wgpu::BindGroupLayout {
    let visibility = ShaderStages::VERTEX_FRAGMENT;
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

pub(super) fn binding<const N: usize>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: [BindingResource; N],
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}
