//! The coins of a run, which fall into a hollow as round bodies and go to sleep there.

use embedded_graphics::prelude::*;
use springtail::bodies::{Ball, Settings, Walls, World};
use springtail::{Decimal, I16F16, Number, Time, Vec2};

use crate::animation::FRAME;
use crate::certain::certain;
use crate::draw::{Anchor, Canvas, area, art};
use crate::noise::noise;
use crate::stage::spinning_coin;

/// The most bodies that an RP2040 has time for. Large coins make up the rest.
const CAPACITY: usize = 20;
const LARGE_WORTH: u32 = 10;
const FRAMES_BETWEEN_COINS: u32 = 6;

/// The hollow in `levels/hoard.txt`, in pixels.
const LEFT: i32 = 32;
const RIGHT: i32 = 88;
const RIM: i32 = 80;
const FLOOR: i32 = 112;
/// Behind the panel of results.
const SOURCE: Point = Point::new(60, 38);

const GRAVITY: i32 = 300;
const SETTINGS: Settings = Settings::DEFAULT
    .with_velocity_kept(Decimal::new(0.985))
    .with_restitution(Decimal::new(0.3))
    .with_bounce_speed(Decimal::from_int(60))
    .with_sleep_time(Time::millis(300));

#[derive(Clone, Debug)]
pub struct Pile {
    world: World<I16F16, CAPACITY>,
    /// How many of each are still to fall.
    large: u32,
    small: u32,
    age: u32,
}

/// Large and small coins that are worth `coins`, with as many small ones as there is room for.
fn change(coins: u32) -> (u32, u32) {
    let room = CAPACITY as u32;
    let needed = coins.saturating_sub(room).div_ceil(LARGE_WORTH - 1);
    let large = needed.min(coins / LARGE_WORTH).min(room);
    (large, (coins - large * LARGE_WORTH).min(room - large))
}

impl Pile {
    pub fn new(coins: u32) -> Self {
        let walls = Walls::new(Vec2::from_ints(LEFT, 0), Vec2::from_ints(RIGHT, FLOOR));
        let gravity = Vec2::from_ints(0, GRAVITY);
        let world = walls.and_then(|walls| World::new(&SETTINGS, walls, gravity, FRAME));
        let (large, small) = change(coins);
        Self {
            world: certain(world),
            large,
            small,
            age: 0,
        }
    }

    /// Moves on one frame, and says whether a coin was let fall.
    pub fn step(&mut self) -> bool {
        self.world.step(|_| {});
        self.age = self.age.wrapping_add(1);
        // The panel that hides the source takes a moment to arrive.
        let due = self.age >= 12 && self.age.is_multiple_of(FRAMES_BETWEEN_COINS);
        due && self.drop_coin()
    }

    fn drop_coin(&mut self) -> bool {
        let (waiting, sprite) = match (self.large, self.small) {
            (0, 0) => return false,
            (0, _) => (&mut self.small, &art::COIN[0]),
            _ => (&mut self.large, &art::BIG_COIN),
        };
        *waiting -= 1;
        let side = if self.world.balls().len().is_multiple_of(2) {
            1
        } else {
            -1
        };
        let aside = side * (3 + (noise(self.age as i32, 1) & 15) as i32);
        let position = Vec2::from_ints(SOURCE.x + aside, SOURCE.y);
        let ball = Ball::new(position, I16F16::from_int(i32::from(sprite.width) / 2));
        let thrown = ball.map(|ball| ball.with_velocity(Vec2::from_ints(-aside, 40)));
        thrown.and_then(|ball| self.world.add(ball)).is_ok()
    }

    fn is_asleep(&self) -> bool {
        self.large + self.small == 0 && self.world.is_asleep()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(
            area(LEFT, RIM + 3, RIGHT - LEFT, FLOOR - RIM - 3),
            art::PEAT,
        );
        canvas.fill(area(LEFT, RIM + 2, RIGHT - LEFT, 2), art::PINE);
        let mut summit = Point::new(SOURCE.x, FLOOR);
        for ball in self.world.balls() {
            let sprite = if 2 * ball.radius().round_to_int() == i32::from(art::BIG_COIN.width) {
                &art::BIG_COIN
            } else if ball.velocity().y.round_to_int() > 60 {
                spinning_coin(2 * self.age)
            } else {
                &art::COIN[0]
            };
            let corner = Point::from(ball.position()) - sprite.size() / 2;
            canvas.sprite(sprite, corner);
            if corner.y < summit.y {
                summit = corner;
            }
        }
        if self.is_asleep() && summit.y < FLOOR {
            for snore in 0..(self.age >> 5 & 3) as i32 {
                let (x, y) = (summit.x + 5 + 4 * snore, summit.y - 6 - 4 * snore);
                canvas.text("z", Anchor::Left(x, y), art::NIGHT);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FRAME_RATE;

    #[test]
    fn every_haul_up_to_99_is_all_there_and_asleep_in_the_hollow_within_8_seconds() {
        for coins in 0..100 {
            let (large, small) = change(coins);
            assert_eq!(large * LARGE_WORTH + small, coins);
            let mut pile = Pile::new(coins);
            let dropped = (0..8 * FRAME_RATE).filter(|_| pile.step()).count();
            assert_eq!(dropped as u32, large + small);
            assert!(pile.is_asleep(), "{coins} coins");
            // The world's walls go on above the rim, where a coin would lean on thin air.
            for ball in pile.world.balls() {
                let (middle, radius) = (Point::from(ball.position()), ball.radius().round_to_int());
                let at_wall = middle.x - radius <= LEFT || middle.x + radius >= RIGHT;
                assert!(!at_wall || middle.y + radius > RIM, "{coins} coins");
            }
        }
    }

    #[test]
    fn a_huge_haul_fills_the_world() {
        assert_eq!(change(u32::MAX), (CAPACITY as u32, 0));
    }
}
