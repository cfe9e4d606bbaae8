//! What moving platforms do to a box: carry it, push it and crush it.
//!
//! They have all moved already. Which side of one the box is on is decided from
//! where both were before, so no speed lets a platform pass through it.

use super::grid::Span;
use super::scene::Through;
use super::sweep::Sweep;
use super::{Platform, TileMap};
use crate::Number;

impl<'a, N: Number, M: TileMap + ?Sized> Sweep<'a, N, M> {
    /// Applies this tick's platform movement. Returns the platform that the box rides.
    #[inline]
    pub(crate) fn ride(&mut self) -> Option<&'a Platform<N>> {
        let (x, y) = (self.pose.x, self.pose.y);
        let is_near = |platform: &Platform<N>| {
            platform.x.union(platform.x_before()).touches(x)
                && platform.y.union(platform.y_before()).touches(y)
        };
        if self.scene.platforms.iter().any(is_near) {
            self.carry_and_push()
        } else {
            None
        }
    }

    fn carry_and_push(&mut self) -> Option<&'a Platform<N>> {
        let carrier = self.carrier();
        self.scene.half_moved = true;
        self.follow_x(carrier);
        self.scene.half_moved = false;
        self.follow_y(carrier);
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
        let start = self.pose.x;
        if let Some(carrier) = carrier {
            self.slide(carrier.dx, false);
        }
        for platform in self.scene.platforms {
            if platform.one_way || !platform.y_before().overlaps(self.pose.y) {
                continue;
            }
            let (before, x) = (platform.x_before(), self.pose.x);
            let push = if start.low >= before.high && x.low < platform.x.high {
                platform.x.high.saturating_sub(x.low)
            } else if start.high <= before.low && x.high > platform.x.low {
                -x.high.saturating_sub(platform.x.low)
            } else {
                continue;
            };
            self.crushed |= self.slide(push, true);
        }
    }

    fn follow_y(&mut self, carrier: Option<&Platform<N>>) {
        let start = self.pose.y;
        if let Some(carrier) = carrier
            && carrier.dy > 0
            && carrier.x.overlaps(self.pose.x)
        {
            self.fall(carrier.dy, Through::Nothing);
        }
        for platform in self.scene.platforms {
            if !platform.x.overlaps(self.pose.x) {
                continue;
            }
            let (before, y) = (platform.y_before(), self.pose.y);
            if start.high <= before.low && y.high > platform.y.low {
                let short = self.rise(y.high.saturating_sub(platform.y.low));
                self.crushed |= short > 0 && !platform.one_way;
            } else if start.low >= before.high && y.low < platform.y.high && !platform.one_way {
                // A one-way floor is no solid to be crushed against: the box goes through.
                self.fall(platform.y.high.saturating_sub(y.low), Through::OneWays);
                self.crushed |= self.pose.y.low < platform.y.high;
            }
        }
    }
}
