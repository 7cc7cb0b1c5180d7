//! Depth buffers, with which a deep pile of sprites is drawn from front to back.

use super::gpu::Gpu;
use rustc_hash::FxHashMap;

pub(super) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// A window that is being resized would otherwise leave one buffer for each size.
const MOST_SIZES: usize = 3;

#[derive(Default)]
pub(super) struct DepthBuffers(FxHashMap<[u32; 2], wgpu::TextureView>);

impl DepthBuffers {
    /// A cleared buffer for drawing on `target`.
    pub fn attachment(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::Texture,
    ) -> Option<wgpu::RenderPassDepthStencilAttachment<'_>> {
        let size = [target.width(), target.height()];
        if !self.0.contains_key(&size) {
            if self.0.len() == MOST_SIZES {
                self.0.clear();
            }
            let texture = gpu.texture(size, FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT).ok()?;
            self.0.insert(size, texture.create_view(&Default::default()));
        }
        Some(wgpu::RenderPassDepthStencilAttachment {
            view: &self.0[&size],
            depth_ops: Some(wgpu::Operations {
                load: wgpu::LoadOp::Clear(1.0),
                store: wgpu::StoreOp::Discard,
            }),
            stencil_ops: None,
        })
    }
}
