//! Random mazes, against a flood fill.

use springtail_sim::reach::{Reach, Unreached};
use test_kit::Random;

const SIDE: i32 = 12;
const STEPS: [Cell; 5] = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)];
const EXIT: Cell = (SIDE - 1, SIDE - 1);

type Cell = (i32, i32);

struct Maze {
    walls: Vec<Cell>,
    traps: Vec<Cell>,
}

impl Maze {
    fn new(random: &mut Random) -> Self {
        let mut cells = |count| {
            let numbers = (0..count).map(|_| 1 + random.below(SIDE * SIDE - 1));
            numbers.map(|it| (it % SIDE, it / SIDE)).collect()
        };
        Self {
            walls: cells(30),
            traps: cells(12),
        }
    }

    fn step(&self, at: &mut Cell, (dx, dy): Cell) {
        let to = (at.0 + dx, at.1 + dy);
        if (0..SIDE).contains(&to.0) && (0..SIDE).contains(&to.1) && !self.walls.contains(&to) {
            *at = to;
        }
    }

    fn flood(&self) -> Vec<Cell> {
        let mut cells = vec![(0, 0)];
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            for step in STEPS {
                let mut to = cell;
                self.step(&mut to, step);
                if !cells.contains(&to) && !self.traps.contains(&to) {
                    cells.push(to);
                }
            }
            next += 1;
        }
        cells
    }

    fn reach(&self) -> Reach<'_, Cell, Cell> {
        Reach::new(|| (0, 0), |at, step| self.step(at, step), STEPS)
            .with_dead_ends(|at| self.traps.contains(at))
    }
}

#[test]
fn there_is_a_route_exactly_when_a_flood_gets_there() {
    let mut random = Random(16);
    let mut solved = 0;
    for number in 0..60 {
        let maze = Maze::new(&mut random);
        let flood = maze.flood();
        // Even a hint that points the wrong way only changes the order.
        let reach = maze
            .reach()
            .with_distance(|at| (number % 3 - 1) * (at.0 + at.1));
        let found = reach.search(|&at| at == EXIT);
        if !flood.contains(&EXIT) {
            let states = flood.len() as u64;
            assert_eq!(found, Err(Unreached::NoWay { states }));
            continue;
        }
        let mut at = (0, 0);
        for &step in found.unwrap().inputs() {
            assert_ne!(at, EXIT);
            maze.step(&mut at, step);
            assert!(STEPS.contains(&step) && !maze.traps.contains(&at));
        }
        assert_eq!(at, EXIT);
        solved += 1;
    }
    assert!((10..50).contains(&solved), "{solved}");
}

#[test]
fn a_hint_saves_states_and_the_route_has_no_needless_turn() {
    let open = Maze {
        walls: Vec::new(),
        traps: Vec::new(),
    };
    let blind = open.reach().search(|&at| at == EXIT).unwrap();
    let hinted = open
        .reach()
        .with_distance(|at| 4 * (EXIT.0 - at.0 + EXIT.1 - at.1));
    let hinted = hinted
        .with_widest_window(1)
        .search(|&at| at == EXIT)
        .unwrap();
    assert!(hinted.states() < blind.states() / 2);
    assert_eq!([blind.windows().len(), hinted.windows().len()], [2, 2]);
    assert_eq!(hinted.inputs().len(), 22);
}
