//! Turns a draw list into GPU commands. It holds everything that is lost with the device.

use super::{
    depth::DepthBuffers,
    gpu::Gpu,
    pipelines::{Feed, Pipelines},
    pulling::Puller,
    stream::{MOST_QUADS, QuadStream},
    textures::Textures,
    uniforms::Uniforms,
};
use crate::{
    Color, Filter,
    draw::{Batch, DrawList, QuadSink, Shading, Start},
};
use std::{cell::RefCell, rc::Rc};

pub(super) struct Painter {
    pub gpu: Gpu,
    pub textures: Textures,
    pipelines: Pipelines,
    puller: Option<Puller>,
    depth: DepthBuffers,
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
    batches: &'a [Batch],
    /// The place of the first of them in [`DrawList::all_batches`].
    first: usize,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        let (textures, layout) = (Textures::new(&gpu), Uniforms::layout(&gpu));
        let puller = Puller::new(&gpu);
        let pipelines =
            Pipelines::new(&gpu, &layout, &textures.layout, puller.as_ref().map(|puller| &puller.layout));
        let buffers = std::array::from_fn(|_| Buffers {
            stream: Rc::new(RefCell::new(QuadStream::new(&gpu))),
            views: Uniforms::new(&gpu, &layout),
            values: Uniforms::new(&gpu, &layout),
        });
        Self { gpu, textures, pipelines, puller, depth: DepthBuffers::default(), buffers }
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
            let (batches, first) = (&list.pass_batches[pass.batches.clone()], pass.batches.start);
            let stroke = Stroke { target, is_screen: false, clear, batches, first };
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
        let (batches, first) = (list.batches(), list.pass_batches.len());
        let stroke = Stroke { target, is_screen: true, clear: Some(background), batches, first };
        self.record(&mut encoder, list, Lane::Frame, stroke);
        self.stream(Lane::Frame).borrow_mut().submit(encoder)
    }

    fn stream(&self, lane: Lane) -> Rc<RefCell<QuadStream>> {
        self.buffers[lane as usize].stream.clone()
    }

    /// Piles need a depth buffer, and so a render pass apart from the other batches.
    fn record(&mut self, encoder: &mut wgpu::CommandEncoder, list: &DrawList, lane: Lane, stroke: Stroke) {
        let Stroke { mut clear, mut batches, mut first, .. } = stroke;
        while clear.is_some() || !batches.is_empty() {
            let is_piled = |batch| self.feed(batch) == Feed::Piled;
            let piles = batches.first().is_some_and(is_piled);
            let alike;
            (alike, batches) =
                batches.split_at(batches.iter().take_while(|&batch| is_piled(batch) == piles).count());
            let part = Stroke { clear: clear.take(), batches: alike, first, ..stroke };
            self.record_pass(encoder, list, lane, part, piles);
            first += alike.len();
        }
    }

    fn feed(&self, batch: &Batch) -> Feed {
        // A game's shader takes the binding that pulling needs.
        if batch.style.effect.is_some()
            || !self.puller.as_ref().is_some_and(|puller| puller.reaches(&batch.quads))
        {
            Feed::Instanced
        } else if batch.is_deep_pile() {
            Feed::Piled
        } else {
            Feed::Pulled
        }
    }

    fn record_pass(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        list: &DrawList,
        lane: Lane,
        stroke: Stroke,
        piles: bool,
    ) {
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
            depth_stencil_attachment: piles
                .then(|| self.depth.attachment(&self.gpu, stroke.target))
                .flatten(),
            ..Default::default()
        });
        let Buffers { stream, views, values } = &self.buffers[lane as usize];
        pass.set_vertex_buffer(0, stream.borrow().buffer.slice(..));
        if let Some(puller) = &mut self.puller {
            puller.prepare(&self.gpu, lane as usize, &stream.borrow().buffer);
            puller.begin_pass(&mut pass);
        }
        for (index, batch) in (stroke.first..).zip(stroke.batches) {
            let filter = if batch.shading() == Shading::Nearest { Filter::Nearest } else { Filter::Smooth };
            let Some(page) = self.textures.binding(batch.page, filter) else { continue };
            let (feed, format) = (self.feed(batch), stroke.target.format());
            pass.set_pipeline(self.pipelines.get(batch, feed, format, stroke.is_screen, &list.shaders));
            views.bind(&mut pass, 0, index);
            pass.set_bind_group(1, page, &[]);
            if let Some(effect) = batch.style.effect {
                let Some(image) = self.textures.binding(effect.image_page, Filter::Smooth) else { continue };
                values.bind(&mut pass, 2, effect.values as usize);
                pass.set_bind_group(3, image, &[]);
            }
            let clip = batch.style.clip;
            pass.set_scissor_rect(clip.x as u32, clip.y as u32, clip.w as u32, clip.h as u32);
            let quads = batch.quads.start.min(MOST_QUADS)..batch.quads.end.min(MOST_QUADS);
            match self.puller.as_ref().filter(|_| feed != Feed::Instanced) {
                Some(puller) => puller.draw(&mut pass, lane as usize, quads, piles),
                None => pass.draw(0..4, quads),
            }
        }
    }
}
