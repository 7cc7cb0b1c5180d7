//! Turns a draw list into GPU commands. It holds everything that is lost with the device.

use super::{
    gpu::Gpu,
    pipelines::Pipelines,
    stream::{MOST_QUADS, QuadStream},
    textures::Textures,
    uniforms::Uniforms,
};
use crate::{
    Color, Filter,
    draw::{DrawList, QuadSink, Shading, Start},
};
use std::{cell::RefCell, ops::Range, rc::Rc};

pub(super) struct Painter {
    pub gpu: Gpu,
    pub textures: Textures,
    pipelines: Pipelines,
    /// Indexed by [`Lane`].
    buffers: [Buffers; 2],
}

/// Which list is meant. A drawing between frames has buffers of its own, so that the frame's stay good.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Frame,
    Between,
}

/// The GPU's copy of a list.
struct Buffers {
    stream: Rc<RefCell<QuadStream>>,
    views: Uniforms,
    values: Uniforms,
}

/// One stretch of drawing on one picture.
struct Stroke<'a> {
    target: &'a wgpu::Texture,
    is_screen: bool,
    clear: Option<Color>,
    /// Within [`DrawList::all_batches`].
    batches: Range<usize>,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let (textures, layout) = (Textures::new(&gpu), Uniforms::layout(&gpu));
        let pipelines = Pipelines::new(&gpu, &layout, &textures.layout);
        let buffers = std::array::from_fn(|_| Buffers {
            stream: Rc::new(RefCell::new(QuadStream::new(&gpu))),
            views: Uniforms::new(&gpu, &layout),
            values: Uniforms::new(&gpu, &layout),
        });
        Self { gpu, textures, pipelines, buffers }
    }

    /// Makes way for a new list. Returns where it may spill.
    pub fn begin_list(&mut self, lane: Lane) -> Rc<RefCell<dyn QuadSink>> {
        let stream = self.stream(lane);
        stream.borrow_mut().begin_frame();
        stream
    }

    pub fn upload_list(&mut self, list: &DrawList, lane: Lane) {
        let buffers = &mut self.buffers[lane as usize];
        buffers.stream.borrow_mut().write(list.unspilled());
        buffers.views.update(&self.gpu, list.all_batches().map(|batch| &batch.style.view));
        buffers.values.update(&self.gpu, list.values.iter());
    }

    /// Runs the passes of the list that was uploaded last.
    pub fn paint_passes(&mut self, list: &DrawList, lane: Lane) {
        let mut encoder = self.stream(lane).borrow_mut().take_encoder();
        for pass in &list.passes {
            let Some(target) = &self.textures.texture(pass.page).cloned() else { continue };
            let clear = match pass.start {
                Start::Kept => None,
                Start::Cleared(color) => Some(color),
                Start::CopyOf(page) => {
                    if let Some(source) = self.textures.texture(page) {
                        encoder.copy_texture_to_texture(
                            source.as_image_copy(),
                            target.as_image_copy(),
                            target.size(),
                        );
                    }
                    continue;
                }
            };
            let stroke = Stroke { target, is_screen: false, clear, batches: pass.batches.clone() };
            self.record(&mut encoder, list, lane, stroke);
        }
        self.stream(lane).borrow_mut().submit(encoder);
    }

    /// Draws the screen of the frame that was uploaded last onto `target`, which has the list's size.
    pub fn paint(
        &mut self,
        list: &DrawList,
        target: &wgpu::Texture,
        background: Color,
    ) -> wgpu::SubmissionIndex {
        let mut encoder = self.stream(Lane::Frame).borrow_mut().take_encoder();
        let batches = list.pass_batches.len()..list.pass_batches.len() + list.batches().len();
        let stroke = Stroke { target, is_screen: true, clear: Some(background), batches };
        self.record(&mut encoder, list, Lane::Frame, stroke);
        self.stream(Lane::Frame).borrow_mut().submit(encoder)
    }

    fn stream(&self, lane: Lane) -> Rc<RefCell<QuadStream>> {
        self.buffers[lane as usize].stream.clone()
    }

    fn record(&mut self, encoder: &mut wgpu::CommandEncoder, list: &DrawList, lane: Lane, stroke: Stroke) {
        let Buffers { stream, views, values } = &self.buffers[lane as usize];
        let load = stroke.clear.map_or(wgpu::LoadOp::Load, |color| {
            let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(|byte| f64::from(byte) / 255.0);
            wgpu::LoadOp::Clear(wgpu::Color { r: r * a, g: g * a, b: b * a, a })
        });
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &stroke.target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        pass.set_vertex_buffer(0, stream.borrow().buffer.slice(..));
        for (index, batch) in stroke.batches.clone().zip(list.all_batches().skip(stroke.batches.start)) {
            let filter = if batch.shading() == Shading::Nearest { Filter::Nearest } else { Filter::Smooth };
            let Some(page) = self.textures.binding(batch.page, filter) else { continue };
            pass.set_pipeline(self.pipelines.get(
                batch,
                stroke.target.format(),
                stroke.is_screen,
                &list.shaders,
            ));
            views.bind(&mut pass, 0, index);
            pass.set_bind_group(1, page, &[]);
            if let Some(effect) = batch.style.effect {
                let Some(image) = self.textures.binding(effect.image_page, Filter::Smooth) else { continue };
                values.bind(&mut pass, 2, effect.values as usize);
                pass.set_bind_group(3, image, &[]);
            }
            let clip = batch.style.clip;
            pass.set_scissor_rect(clip.x as u32, clip.y as u32, clip.w as u32, clip.h as u32);
            pass.draw(0..4, batch.quads.start.min(MOST_QUADS)..batch.quads.end.min(MOST_QUADS));
        }
    }
}
