//! How large a grid or a patch can be.

const MAX_SIDE: i32 = 1 << 20;
const MAX_CELLS: i64 = 1 << 28;

/// A size that is out of bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// No grid has this width and height.
    #[error(
        "a map cannot be {0} by {1} cells. A side is from 0 to {MAX_SIDE}, and the whole at most {MAX_CELLS}."
    )]
    Grid(i32, i32),
    /// No patch has this radius.
    #[error("a speed or range of {0} does not fit a patch. Give one from 0 to {max}.", max = Radius::MAX)]
    Radius(i32),
}

/// Says whether a [`Grid`](super::Grid) or a [`BitGrid`](super::BitGrid) can have this size: a side of up to
/// 1,048,576, and as many cells as 16,384 by 16,384. Ask before you make one of a size from a file or a player.
///
/// ```
/// assert!(creator_ai::grid::check_size(100_000, 100_000).is_err());
/// ```
pub fn check_size(width: i32, height: i32) -> Result<(), SizeError> {
    let fits = [width, height].iter().all(|side| (0..=MAX_SIDE).contains(side))
        && i64::from(width) * i64::from(height) <= MAX_CELLS;
    if fits { Ok(()) } else { Err(SizeError::Grid(width, height)) }
}

/// The size with a negative side as 0. Too large a one stops here, before it has filled the memory.
#[track_caller]
pub(super) fn checked(width: i32, height: i32) -> (i32, i32) {
    let (width, height) = (width.max(0), height.max(0));
    if let Err(error) = check_size(width, height) {
        panic!("{error} Ask `grid::check_size` first.");
    }
    (width, height)
}

/// How far a [`Patch`](super::Patch) reaches from its centre: 0 to 15. The default is 0.
///
/// ```
/// use creator_ai::grid::Radius;
///
/// assert_eq!(Radius::new(4).map(Radius::get), Ok(4));
/// assert!(Radius::new(20).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Radius(u8);

impl Radius {
    /// The largest, which lets a patch's row fit in 32 bits.
    pub const MAX: i32 = 15;

    /// Fails unless `cells` is from 0 to [`MAX`](Self::MAX). For more, use [`Paths`](super::Paths).
    #[inline]
    pub fn new(cells: i32) -> Result<Self, SizeError> {
        if (0..=Self::MAX).contains(&cells) { Ok(Self(cells as u8)) } else { Err(SizeError::Radius(cells)) }
    }

    /// The number of cells.
    #[inline]
    pub fn get(self) -> i32 {
        // The mask changes nothing, and spares the users of this number their checks of bounds.
        i32::from(self.0) & Self::MAX
    }
}
