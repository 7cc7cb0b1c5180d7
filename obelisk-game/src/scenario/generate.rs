//! Maps from a seed.

use crate::rules::{Cell, GeneratedRules, Grid, Invalid, Kind, Rules, Side, State, Terrain};
use creator_ai::{
    Dice,
    grid::{Neighbours, Paths},
};
use std::iter::repeat_n;

/// For each terrain, how many cells of the map there are to one clump of it, and a clump's largest size.
const CLUMPS: [(Terrain, i32, u32); 3] =
    [(Terrain::Forest, 50, 7), (Terrain::Rock, 130, 4), (Terrain::Water, 200, 7)];

/// The generated game with this seed, under the default rules.
pub fn generate(seed: u64) -> State {
    generate_with(Rules::default(), seed).expect("the default armies fit on the default map")
}

/// A generated game of the size and with the armies of `rules.generated`.
///
/// The map is the same when turned by 180 degrees, and every passable cell can be reached. The centre needs a
/// cell of its own, so an even width or height leaves the last column or row as rock.
pub fn generate_with(rules: Rules, seed: u64) -> Result<State, Invalid> {
    rules.check()?;
    let GeneratedRules { width, height, .. } = rules.generated;
    let centre = Cell::new((width - 1) / 2, (height - 1) / 2);
    let opposite = |cell: Cell| Cell::new(2 * centre.x - cell.x, 2 * centre.y - cell.y);
    let army = line_up(&rules.generated, centre)?;

    let mut dice = Dice::new(seed);
    let shift = width / 8;
    let top = Cell::new(centre.x - shift + dice.below(2 * shift as usize + 1) as i32, 2.max(height / 8));
    let dragons =
        [centre, top].map(|obelisk| Neighbours::Eight.of(obelisk).nth(dice.below(8)).unwrap_or(obelisk));

    let mut blank = Grid::from_fn(width, height, |cell| {
        (cell.x > 2 * centre.x || cell.y > 2 * centre.y).then_some(Terrain::Rock)
    });
    let mut fix =
        |cell, terrain| [cell, opposite(cell)].into_iter().for_each(|cell| blank[cell] = Some(terrain));
    army.iter().for_each(|&(_, at)| fix(at, Terrain::Grass));
    for obelisk in [centre, top] {
        obelisk.within(1).for_each(|cell| fix(cell, Terrain::Grass));
        fix(obelisk, Terrain::Obelisk);
    }
    let terrain = loop {
        if let Some(terrain) = connect(scatter(&blank, opposite, &mut dice), &blank, army[0].1) {
            break terrain;
        }
    };

    let mut state = State::new(rules, terrain)?;
    army.iter().try_for_each(|&(kind, at)| state.spawn(Side::Red, kind, at).map(drop))?;
    army.iter().try_for_each(|&(kind, at)| state.spawn(Side::Blue, kind, opposite(at)).map(drop))?;
    for at in dragons.into_iter().flat_map(|at| [at, opposite(at)]) {
        state.spawn(Side::Neutral, Kind::Dragon, at)?;
    }
    Ok(state)
}

/// Red's army: shooters at the left edge and fighters before them, each rank filled from its middle.
fn line_up(sizes: &GeneratedRules, centre: Cell) -> Result<Vec<(Kind, Cell)>, Invalid> {
    let many = |kind, count| repeat_n(kind, count as usize);
    let shooters: Vec<_> = many(Kind::Mage, sizes.mages).chain(many(Kind::Archer, sizes.archers)).collect();
    let fighters: Vec<_> =
        many(Kind::Knight, sizes.knights).chain(many(Kind::Swordsman, sizes.swordsmen)).collect();
    let length = 2 * centre.y as usize - 1;
    let ranks: Vec<_> = shooters.chunks(length).chain(fighters.chunks(length)).collect();
    let room = 1..=sizes.width / 4;
    if !room.contains(&(ranks.len() as i32)) {
        let what = "the number of columns that a generated army fills".into();
        return Err(Invalid::OutOfLimits { what, value: ranks.len() as i64, allowed: room });
    }
    let row = |place: i32| centre.y + if place % 2 == 0 { place / 2 } else { -1 - place / 2 };
    let places = ranks.into_iter().zip(0..).flat_map(|(rank, x)| {
        rank.iter().zip(0..).map(move |(&kind, place)| (kind, Cell::new(x, row(place))))
    });
    Ok(places.collect())
}

/// Fills the cells that `blank` leaves open with grass and wandering clumps.
fn scatter(blank: &Grid<Option<Terrain>>, opposite: impl Fn(Cell) -> Cell, dice: &mut Dice) -> Grid<Terrain> {
    let (width, height) = (blank.width(), blank.height());
    let mut terrain = Grid::from_fn(width, height, |cell| blank[cell].unwrap_or(Terrain::Grass));
    for (kind, rarity, largest) in CLUMPS {
        for _ in 0..width * height / rarity {
            let mut cell = Cell::new(dice.below(width as usize) as i32, dice.below(height as usize) as i32);
            for _ in 0..=dice.roll(largest) {
                if blank.get(cell) == Some(&None) {
                    terrain[cell] = kind;
                    terrain[opposite(cell)] = kind;
                }
                cell = Neighbours::Four.of(cell).nth(dice.below(4)).unwrap_or(cell);
            }
        }
    }
    terrain
}

/// Fills in pockets that cannot be reached from `start`. Gives `None` if an army or an obelisk is in one.
fn connect(mut terrain: Grid<Terrain>, blank: &Grid<Option<Terrain>>, start: Cell) -> Option<Grid<Terrain>> {
    let cost = |cell| terrain[cell].is_passable().then_some(1);
    let distances = Paths::new(terrain.width(), terrain.height(), Neighbours::Eight, cost).distances([start]);
    for cell in terrain.cells() {
        if terrain[cell].is_passable() && distances[cell].is_none() {
            if blank[cell].is_some() {
                return None;
            }
            terrain[cell] = Terrain::Rock;
        }
    }
    Some(terrain)
}
