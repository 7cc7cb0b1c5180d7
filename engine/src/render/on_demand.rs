//! A renderer that, in a game with no window, is made only when pixels are needed.

use super::Renderer;
use crate::Error;

#[derive(Default)]
pub(crate) struct OnDemand {
    pub renderer: Option<Renderer>,
    /// Why there can be none. Looking for a GPU is too slow to repeat in every frame.
    missing: Option<String>,
}

impl OnDemand {
    pub fn start(&mut self) -> Result<&mut Renderer, Error> {
        if self.renderer.is_none() && self.missing.is_none() {
            match Renderer::offscreen(false) {
                Ok(renderer) => self.renderer = Some(Renderer { paints_every_frame: false, ..renderer }),
                Err(Error::NoGpu(cause)) => self.missing = Some(cause),
                Err(error) => return Err(error),
            }
        }
        self.renderer.as_mut().ok_or_else(|| Error::NoGpu(self.missing.clone().unwrap_or_default()))
    }
}
