//! What must hold of any tick, worked out in `f64` from the drawing of the level.

use springtail::Number;
use springtail::collision::{Contacts, Hit, Rect, Tile, TileMap};
use springtail::controller::{Buttons, Events, Field, Report, Tuning};
use springtail::simulation::Simulation;

use super::generate::Barriers;
use crate::play::Room;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Area {
    pub fn of<N: Number>(rect: Rect<N>) -> Self {
        let (left, top) = (rect.x.as_f64(), rect.y.as_f64());
        Self {
            left,
            top,
            right: left + rect.width.as_f64(),
            bottom: top + rect.height.as_f64(),
        }
    }

    pub fn shares_x(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right
    }

    pub fn shares_y(self, other: Self) -> bool {
        self.top < other.bottom && other.top < self.bottom
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.shares_x(other) && self.shares_y(other)
    }

    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            top: self.top.min(other.top),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn grown(self, by: f64) -> Self {
        Self {
            left: self.left - by,
            right: self.right + by,
            top: self.top - by,
            bottom: self.bottom + by,
        }
    }
}

/// The player and the platforms between two ticks.
#[derive(Clone, Debug)]
pub struct Moment {
    pub body: Area,
    platforms: Vec<(Area, bool)>,
    grounded: bool,
    climbing: bool,
    dashing: bool,
    /// In pixels a second.
    velocity: (f64, f64),
}

impl Moment {
    pub fn of<N: Number>(simulation: &Simulation<N>) -> Self {
        let platforms = simulation.platforms().iter();
        let velocity = simulation.player().velocity();
        Self {
            body: Area::of(simulation.player().bounds()),
            platforms: platforms
                .map(|each| (Area::of(each.bounds()), each.is_one_way()))
                .collect(),
            grounded: simulation.player().is_grounded(),
            climbing: simulation.player().is_climbing(),
            dashing: simulation.player().is_dashing(),
            velocity: (velocity.x.as_f64(), velocity.y.as_f64()),
        }
    }

    /// The lowest edge of any platform.
    pub fn lowest_platform(&self) -> f64 {
        self.platforms
            .iter()
            .map(|(area, _)| area.bottom)
            .fold(f64::MIN, f64::max)
    }

    pub fn is_clear(&self, room: &Room) -> bool {
        !self.is_in_a_platform() && !is_in_tiles(room, self.body)
    }

    fn is_in_a_platform(&self) -> bool {
        self.platforms
            .iter()
            .any(|&(area, one_way)| !one_way && area.overlaps(self.body))
    }
}

/// Each tile that an area overlaps, with its square.
fn tiles(room: &Room, area: Area) -> impl Iterator<Item = (Tile, Area)> {
    let (size, level) = (f64::from(room.tile_size), room.level());
    let cells = move |low: f64, high: f64, count: u32| {
        (low / size).floor() as u32..((high / size).ceil() as u32).min(count)
    };
    cells(area.top, area.bottom, room.rows()).flat_map(move |row| {
        cells(area.left, area.right, room.columns).map(move |column| {
            let (left, top) = (f64::from(column) * size, f64::from(row) * size);
            (
                level.tile(column, row),
                Area {
                    left,
                    top,
                    right: left + size,
                    bottom: top + size,
                },
            )
        })
    })
}

/// The y of the highest solid point of a tile under an area.
fn surface(tile: Tile, square: Area, area: Area) -> Option<f64> {
    let size = square.right - square.left;
    let (at_left, gradient) = match tile.symbol() {
        '#' => (size, 0.0),
        '/' => (0.0, 1.0),
        '\\' => (size, -1.0),
        '(' => (0.0, 0.5),
        '[' => (size / 2.0, 0.5),
        ']' => (size, -0.5),
        ')' => (size / 2.0, -0.5),
        _ => return None,
    };
    let height = |x: f64| at_left + gradient * (x - square.left).clamp(0.0, size);
    Some(square.bottom - height(area.left).max(height(area.right)))
}

pub fn is_in_tiles(room: &Room, area: Area) -> bool {
    area.left < 0.0
        || area.right > room.width()
        || tiles(room, area)
            .any(|(tile, square)| surface(tile, square, area).is_some_and(|y| y < area.bottom))
}

fn is_supported(room: &Room, now: &Moment) -> bool {
    let (body, feet) = (now.body, now.body.bottom);
    let under = Area {
        top: feet,
        bottom: feet + 0.01,
        ..body
    };
    now.platforms
        .iter()
        .any(|&(area, _)| area.top == feet && area.shares_x(body))
        || tiles(room, under).any(|(tile, square)| match surface(tile, square, body) {
            // A 2:1 surface may lie half a grid unit below the feet.
            Some(y) => y - feet <= 1.0 / 512.0,
            None => matches!(tile, Tile::OneWay | Tile::Ladder) && square.top == feet,
        })
}

fn require(holds: bool, rule: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(rule)
}

/// Names the first rule that a tick broke.
pub fn check(
    room: &Room,
    barriers: Barriers,
    tuning: &Tuning,
    before: &Moment,
    now: &Moment,
    report: Report,
) -> Result<(), &'static str> {
    let (from, to) = (before.body, now.body);
    let crushed = report.events.contains(Events::CRUSH);
    require(!is_in_tiles(room, to), "inside a tile")?;
    require(
        crushed || !now.is_in_a_platform(),
        "inside a platform, and not crushed",
    )?;
    require(
        !now.grounded || is_supported(room, now),
        "grounded on nothing",
    )?;
    let height = f64::from(room.rows()) * f64::from(room.tile_size);
    require(
        report.events.contains(Events::FELL) == (to.top >= height),
        "a wrong fall",
    )?;
    let stairs = before.grounded && tuning.get(Field::BodyStepHeight).as_f64() > 0.0;
    // Stairs and slopes can take a fast body over the top of a wall within one tick.
    let column = barriers.column.filter(|_| !stairs);
    check_barriers(room, Barriers { column, ..barriers }, from, to)?;

    let reach = from.union(to);
    let paths = before.platforms.iter().zip(&now.platforms);
    let near = paths
        .clone()
        .filter(|(a, b)| !b.1 || a.0 != b.0)
        .any(|(a, b)| a.0.union(b.0).grown(0.01).overlaps(reach));
    require(near || !crushed, "crushed by nothing")?;
    require(
        !crushed || may_squeeze(before, now),
        "a crush with no squeeze",
    )?;
    let alone = now.platforms.len() == 1 && !crushed && !before.is_in_a_platform();
    let sloping = tiles(room, reach.grown(0.01)).any(|(tile, _)| tile != tile.mirrored());
    if sloping
        || stairs
        || before.climbing
        || now.climbing
        || report.events.intersects(Events::CORNER | Events::GRAB)
    {
        return Ok(());
    }
    for (&(a, _), &(b, _)) in paths.filter(|(a, _)| alone && !a.1) {
        let level_with = [a, b]
            .iter()
            .all(|area| area.shares_y(from) && area.shares_y(to));
        let in_line = [a, b]
            .iter()
            .all(|area| area.shares_x(from) && area.shares_x(to));
        require(
            !level_with || (from.left < a.left) == (to.left < b.left),
            "through a platform's side",
        )?;
        require(
            !in_line || (from.top < a.top) == (to.top < b.top),
            "through a platform's top",
        )?;
    }
    if near {
        Ok(())
    } else {
        check_plain_move(room, tuning, from, to, report)
    }
}

/// Whether a lone platform is in the body, holds it, or ends in or beyond the place where it was.
fn may_squeeze(before: &Moment, now: &Moment) -> bool {
    let ([(a, _)], [(b, _)]) = (&before.platforms[..], &now.platforms[..]) else {
        return true;
    };
    let (body, path) = (before.body, a.union(*b));
    now.is_in_a_platform()
        || (a.top == body.bottom && a.shares_x(body))
        || (path.overlaps(body) && (b.shares_x(body) && !a.shares_y(body) || b.shares_y(body)))
}

/// Checks that nothing but its own speed moves a body that is rising or hangs on a ladder.
pub fn check_speed(
    room: &Room,
    tuning: &Tuning,
    before: &Moment,
    now: &Moment,
    report: Report,
    held: Buttons,
) -> Result<(), &'static str> {
    let rate = tuning.get(Field::TickRate).as_f64();
    let hangs = |moment: &Moment| moment.climbing && !moment.grounded;
    let steers = held.intersects(Buttons::LEFT | Buttons::RIGHT);
    require(
        !hangs(now) || steers || now.velocity.0 == 0.0,
        "a climber drifts",
    )?;
    let rises = |moment: &Moment| moment.velocity.1 < 0.0 && !moment.grounded && !moment.climbing;
    // The end of a dash changes the speed within the tick, so neither reading bounds it.
    if before.dashing
        || !rises(before)
        || !rises(now)
        || !report.events.is_empty()
        || is_supported(room, before)
    {
        return Ok(());
    }
    // Velocities are read to the nearest grid unit, and a move carries up to one more.
    let most = -before.velocity.1.min(now.velocity.1) / rate + 3.0 / 256.0;
    require(
        before.body.bottom - now.body.bottom <= most,
        "shoved through the air",
    )
}

/// Checks that each stop has its hits, and that nothing is reported twice.
pub fn check_hits<N: Number>(hits: &[Hit<N>], report: Report) -> Result<(), &'static str> {
    let mut stopped = report.contacts;
    if !report.events.contains(Events::LAND) {
        stopped = stopped.without(Contacts::FLOOR);
    }
    let sides = hits
        .iter()
        .fold(Contacts::NONE, |sides, hit| sides | hit.side);
    require(
        sides == stopped || report.events.contains(Events::CRUSH),
        "a stop with no hit",
    )?;
    let repeats = |(index, hit): (usize, &Hit<N>)| {
        hits[..index]
            .iter()
            .any(|other| (other.side, other.obstacle) == (hit.side, hit.obstacle))
    };
    require(
        !hits.iter().enumerate().any(repeats),
        "a hit reported twice",
    )
}

fn check_barriers(
    room: &Room,
    barriers: Barriers,
    from: Area,
    to: Area,
) -> Result<(), &'static str> {
    let size = f64::from(room.tile_size);
    if let Some(row) = barriers.row {
        let underside = f64::from(row + 1) * size;
        require(
            (from.top < underside) == (to.top < underside),
            "through a floor",
        )?;
    }
    // A body can go round the ends of a column, and stand partly within it on a slope.
    let reach = from.union(to);
    if let Some(column) = barriers.column
        && reach.top > size
        && reach.bottom < f64::from(room.rows() - 1) * size
        && room.platforms.is_empty()
    {
        let (left, right) = (f64::from(column) * size, f64::from(column + 1) * size);
        let crosses = |a: Area, b: Area| a.left < left && b.right > right;
        require(!crosses(from, to) && !crosses(to, from), "through a wall")?;
    }
    Ok(())
}

/// With no slope, ladder or platform involved, the path is along x and then along y.
fn check_plain_move(
    room: &Room,
    tuning: &Tuning,
    from: Area,
    to: Area,
    report: Report,
) -> Result<(), &'static str> {
    let turn = Area {
        left: to.left,
        right: to.right,
        ..from
    };
    let legs = [from.union(turn), turn.union(to)];
    require(
        !legs.iter().any(|&leg| is_in_tiles(room, leg)),
        "through a tile",
    )?;
    let dropped = report.events.contains(Events::DROP);
    let passed = |(tile, square): (Tile, Area)| {
        tile == Tile::OneWay && from.bottom <= square.top && square.top < to.bottom
    };
    require(
        dropped || !tiles(room, legs[1]).any(passed),
        "through a one-way tile",
    )?;

    let touched = |kind| {
        legs.iter()
            .any(|&leg| tiles(room, leg).any(|(tile, _)| tile == kind))
    };
    // The inset is rounded to the grid, so a hazard within a unit of its edge may go either way.
    let hurts = |slack: f64| {
        let inset = tuning.get(Field::BodyHurtInset).as_f64();
        let by = |size: f64| {
            if inset == 0.0 {
                0.0
            } else {
                inset.min(size / 2.0) + slack
            }
        };
        let (x, y) = (by(to.right - to.left), by(to.bottom - to.top));
        legs.iter().any(|leg| {
            let area = Area {
                left: leg.left + x,
                right: leg.right - x,
                top: leg.top + y,
                bottom: leg.bottom - y,
            };
            tiles(room, area).any(|(tile, _)| tile == Tile::Hazard)
        })
    };
    let hazard = hurts(if report.events.contains(Events::HAZARD) {
        -1.0 / 128.0
    } else {
        1.0 / 128.0
    });
    let expected = [
        (Events::HAZARD, hazard),
        (Events::COIN, !hazard && touched(Tile::Coin)),
        (Events::GOAL, !hazard && touched(Tile::Goal)),
    ];
    let agree = expected
        .iter()
        .all(|&(event, expected)| report.events.contains(event) == expected);
    require(dropped || agree, "a wrong touch")
}
