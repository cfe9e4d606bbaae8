//! How far each solid is pushed.
//!
//! A demand is a distance that a solid must go to keep ahead of something. Each solid takes the
//! largest that reaches it, which no order of asking can change.

use super::{Direction, Solid, Solids};
use crate::Number;
use crate::actors::set::Slot;
use crate::actors::{Actor, Role};
use crate::collision::{Body, Contacts, TileMap};

impl<N: Number> Solid<N> {
    /// Makes it keep ahead of a box that goes `distance`. Returns whether that is news.
    #[inline]
    fn keep_ahead(&mut self, of: &Body<N>, direction: Direction, distance: i32, most: i32) -> bool {
        let Some(gap) = direction.gap(of, &self.now) else {
            return false;
        };
        let (demand, wanted) = (
            &mut self.demands[direction.index()],
            distance.saturating_sub(gap).min(most),
        );
        let is_news = wanted > *demand;
        *demand = wanted.max(*demand);
        is_news
    }

    /// The furthest that anything but a platform can push it in a tick.
    fn push_limit(&self) -> i32 {
        (self.gives[0] + Actor::<N>::UNIT - 1) / Actor::<N>::UNIT
    }
}

impl<N: Number, M: TileMap + ?Sized> Solids<'_, N, M> {
    /// Settles each solid's move along x, from its own velocity and its pushers'.
    #[inline(never)]
    pub(super) fn find_drives(&mut self, slots: &[Slot<N>]) {
        for solid in &mut *self.solids {
            solid.demands = [(-solid.drive).max(0), solid.drive.max(0)];
        }
        for pusher in slots.iter().filter_map(|slot| slot.actor.as_ref()) {
            if pusher.vx != 0 && matches!(pusher.role, Role::Walker | Role::Sensor) {
                let distance = Actor::<N>::whole_units(pusher.vx, &mut { pusher.carry[0] }).abs();
                let direction = Direction::along_x(pusher.vx);
                for solid in &mut *self.solids {
                    if solid.layers & pusher.mask != 0 {
                        solid.keep_ahead(&pusher.body, direction, distance, solid.push_limit());
                    }
                }
            }
        }
        for direction in [Direction::Left, Direction::Right] {
            self.pass_on(direction, true);
        }
        for solid in &mut *self.solids {
            let [left, right] = solid.demands;
            if left > 0 && right > 0 {
                // A pusher has stopped it, unless it is sliding, when it bounces as off a wall.
                solid.is_pushed = solid.drive == 0;
                solid.contacts |= Contacts::LEFT | Contacts::RIGHT;
                solid.drive = 0;
            } else {
                solid.is_pushed = right - left != solid.drive;
                solid.drive = right - left;
            }
        }
    }

    /// Finds how far the game's platforms push each solid one way, directly or through others.
    #[inline(never)]
    pub(super) fn find_forces(&mut self, direction: Direction) {
        let games = self.platforms.get(..self.first).unwrap_or_default();
        for solid in &mut *self.solids {
            solid.demands[direction.index()] = 0;
            // Platforms go along x and then along y.
            for platform in games {
                let (x, distance) = if direction.is_vertical() {
                    (platform.x, direction.part(platform.dy))
                } else {
                    (platform.x_before(), direction.part(platform.dx))
                };
                if distance > 0 && (!platform.one_way || direction == Direction::Up) {
                    let before = Body::from_spans(x, platform.y_before());
                    solid.is_forced |= solid.keep_ahead(&before, direction, distance, i32::MAX);
                }
            }
            if direction == Direction::Up && solid.plan.dy < 0 {
                // A take-off starts from where the floor has got to. Later, a push counts towards the rise.
                let (lifted, rise) = (solid.demands[0], -solid.plan.dy);
                solid.demands[0] = if solid.contacts.contains(Contacts::FLOOR) {
                    lifted.saturating_add(rise)
                } else {
                    lifted.max(rise)
                };
            }
        }
        self.pass_on(direction, false);
    }

    /// Passes the demands along each row or stack. They only travel forward, so it ends.
    #[inline(never)]
    fn pass_on(&mut self, direction: Direction, is_limited: bool) {
        let mut has_news = true;
        while core::mem::take(&mut has_news) {
            for index in 0..self.solids.len() {
                let Some(pusher) = self.solids.get(index) else {
                    break;
                };
                let distance = pusher.demands[direction.index()];
                if distance > 0 {
                    let body = pusher.now;
                    for solid in &mut *self.solids {
                        let most = if is_limited {
                            solid.push_limit()
                        } else {
                            i32::MAX
                        };
                        has_news |= solid.keep_ahead(&body, direction, distance, most);
                    }
                }
            }
        }
    }
}
