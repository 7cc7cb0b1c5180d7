//! The GPU's copy of the atlas.

use super::gpu::{COLORS, Gpu};
use crate::{
    Color, Error, Filter, Image,
    atlas::{Atlas, PageId, SlotId},
};
use std::mem;
use wgpu::{BindingResource, BindingType, ShaderStages, TextureUsages};

/// An image is sent in strips of about this many pixels, which stay in the processor's cache.
const STRIP: u32 = 64 << 10;

pub(super) struct Textures {
    pub layout: wgpu::BindGroupLayout,
    /// Indexed by [`Filter`], as are a page's bindings.
    samplers: [wgpu::Sampler; 2],
    pages: Vec<Option<PageTexture>>,
    /// Holds pixels on their way, so that sending them allocates nothing.
    scratch: Vec<Color>,
}

struct PageTexture {
    texture: wgpu::Texture,
    target: Option<SlotId>,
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
        Self { layout, samplers, pages: Vec::new(), scratch: Vec::new() }
    }

    pub fn binding(&self, page: PageId, filter: Filter) -> Option<&wgpu::BindGroup> {
        Some(&self.pages.get(page as usize)?.as_ref()?.bindings[filter as usize])
    }

    pub fn texture(&self, page: PageId) -> Option<&wgpu::Texture> {
        Some(&self.pages.get(page as usize)?.as_ref()?.texture)
    }

    /// Brings the textures up to date. Returns how many pixels were sent, or `None` if nothing changed.
    pub fn update(&mut self, gpu: &Gpu, atlas: &mut Atlas) -> Result<Option<u64>, Error> {
        let mut sent = None;
        self.pages.resize_with(atlas.pages().len(), || None);
        for index in 0..self.pages.len() {
            let (size, target) = (atlas.pages()[index].size, atlas.pages()[index].target);
            let held = self.pages[index]
                .as_ref()
                .map_or(([0, 0], None), |page| ([page.texture.width(), page.texture.height()], page.target));
            if held == (size, target) {
                continue;
            }
            let new = (size != [0, 0]).then(|| self.new_page(gpu, size, target)).transpose()?;
            let has_grown = held.1.or(target).is_none() && held.0[0] <= size[0] && held.0[1] <= size[1];
            match (mem::replace(&mut self.pages[index], new), &self.pages[index]) {
                (Some(old), Some(new)) if has_grown => copy(gpu, &old.texture, &new.texture),
                _ => atlas.touch_page(index as PageId),
            }
            sent = Some(0);
        }
        let mut strip = mem::take(&mut self.scratch);
        atlas.drain_changes(|place, image, [left, top, right, bottom]| {
            *sent.get_or_insert(0) += u64::from((right - left) * (bottom - top));
            // A change at the image's edge changes the frame beside it too.
            let [before, above, after, below] =
                [left == 0, top == 0, right == image.width(), bottom == image.height()]
                    .map(|at_edge| u32::from(at_edge) * place.frame());
            let (width, rows) = (before + right - left + after, above + bottom - top + below);
            for first in (0..rows).step_by((STRIP / width) as usize) {
                let height = (rows - first).min(STRIP / width);
                strip.clear();
                for row in first..first + height {
                    let y = (top + row).saturating_sub(above).min(bottom - 1);
                    let row = &image.pixels()[(y * image.width()) as usize..][left as usize..right as usize];
                    for part in [&row[..before as usize], row, &row[row.len() - after as usize..]] {
                        strip.extend(part.iter().copied().map(premultiplied));
                    }
                }
                let [x, y, ..] = place.area.map(u32::from);
                self.write(
                    gpu,
                    place.page,
                    [x + left - before, y + top - above + first, width, height],
                    &strip,
                );
            }
        });
        self.scratch = strip;
        Ok(sent)
    }

    /// Sends premultiplied pixels.
    pub fn write(&self, gpu: &Gpu, page: PageId, [x, y, width, height]: [u32; 4], pixels: &[Color]) {
        let Some(texture) = self.texture(page) else { return };
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() },
            bytemuck::cast_slice(pixels),
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(width * 4), rows_per_image: None },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }

    fn new_page(&self, gpu: &Gpu, size: [u32; 2], target: Option<SlotId>) -> Result<PageTexture, Error> {
        let mut usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST | TextureUsages::COPY_SRC;
        usage.set(TextureUsages::RENDER_ATTACHMENT, target.is_some());
        let texture = gpu.texture(size, COLORS, usage)?;
        let view = texture.create_view(&Default::default());
        let bindings = self.samplers.each_ref().map(|sampler| {
            binding(
                gpu,
                &self.layout,
                [BindingResource::TextureView(&view), BindingResource::Sampler(sampler)],
            )
        });
        Ok(PageTexture { texture, target, bindings })
    }
}

/// It is submitted at once, so that it comes before the writes that follow.
fn copy(gpu: &Gpu, from: &wgpu::Texture, to: &wgpu::Texture) {
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
    gpu.queue.submit([encoder.finish()]);
}

fn premultiplied(color: Color) -> Color {
    // Two channels at a time, each divided by 255 and rounded.
    let (bytes, opacity) = (u32::from_le_bytes(bytemuck::cast(color)), u32::from(color.a));
    let scale = |pair: u32| {
        let product = (pair & 0x00ff_00ff) * opacity + 0x0080_0080;
        (product + (product >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
    };
    (scale(bytes) | (scale(bytes >> 8) & 0xff) << 8 | opacity << 24).to_le_bytes().into()
}

/// Turns the GPU's pixels back into plain colours. Added light is given just enough opacity to carry it.
pub(super) fn unpremultiplied(mut image: Image) -> Image {
    for pixel in image.pixels_mut().iter_mut().filter(|pixel| pixel.a < 255) {
        let opacity = pixel.a.max(pixel.r).max(pixel.g).max(pixel.b);
        let scale = |channel: u8| {
            ((u16::from(channel) * 255 + u16::from(opacity / 2)) / u16::from(opacity.max(1))) as u8
        };
        *pixel = Color::rgba(scale(pixel.r), scale(pixel.g), scale(pixel.b), opacity);
    }
    image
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
