//! wgpu's render passes for one picture. One is usual, but a pile needs its own, with a depth buffer.

use super::gpu::Gpu;
use crate::Color;
use rustc_hash::FxHashMap;
use wgpu::{LoadOp, Operations, StoreOp};

pub(super) const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
/// A software GPU stores all the triangles of a pass before it draws any. This many quads keep that store small.
const SOFTWARE_QUADS_A_PASS: usize = 16_000;
/// A window that is being resized would otherwise leave a depth buffer for each size.
const MOST_DEPTH_BUFFERS: usize = 3;

pub(super) struct RenderPasses<'a> {
    gpu: &'a Gpu,
    encoder: &'a mut wgpu::CommandEncoder,
    target: &'a wgpu::Texture,
    view: wgpu::TextureView,
    /// Until the first pass has done it.
    clear: Option<Color>,
    depth: &'a mut DepthBuffers,
    open: Option<wgpu::RenderPass<'static>>,
    has_depth: bool,
    quads: usize,
}

impl<'a> RenderPasses<'a> {
    pub fn new(
        gpu: &'a Gpu,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &'a wgpu::Texture,
        clear: Option<Color>,
        depth: &'a mut DepthBuffers,
    ) -> Self {
        let view = target.create_view(&Default::default());
        Self { gpu, encoder, target, view, clear, depth, open: None, has_depth: false, quads: 0 }
    }

    /// The pass in which to draw this many quads next.
    pub fn next_for(&mut self, quads: usize, needs_depth: bool) -> &mut wgpu::RenderPass<'static> {
        let is_full = self.gpu.is_software && self.quads >= SOFTWARE_QUADS_A_PASS;
        let kept = self.open.take().filter(|_| !is_full && self.has_depth == needs_depth);
        let pass = kept.unwrap_or_else(|| self.begin(needs_depth));
        self.quads += quads;
        self.open.insert(pass)
    }

    /// Clears the picture, if nothing was drawn.
    pub fn finish(mut self) {
        if self.clear.is_some() {
            self.begin(false);
        }
    }

    fn begin(&mut self, needs_depth: bool) -> wgpu::RenderPass<'static> {
        let load = self.clear.take().map_or(LoadOp::Load, |color| {
            let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(|byte| f64::from(byte) / 255.0);
            LoadOp::Clear(wgpu::Color { r: r * a, g: g * a, b: b * a, a })
        });
        // Only on a software GPU does a pile go on in the next pass.
        let depth_ops = Some(Operations {
            load: if self.has_depth { LoadOp::Load } else { LoadOp::Clear(1.0) },
            store: if self.gpu.is_software { StoreOp::Store } else { StoreOp::Discard },
        });
        (self.has_depth, self.quads) = (needs_depth, 0);
        let depth = needs_depth.then(|| self.depth.for_picture(self.gpu, self.target)).flatten();
        let pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.view,
                depth_slice: None,
                resolve_target: None,
                ops: Operations { load, store: StoreOp::Store },
            })],
            depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops,
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.forget_lifetime()
    }
}

/// One for each size of picture, made when it is first needed.
#[derive(Default)]
pub(super) struct DepthBuffers(FxHashMap<[u32; 2], wgpu::TextureView>);

impl DepthBuffers {
    fn for_picture(&mut self, gpu: &Gpu, picture: &wgpu::Texture) -> Option<&wgpu::TextureView> {
        let size = [picture.width(), picture.height()];
        if !self.0.contains_key(&size) {
            if self.0.len() == MOST_DEPTH_BUFFERS {
                self.0.clear();
            }
            let texture = gpu.texture(size, DEPTH, wgpu::TextureUsages::RENDER_ATTACHMENT).ok()?;
            self.0.insert(size, texture.create_view(&Default::default()));
        }
        self.0.get(&size)
    }
}
