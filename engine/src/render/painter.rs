//! Turns a draw list into GPU commands. It holds everything that is lost with the device.

use super::{
    gpu::Gpu,
    stream::{MOST_QUADS, QuadStream},
    textures::Textures,
    views::Views,
};
use crate::{
    Error, Filter,
    atlas::Atlas,
    draw::{DrawList, Quad, QuadSink, Shading},
};
use rustc_hash::FxHashMap;
use std::{cell::RefCell, rc::Rc};

pub(super) struct Painter {
    pub gpu: Gpu,
    pub stream: Rc<RefCell<QuadStream>>,
    textures: Textures,
    views: Views,
    shader: wgpu::ShaderModule,
    layout: wgpu::PipelineLayout,
    /// Each is compiled when it is first needed.
    pipelines: FxHashMap<PipelineKey, wgpu::RenderPipeline>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct PipelineKey {
    format: wgpu::TextureFormat,
    mixed: bool,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let (textures, views) = (Textures::new(&gpu), Views::new(&gpu));
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&views.layout), Some(&textures.layout)],
            ..Default::default()
        });
        let shader = gpu.device.create_shader_module(wgpu::include_wgsl!("quad.wgsl"));
        let stream = Rc::new(RefCell::new(QuadStream::new(&gpu)));
        Self { gpu, stream, textures, views, shader, layout, pipelines: FxHashMap::default() }
    }

    /// Copies changed images to the GPU. Returns whether there were any.
    pub fn upload_images(&mut self, atlas: &mut Atlas) -> Result<bool, Error> {
        self.textures.update(&self.gpu, atlas)
    }

    pub fn upload_list(&mut self, list: &DrawList) {
        self.stream.borrow_mut().write(list.unspilled());
        self.views.update(&self.gpu, list.batches());
    }

    /// Draws the list that was uploaded last onto `target`, which has the list's size.
    pub fn paint(&mut self, list: &DrawList, target: &wgpu::Texture) -> wgpu::SubmissionIndex {
        let stream = self.stream.clone();
        let mut stream = stream.borrow_mut();
        let mut encoder = stream.take_encoder();
        let [r, g, b] =
            [list.background.r, list.background.g, list.background.b].map(|byte| f64::from(byte) / 255.0);
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 }),
            store: wgpu::StoreOp::Store,
        };
        let view = &target.create_view(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target: None,
                ops,
            })],
            ..Default::default()
        });
        pass.set_vertex_buffer(0, stream.buffer.slice(..));
        for (index, batch) in list.batches().iter().enumerate() {
            let shading = batch.shading();
            pass.set_pipeline(
                self.pipeline(PipelineKey { format: target.format(), mixed: shading == Shading::Mixed }),
            );
            let filter = if shading == Shading::Nearest { Filter::Nearest } else { Filter::Smooth };
            let Some(page) = self.textures.binding(batch.page, filter) else { continue };
            pass.set_bind_group(0, &self.views.binding, &self.views.offsets[index..=index]);
            pass.set_bind_group(1, page, &[]);
            let clip = batch.clip;
            pass.set_scissor_rect(clip.x as u32, clip.y as u32, clip.w as u32, clip.h as u32);
            pass.draw(0..4, batch.quads.start.min(MOST_QUADS)..batch.quads.end.min(MOST_QUADS));
        }
        drop(pass);
        stream.submit(encoder)
    }

    fn pipeline(&mut self, key: PipelineKey) -> &wgpu::RenderPipeline {
        self.pipelines.entry(key).or_insert_with(|| {
            let (vertex, fragment) =
                if key.mixed { ("mixed_vertex", "mixed_fragment") } else { ("image_vertex", "image_fragment") };
            let quads = wgpu::VertexBufferLayout {
                array_stride: size_of::<Quad>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Uint32x2, 2 => Unorm8x4, 3 => Uint32],
            };
            let target = wgpu::ColorTargetState {
                format: key.format,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            };
            self.gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: Some(&self.layout),
                vertex: wgpu::VertexState {
                    module: &self.shader,
                    entry_point: Some(vertex),
                    compilation_options: Default::default(),
                    buffers: &[Some(quads)],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.shader,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(target)],
                }),
                primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        })
    }
}
