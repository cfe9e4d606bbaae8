//! What moving platforms do to a box: carry it, push it and crush it.
//!
//! They have all moved already. Which side of one the box is on is decided from
//! where both were before, so no speed lets a platform pass through it.

use super::scene::{Pose, Stage, Through};
use super::span::Span;
use super::sweep::Sweep;
use super::{Platform, TileMap};
use crate::Number;

impl<'a, N: Number, M: TileMap + ?Sized> Sweep<'a, N, M> {
    /// Applies this tick's platform movement. Returns the platform that the box rides.
    #[inline]
    pub(crate) fn ride(&mut self) -> Option<&'a Platform<N>> {
        let (x, y) = (self.pose.x, self.pose.y);
        // Whether it is wholly to one side, before and after, is soonest found out.
        let apart = |body: Span, now: Span, moved: i32| {
            (now.low > body.high && now.low - moved > body.high)
                || (now.high < body.low && now.high - moved < body.low)
        };
        let is_near = |each: &Platform<N>| !apart(x, each.x, each.dx) && !apart(y, each.y, each.dy);
        if self.scene.platforms.iter().any(is_near) {
            self.carry_and_push()
        } else {
            None
        }
    }

    #[inline(never)]
    fn carry_and_push(&mut self) -> Option<&'a Platform<N>> {
        let carrier = self.carrier();
        self.follow_x(carrier);
        self.follow_y(carrier);
        self.scene.stage = Stage::Done;
        self.crushed |= self.scene.is_inside_platforms(&self.pose);
        carrier
    }

    /// Of the platforms underfoot, the one that ends highest, and then the one under the middle.
    fn carrier(&mut self) -> Option<&'a Platform<N>> {
        let (x, feet) = (self.pose.x, self.pose.y.high);
        let middle = Span {
            low: x.middle(),
            high: x.middle(),
        };
        let platforms = self.scene.platforms;
        let mut best = None;
        let mut best_rank = (i32::MAX, true);
        for platform in platforms {
            if platform.y_before().low == feet && platform.x_before().overlaps(x) {
                let rank = (platform.dy, !platform.x_before().touches(middle));
                if rank < best_rank {
                    (best, best_rank) = (Some(platform), rank);
                }
            }
        }
        // A toe on a passing platform does not drag the body off firm ground.
        let (dy, by_a_toe) = best_rank;
        if best.is_some() && by_a_toe && dy >= 0 {
            self.scene.platforms = &[];
            let on_tiles = self.is_held(Through::Nothing);
            self.scene.platforms = platforms;
            return best.filter(|_| !on_tiles);
        }
        best
    }

    fn follow_x(&mut self, carrier: Option<&Platform<N>>) {
        let (start, platforms) = (self.pose.x, self.scene.platforms);
        self.scene.stage = Stage::AlongX(start);
        if let Some(carrier) = carrier {
            self.slide(carrier.dx, false);
        }
        let owed = |platform: &Platform<N>, pose: &Pose| {
            if !platform.y_before().overlaps(pose.y) || platform.one_way {
                return 0;
            }
            push(start, pose.x, platform.x_before(), platform.x)
        };
        let mut pushed = false;
        for platform in platforms {
            let distance = owed(platform, &self.pose);
            if distance != 0 {
                self.slide(distance, true);
                pushed = true;
            }
        }
        self.crushed |= pushed && platforms.iter().any(|each| owed(each, &self.pose) != 0);
    }

    fn follow_y(&mut self, carrier: Option<&Platform<N>>) {
        let (start, platforms) = (self.pose.y, self.scene.platforms);
        self.scene.stage = Stage::AlongY(start);
        if let Some(carrier) = carrier
            && carrier.dy > 0
            && carrier.x.overlaps(self.pose.x)
        {
            self.fall(carrier.dy, Through::Nothing);
        }
        let owed = |platform: &Platform<N>, pose: &Pose| {
            if !platform.x.overlaps(pose.x) {
                return 0;
            }
            push(start, pose.y, platform.y_before(), platform.y)
        };
        let mut pushed = false;
        for platform in platforms {
            let distance = owed(platform, &self.pose);
            if distance < 0 {
                self.rise(-distance);
                pushed = true;
            } else if distance > 0 && !platform.one_way {
                // A one-way floor is no solid to be crushed against: the box goes through.
                self.fall(distance, Through::OneWays);
                pushed = true;
            }
        }
        let squeezes = |each: &Platform<N>| !each.one_way && owed(each, &self.pose) != 0;
        self.crushed |= pushed && platforms.iter().any(squeezes);
    }
}

/// How far a box that was at `start` and is at `now` must go to stay on its side
/// of a platform that went from `before` to `after`. What is still owed once
/// every platform has pushed is a crush.
#[inline]
fn push(start: Span, now: Span, before: Span, after: Span) -> i32 {
    if start.low >= before.high && now.low < after.high {
        after.high.saturating_sub(now.low)
    } else if start.high <= before.low && now.high > after.low {
        -now.high.saturating_sub(after.low)
    } else {
        0
    }
}
