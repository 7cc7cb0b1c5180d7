//! A cache for things made from a text, which forgets what has not been used lately.

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::{
    hash::{BuildHasher, Hash},
    rc::Rc,
};

const SWEEP_EVERY_FRAMES: u64 = 8;
const KEEP_FRAMES: u64 = 32;
/// Bounds the memory of a game that measures a million different strings in one frame.
const MOST_ENTRIES: usize = 50_000;
/// A letter takes over 100 bytes here. This much new text brings on a sweep that keeps only what is in use.
const FLOOD_BYTES: usize = 64 << 10;

pub(super) struct TextCache<K, V> {
    /// Keyed by a hash, so that a look-up needs no owned copy of the text.
    entries: FxHashMap<u64, Entry<K, V>>,
    frame: u64,
    /// The length of the texts that have come since the last sweep.
    new_bytes: usize,
}

struct Entry<K, V> {
    text: Box<str>,
    options: K,
    value: Rc<V>,
    last_used: u64,
}

impl<K: Hash + PartialEq, V> TextCache<K, V> {
    pub fn get_or_make(&mut self, text: &str, options: K, make: impl FnOnce() -> V) -> Rc<V> {
        let hash = FxBuildHasher.hash_one((text, &options));
        if let Some(entry) = self.entries.get_mut(&hash)
            && *entry.text == *text
            && entry.options == options
        {
            entry.last_used = self.frame;
            return entry.value.clone();
        }
        if self.entries.len() >= MOST_ENTRIES {
            self.clear();
        }
        self.new_bytes += text.len();
        let value = Rc::new(make());
        self.entries
            .insert(hash, Entry { text: text.into(), options, value: value.clone(), last_used: self.frame });
        value
    }

    /// Starts a new frame. Returns whether it was time to forget old entries.
    pub fn next_frame(&mut self) -> bool {
        self.frame += 1;
        let is_flooded = self.new_bytes > FLOOD_BYTES;
        let sweeps = is_flooded || self.frame.is_multiple_of(SWEEP_EVERY_FRAMES);
        if sweeps {
            let life = if is_flooded { 1 } else { KEEP_FRAMES };
            self.entries.retain(|_, entry| entry.last_used + life >= self.frame);
            self.new_bytes = 0;
        }
        sweeps
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }
}

impl<K, V> Default for TextCache<K, V> {
    fn default() -> Self {
        Self { entries: FxHashMap::default(), frame: 0, new_bytes: 0 }
    }
}
