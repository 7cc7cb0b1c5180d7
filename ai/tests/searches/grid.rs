//! The grid tools on random maps, against costs found by brute force.

use creator_ai::{Dice, grid::*};

struct Case {
    costs: Grid<Option<u32>>,
    slow_cost: u32,
    neighbours: Neighbours,
    from: Cell,
    /// The cost from `from` to each cell.
    truth: Grid<Option<u32>>,
    dice: Dice,
}

fn cases() -> impl Iterator<Item = Case> {
    (0..240).map(|seed| {
        let mut dice = Dice::new(seed);
        let neighbours = [Neighbours::Four, Neighbours::Eight, Neighbours::Six][seed as usize % 3];
        let (width, height, slow_cost) = (dice.roll(40) as i32, dice.roll(20) as i32, dice.roll(4));
        let kinds = [None, Some(slow_cost), Some(1), Some(1), Some(1)];
        let mut costs = Grid::from_fn(width, height, |_| *dice.pick(&kinds).unwrap());
        let from = any_cell(&costs, &mut dice);
        costs[from] = Some(1);
        let mut truth = Grid::from_fn(width, height, |cell| (cell == from).then_some(0));
        loop {
            let relaxed = Grid::from_fn(width, height, |cell| {
                let ways =
                    neighbours.of(cell).filter_map(|before| Some((*truth.get(before)?)? + costs[cell]?));
                ways.chain(truth[cell]).min()
            });
            if std::mem::replace(&mut truth, relaxed) == truth {
                return Case { costs, slow_cost, neighbours, from, truth, dice };
            }
        }
    })
}

fn any_cell<T>(grid: &Grid<T>, dice: &mut Dice) -> Cell {
    Cell::new(dice.below(grid.width() as usize) as i32, dice.below(grid.height() as usize) as i32)
}

fn paths(costs: &Grid<Option<u32>>, neighbours: Neighbours) -> Paths<impl Fn(Cell) -> Option<u32>> {
    Paths::new(costs.width(), costs.height(), neighbours, |cell| costs[cell])
}

#[test]
fn both_kinds_of_reach_find_exactly_the_cells_within_the_budget() {
    for Case { costs, slow_cost, neighbours, from, truth, mut dice } in cases() {
        let budget = dice.below(16) as u32;
        let expected: Vec<_> =
            truth.cells().filter(|&cell| truth[cell].is_some_and(|it| it <= budget)).collect();
        let reach = paths(&costs, neighbours).reach(from, budget);
        assert_eq!(reach.len(), expected.len());
        assert!(reach.iter().all(|&(cell, cost)| truth[cell] == Some(cost) && cost <= budget));

        let [open, slow] = [1, 2].map(|least| {
            let bits = BitGrid::from_fn(costs.width(), costs.height(), |cell| costs[cell] >= Some(least));
            bits.patch(from, Radius::new(budget as i32).unwrap())
        });
        let patch = open.reach(neighbours, &slow, slow_cost);
        assert_eq!(patch.cells().collect::<Vec<_>>(), expected, "{neighbours:?}");
        assert!(from.within(40).all(|cell| patch.contains(cell) == expected.contains(&cell)));
    }
}

#[test]
fn paths_are_cheapest_and_distance_fields_agree() {
    for Case { costs, neighbours, from, truth, mut dice, .. } in cases() {
        let (paths, to) = (paths(&costs, neighbours), any_cell(&costs, &mut dice));
        let path = paths.shortest(from, to);
        assert_eq!(path.as_ref().map(|path| path.cost), truth[to]);
        if let Some(Path { cells, cost }) = path {
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert!(cells.windows(2).all(|step| neighbours.distance(step[0], step[1]) == 1));
            assert_eq!(cells[1..].iter().map(|&cell| costs[cell]).sum::<Option<u32>>(), Some(cost));
        }
        assert!(costs[to].is_none() || paths.distances([to])[from] == truth[to]);
    }
}

#[test]
fn threats_add_up_on_the_cells_in_range_of_a_reachable_one() {
    for Case { costs, neighbours, from, truth, mut dice, .. } in cases() {
        let threat =
            Threat { at: from, speed: dice.below(5) as u32, range: dice.below(4) as u32, strength: 1.5 };
        let field = paths(&costs, neighbours).threats([threat; 2]);
        let stands: Vec<_> =
            truth.cells().filter(|&it| truth[it].is_some_and(|it| it <= threat.speed)).collect();
        for cell in costs.cells() {
            let is_struck =
                stands.iter().any(|&stand| neighbours.distance(stand, cell) as u32 <= threat.range);
            assert_eq!(field[cell], 3.0 * f32::from(is_struck));
        }
    }
}

#[test]
fn cells_off_the_map_lead_nowhere() {
    let (paths, off) = (Paths::new(3, 3, Neighbours::Six, |_| Some(0)), Cell::new(-1, i32::MAX));
    assert_eq!((paths.reach(off, 5), paths.shortest(off, Cell::new(0, 0))), (vec![], None));
    assert_eq!((paths.shortest(Cell::new(0, 0), off), paths.distances([off])[Cell::new(0, 0)]), (None, None));
    assert_eq!(paths.reach(Cell::new(1, 1), u32::MAX).len(), 9);
}

#[test]
fn is_within_agrees_with_distance_and_a_patch_loses_the_cells_of_another() {
    let centre = Cell::new(3, -2);
    let empty = |radius| Patch::empty(centre, Radius::new(radius).unwrap());
    let (mut all, mut near) = (empty(4), empty(3));
    for cell in centre.within(6) {
        assert!((0..5).all(|radius| cell.is_within(radius, centre) == (cell.distance(centre) <= radius)));
        all.insert(cell);
    }
    centre.within(3).for_each(|cell| near.insert(cell));
    all.remove_all(&near);
    assert!(all.cells().eq(centre.within(4).filter(|cell| cell.distance(centre) == 4)));
}

#[test]
fn a_patch_is_cut_around_any_centre_and_walked_with_slow_cells_of_any_square() {
    let [near, far] = [2, 15].map(|cells| Radius::new(cells).unwrap());
    for (width, height) in [(0, 0), (1, 0), (3, 4), (40, 20)] {
        let is_member = |cell: Cell| (cell.x + cell.y) % 3 != 0;
        let (bits, map) =
            (BitGrid::from_fn(width, height, is_member), Grid::from_fn(width, height, is_member));
        for centre in [(-1, 0), (-14, -14), (45, 2), (2, 36), (1, 1)].map(|(x, y)| Cell::new(x, y)) {
            let members = centre.within(15).filter(|&cell| map.get(cell) == Some(&true));
            assert!(bits.patch(centre, far).cells().eq(members), "{width}x{height} at {centre}");
            let open = bits.patch(centre, near);
            let reach = |slow| open.reach(Neighbours::Eight, &bits.patch(centre, slow), 2);
            assert_eq!(reach(far), reach(near));
        }
        assert_eq!(bits.patch(Cell::new(i32::MIN, i32::MAX), far).cells().count(), 0);
    }
}

#[test]
fn too_large_a_size_is_an_error_and_reach_works_in_a_world_of_any_size() {
    assert_eq!([-1, 16].map(Radius::new), [-1, 16].map(|cells| Err(SizeError::Radius(cells))));
    assert_eq!([check_size(16_384, 16_384), check_size(100_000, 10)], [Ok(()); 2]);
    for (width, height) in [(16_385, 16_384), (i32::MAX, 1), (-1, 5)] {
        assert_eq!(check_size(width, height), Err(SizeError::Grid(width, height)));
    }
    let world = Paths::new(i32::MAX, i32::MAX, Neighbours::Four, |_| Some(1));
    assert_eq!(world.reach(Cell::new(i32::MAX - 1, 7), 1).len(), 4);
}

#[test]
#[should_panic(expected = "Ask `grid::check_size` first")]
fn a_grid_that_was_not_checked_stops_before_it_fills_the_memory() {
    Grid::new(100_000, 100_000, 1_u64);
}
