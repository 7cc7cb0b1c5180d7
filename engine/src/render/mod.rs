//! The renderer: the only part of the engine that uses wgpu.

mod gpu;
mod painter;
mod readback;
mod stream;
mod surface;
mod textures;
mod views;

use crate::{
    Color, Error, Image,
    atlas::Atlas,
    display::Resolution,
    draw::{Batch, DrawList, QuadSink},
    testing::GpuFault,
};
use gpu::Gpu;
use painter::Painter;
use std::{cell::RefCell, rc::Rc, sync::Arc};
use surface::Surface;

/// A GPU that fails this many frames in a row, although it was set up afresh for each, is given up on.
const MOST_FAILED_FRAMES: u32 = 10;

pub(crate) struct Renderer {
    surface: Option<Surface>,
    offscreen: Option<wgpu::Texture>,
    painter: Painter,
    instance: wgpu::Instance,
    wait_for_gpu: bool,
    in_flight: Option<wgpu::SubmissionIndex>,
    failed_frames: u32,
    /// The list that is on the GPU, if it is short enough to compare.
    uploaded: Option<Picture>,
    /// Whether the window already shows that list.
    shown: bool,
}

#[derive(Default)]
struct Picture {
    frame: Option<(Resolution, Color)>,
    quads: Vec<u8>,
    batches: Vec<Batch>,
}

impl Renderer {
    pub fn for_window(
        window: Arc<dyn wgpu::DisplayAndWindowHandle>,
        display: impl wgpu::wgt::WgpuHasDisplayHandle,
        wait_for_gpu: bool,
    ) -> Result<Self, Error> {
        let instance = gpu::instance(Some(Box::new(display)));
        let surface = Surface::new(&instance, window)?;
        Self::new(instance, Some(surface), wait_for_gpu)
    }

    pub fn offscreen(wait_for_gpu: bool) -> Result<Self, Error> {
        Self::new(gpu::instance(None), None, wait_for_gpu)
    }

    fn new(instance: wgpu::Instance, surface: Option<Surface>, wait_for_gpu: bool) -> Result<Self, Error> {
        let painter = Painter::new(Gpu::new(&instance, surface.as_ref().and_then(Surface::inner))?);
        Ok(Self {
            surface,
            offscreen: None,
            painter,
            instance,
            wait_for_gpu,
            in_flight: None,
            failed_frames: 0,
            uploaded: None,
            shown: false,
        })
    }

    pub fn gpu_name(&self) -> String {
        self.painter.gpu.adapter.get_info().name
    }

    /// Makes the next frame reach the window even if it looks like the last.
    pub fn invalidate(&mut self) {
        self.shown = false;
    }

    pub fn inject(&mut self, fault: GpuFault) {
        self.invalidate();
        match (fault, &mut self.surface) {
            (GpuFault::DeviceLost, _) => self.painter.gpu.device.destroy(),
            (fault, Some(surface)) => surface.injected = Some(fault),
            (_, None) => {}
        }
    }

    /// Starts a frame, on a new device if the old one has failed. Returns where a long draw list may spill.
    pub fn begin_frame(&mut self) -> Result<Rc<RefCell<dyn QuadSink>>, Error> {
        let gpu = &self.painter.gpu;
        if gpu.is_lost() || gpu.error().is_some() {
            let cause = gpu.error().unwrap_or("the device was lost").to_owned();
            self.failed_frames += 1;
            if self.failed_frames > MOST_FAILED_FRAMES {
                return Err(Error::NoGpu(cause));
            }
            log::info!("setting the GPU up again: {cause}");
            self.start_over()?;
        } else {
            self.failed_frames = 0;
        }
        self.painter.stream.borrow_mut().begin_frame();
        Ok(self.painter.stream.clone())
    }

    /// Sends the finished list to the GPU, unless the same one is there already.
    pub fn upload(&mut self, list: &DrawList, atlas: &mut Atlas) -> Result<(), Error> {
        if self.painter.upload_images(atlas)? {
            self.shown = false;
        }
        let (frame, quads) = (Some((list.pixels, list.background)), bytemuck::cast_slice(list.unspilled()));
        if list.unspilled().len() < list.len() {
            self.uploaded = None;
        } else {
            let old = self.uploaded.get_or_insert_default();
            if old.frame == frame && old.quads == quads && old.batches == list.batches() {
                return Ok(());
            }
            old.frame = frame;
            quads.clone_into(&mut old.quads);
            list.batches().clone_into(&mut old.batches);
        }
        self.shown = false;
        self.painter.upload_list(list);
        Ok(())
    }

    /// Draws the uploaded list in the window, or offscreen if there is none.
    pub fn present(&mut self, list: &DrawList, vsync: bool) -> Result<(), Error> {
        let submission = match &mut self.surface {
            // A still picture costs the GPU nothing.
            Some(_) if self.shown && vsync => return Ok(()),
            Some(surface) => {
                let Some(frame) = surface.acquire(&self.instance, &self.painter.gpu, list.pixels, vsync)?
                else {
                    return Ok(());
                };
                let submission = self.painter.paint(list, &frame.texture);
                self.painter.gpu.queue.present(frame);
                self.shown = true;
                submission
            }
            None => {
                let target = self.offscreen_target(list.pixels)?;
                self.painter.paint(list, &target)
            }
        };
        // A window limits how far the CPU can run ahead. Offscreen, one frame in flight does.
        let previous = self.in_flight.replace(submission.clone());
        if self.wait_for_gpu {
            self.painter.gpu.wait(Some(submission));
        } else if self.surface.is_none() && previous.is_some() {
            self.painter.gpu.wait(previous);
        }
        Ok(())
    }

    /// The pixels of the uploaded list.
    pub fn capture(&mut self, list: &DrawList) -> Result<Image, Error> {
        let target = self.offscreen_target(list.pixels)?;
        self.painter.paint(list, &target);
        readback::read(&self.painter.gpu, &target)
    }

    fn offscreen_target(&mut self, size: Resolution) -> Result<wgpu::Texture, Error> {
        let size = [size.width, size.height];
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let target = match self.offscreen.take() {
            Some(target) if [target.width(), target.height()] == size => target,
            _ => self.painter.gpu.texture(size, usage)?,
        };
        Ok(self.offscreen.insert(target).clone())
    }

    /// The atlas still has every image, and the new painter's empty textures make it hand them over again.
    fn start_over(&mut self) -> Result<(), Error> {
        if let Some(surface) = &mut self.surface {
            surface.recreate(&self.instance)?;
        }
        self.painter =
            Painter::new(Gpu::new(&self.instance, self.surface.as_ref().and_then(Surface::inner))?);
        (self.offscreen, self.in_flight, self.uploaded, self.shown) = (None, None, None, false);
        Ok(())
    }
}
