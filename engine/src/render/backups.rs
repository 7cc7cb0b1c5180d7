//! Copies of render targets in ordinary memory, from which they return after the device is lost.

use super::{painter::Painter, readback::Readback};
use crate::{
    Image,
    atlas::{Atlas, SlotId},
    draw::DrawList,
};
use rustc_hash::FxHashMap;

/// A target is copied once it has been left alone for this many frames.
const QUIET_FRAMES: u32 = 30;
/// One that never is, is copied this often.
const MOST_UNSAVED_FRAMES: u32 = 600;

#[derive(Default)]
pub(super) struct Backups {
    targets: FxHashMap<SlotId, Backup>,
}

#[derive(Default)]
struct Backup {
    /// The frames since the first and since the last change that no copy has.
    unsaved: Option<(u32, u32)>,
    coming: Option<Readback>,
    /// Premultiplied, as on the GPU.
    pixels: Option<Image>,
    is_lost: bool,
}

impl Backups {
    /// Notes which targets the list's passes have changed.
    pub fn note_changes(&mut self, list: &DrawList, atlas: &Atlas) {
        for slot in list.passes.iter().filter_map(|pass| atlas.lasting_target(pass.page)) {
            self.targets.entry(slot).or_default().unsaved.get_or_insert_default().1 = 0;
        }
    }

    /// Starts the copies that are due and collects those that have come. It never waits for the GPU.
    pub fn next_frame(&mut self, painter: &Painter, atlas: &Atlas) {
        self.targets.retain(|&slot, backup| {
            let texture = atlas.place(slot).and_then(|place| painter.textures.texture(place.page));
            if let Some(copy) = backup.coming.take_if(|copy| copy.has_arrived()) {
                backup.pixels = copy.finish(&painter.gpu).ok().or(backup.pixels.take());
            }
            backup.unsaved = backup.unsaved.map(|(first, last)| (first + 1, last + 1));
            if let (Some(texture), Some((first, last))) = (texture, backup.unsaved)
                && (first >= MOST_UNSAVED_FRAMES || last >= QUIET_FRAMES)
            {
                (backup.coming, backup.unsaved) = (Some(Readback::start(&painter.gpu, texture)), None);
            }
            texture.is_some()
        });
    }

    pub fn device_was_lost(&mut self) {
        for backup in self.targets.values_mut() {
            (backup.unsaved, backup.coming, backup.is_lost) = (None, None, true);
        }
    }

    /// Fills the targets' new textures, if the device was lost.
    pub fn restore(&mut self, painter: &Painter, atlas: &Atlas) {
        for (&slot, backup) in &mut self.targets {
            if std::mem::take(&mut backup.is_lost)
                && let (Some(place), Some(image)) = (atlas.place(slot), &backup.pixels)
            {
                painter.textures.write(&painter.gpu, place.page, place.area.map(u32::from), image.pixels());
            }
        }
    }
}
