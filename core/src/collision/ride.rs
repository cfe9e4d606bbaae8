//! What moving platforms do to a box: carry it, push it and crush it.
//!
//! They have all moved already. Which side of one the box is on is decided from
//! where both were before, so no speed lets a platform pass through it.

use super::scene::{Pose, Stage, Through};
use super::span::Span;
use super::sweep::Sweep;
use super::{Body, Platform, TileMap};
use crate::Number;

impl<'a, N: Number, M: TileMap + ?Sized> Sweep<'a, N, M> {
    /// Applies this tick's platform movement. Returns the platform that the box rides.
    #[inline]
    pub(crate) fn ride(&mut self) -> Option<&'a Platform<N>> {
        let (x, y) = (self.pose.x, self.pose.y);
        if self.scene.platforms.iter().any(|each| each.is_near(x, y)) {
            self.carry_and_push()
        } else {
            None
        }
    }

    #[inline(never)]
    fn carry_and_push(&mut self) -> Option<&'a Platform<N>> {
        let carrier = self.carrier();
        let start = self.body();
        let pushed = self.follow_x(carrier) | self.follow_y(carrier);
        self.scene.stage = Stage::Done;
        if pushed || self.scene.is_inside_platforms(&self.pose) {
            self.crushed |= !self.find_room(&start);
        }
        carrier
    }

    /// Whether the box has room where everything ends up, after a last push sideways if that
    /// frees it. One axis at a time, a diagonal platform seems to squeeze where it does not.
    #[inline(never)]
    fn find_room(&mut self, start: &Body<N>) -> bool {
        let platforms = self.scene.platforms;
        let squeezer = |pose: &Pose| platforms.iter().find(|each| squeezes(each, start, pose));
        let Some(platform) = squeezer(&self.pose) else {
            return true;
        };
        let distance = push(start.x, self.pose.x, platform.x_before(), platform.x);
        let (pose, _) = self.scene.try_slide(self.pose, distance);
        let frees = squeezer(&pose).is_none();
        if frees {
            self.slide(distance, false);
        }
        frees
    }

    /// Whether a platform has ended up inside the box, or has gone through it since it was at `start`.
    pub(crate) fn is_squeezed(&self, start: &Body<N>) -> bool {
        let mut platforms = self.scene.platforms.iter();
        platforms.any(|each| squeezes(each, start, &self.pose))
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

    /// Returns whether any platform pushed.
    fn follow_x(&mut self, carrier: Option<&Platform<N>>) -> bool {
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
        pushed
    }

    /// Returns whether any platform pushed.
    fn follow_y(&mut self, carrier: Option<&Platform<N>>) -> bool {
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
        pushed
    }
}

/// Whether a platform ends up inside a box that was at `start`, or has gone through it.
#[inline(never)]
fn squeezes<N: Number>(platform: &Platform<N>, start: &Body<N>, now: &Pose) -> bool {
    let (x_before, y_before) = (platform.x_before(), platform.y_before());
    let level = platform.y.overlaps(now.y);
    !platform.one_way
        && if platform.x.overlaps(now.x) {
            level || push(start.y, now.y, y_before, platform.y) != 0
        } else {
            level && y_before.overlaps(start.y) && push(start.x, now.x, x_before, platform.x) != 0
        }
}

/// How far a box that was at `start` and is at `now` must go to stay on its side
/// of a platform that went from `before` to `after`.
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
