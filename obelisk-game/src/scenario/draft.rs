//! A scenario as its author sees it, which need not be playable yet.

use super::comments::{Comment, Comments};
use crate::rules::{Cell, Grid, Hits, Invalid, Kind, Mana, Rules, Side, State, Terrain, Unit};

/// All that a scenario file says, comments included. Unlike a [`State`] it can be impossible:
/// [`check`](Self::check) tells why.
///
/// ```
/// use obelisk_game::{rules::*, scenario::{Draft, Placed}};
///
/// let mut draft = Draft::new(Rules::default(), Grid::new(6, 2, Terrain::Grass));
/// draft.units.push(Placed::new(Side::Red, Kind::Knight, Cell::new(0, 0)));
/// assert!(draft.position().unwrap_err().to_string().starts_with("blue has no units"));
///
/// draft.units.push(Placed::new(Side::Blue, Kind::Mage, Cell::new(5, 1)));
/// assert_eq!(obelisk_game::scenario::parse("duel.toml", &draft.to_toml())?, draft.position()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The map.
    pub terrain: Grid<Terrain>,
    /// The units, in the order of their ids.
    pub units: Vec<Placed>,
    /// The obelisks that start owned, and their owners.
    pub owners: Vec<(Cell, Side)>,
    /// Red's points and blue's.
    pub points: [i32; 2],
    /// The round in which the game starts.
    pub round: i32,
    /// The side that starts.
    pub active: Side,
    pub(super) rules: Rules,
    /// The paths of the numbers that the scenario sets itself, even if to their defaults.
    pub(super) own_numbers: Vec<String>,
    pub(super) generated: Option<Generated>,
    pub(super) comments: Comments,
}

/// What a file's `seed` stood for. While that is unchanged, the seed is written in its place.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Generated {
    pub seed: u64,
    pub terrain: Grid<Terrain>,
    pub units: Vec<Placed>,
}

/// A unit of a [`Draft`]. What is `None` follows the rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// Whom it fights for.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
    /// Where it starts.
    pub at: Cell,
    /// Its hits.
    pub hits: Option<Hits>,
    /// A mage's mana.
    pub mana: Option<Mana>,
    /// The ends of turns that a demon has left.
    pub life: Option<i32>,
    /// Whether it starts in a cage.
    pub caged: bool,
    pub(super) comment: Comment,
}

impl Placed {
    /// A fresh unit.
    pub fn new(side: Side, kind: Kind, at: Cell) -> Self {
        Self { side, kind, at, hits: None, mana: None, life: None, caged: false, comment: Comment::default() }
    }

    /// A unit like this one, for `side` and on `at`. The comment stays with the original.
    pub fn twin(&self, side: Side, at: Cell) -> Self {
        Self { side, at, comment: Comment::default(), ..self.clone() }
    }

    fn of(unit: &Unit, rules: &Rules) -> Self {
        let fresh_mana = rules.mana.start.min(rules.mana.max);
        Self {
            hits: Some(unit.hits).filter(|&hits| hits != rules.stats(unit.kind).hits),
            mana: Some(unit.mana).filter(|&mana| unit.kind == Kind::Mage && mana != fresh_mana),
            life: unit.life.map(i32::from).filter(|&life| life != rules.deeds.summon.life),
            caged: unit.caged,
            ..Self::new(unit.side, unit.kind, unit.at)
        }
    }
}

impl Draft {
    /// A map with no units. It is played by `rules`, which it does not write down.
    pub fn new(rules: Rules, terrain: Grid<Terrain>) -> Self {
        Self {
            terrain,
            units: Vec::new(),
            owners: Vec::new(),
            points: [0; 2],
            round: 1,
            active: Side::Red,
            rules,
            own_numbers: Vec::new(),
            generated: None,
            comments: Comments::default(),
        }
    }

    /// The scenario that starts at `state`, with the numbers that differ from the defaults.
    ///
    /// A scenario is the start of a turn and counts ids from 0. So it does not tell who has acted, and the
    /// ids of the dead are given out again.
    pub fn of(state: &State) -> Self {
        let numbers = state.rules().values().into_iter().zip(Rules::default().values());
        Self {
            units: state.units().iter().map(|unit| Placed::of(unit, state.rules())).collect(),
            owners: state.obelisks().filter_map(|obelisk| Some((obelisk.at, obelisk.owner?))).collect(),
            points: [Side::Red, Side::Blue].map(|side| state.points(side)),
            round: state.round(),
            active: state.active(),
            own_numbers: numbers.filter(|(own, default)| own != default).map(|((path, _), _)| path).collect(),
            ..Self::new(*state.rules(), state.board().terrain().clone())
        }
    }

    /// The numbers in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Gives the scenario its own value of the number at `path`, such as `victory.points`.
    pub fn set_number(&mut self, path: &str, value: i64) -> Result<(), Invalid> {
        self.rules.set(path, value)?;
        let path = path.to_ascii_lowercase();
        // The seed would now stand for another map.
        self.generated.take_if(|_| path.starts_with("generated."));
        if !self.own_numbers.contains(&path) {
            self.own_numbers.push(path);
        }
        Ok(())
    }

    /// The first unit on `cell`, if any.
    pub fn unit_at(&self, cell: Cell) -> Option<&Placed> {
        self.units.iter().find(|unit| unit.at == cell)
    }

    /// Changes the map's size, and moves all that is on it by `shift`.
    /// New cells are grass, and what falls off the edge is gone.
    pub fn resize(&mut self, width: i32, height: i32, shift: Cell) {
        let old = |cell: Cell| self.terrain.get(cell.offset(-shift.x, -shift.y)).copied();
        self.terrain = Grid::from_fn(width, height, |cell| old(cell).unwrap_or(Terrain::Grass));
        let stays = |at: &mut Cell| {
            *at = Cell::new(at.x.saturating_add(shift.x), at.y.saturating_add(shift.y));
            self.terrain.contains(*at)
        };
        self.units.retain_mut(|unit| stays(&mut unit.at));
        self.owners.retain_mut(|(at, _)| stays(at));
        self.comments.shift_rows(shift.y);
    }
}
