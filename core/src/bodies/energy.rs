//! Each island's account of energy, which no step may overdraw.
//!
//! A ball in flight keeps its energy by itself. The solver stops early, and treats some balls
//! as immovable, so balls in contact could gain some. Their account is kept here instead:
//!
//! ```text
//! budget = Σ m·(|v|² + 2·g·d)    twice the kinetic energy that moves of d leave them
//! loss   = budget − Σ m·|w|²     where w is a velocity once every contact has stopped closing
//! ```
//!
//! An island gets back restitution² of its loss, so it keeps its bounce however many
//! contacts take part. Only ratios of these sums are used, so their unit does not matter.

use super::Ball;
use super::island::{self, Island};
use super::scene::Scene;
use crate::number::Scalar;
use crate::number::ratio::{greater, rank, sum_of_products};
use crate::planar::Planar;
use crate::{Number, Vec2};

/// The most by which a springy rebound is scaled up. A heavy ball that strikes a light one
/// against a wall needs their ratio of masses; much beyond this, a rebound is only rounding.
const MOST_BOOST: i32 = 256;

fn dot<N: Number>(a: Vec2<N>, b: Vec2<N>) -> N::Real {
    sum_of_products(&[(a.x, b.x), (a.y, b.y)])
}

fn mass<N: Number>(ball: &Ball<N>) -> N::Real {
    sum_of_products(&[(ball.radius(), ball.radius())])
}

/// Works out the budgets from the planned moves. An island that could not pay for
/// its moves even by stopping has its rising balls halted, and then this is false.
pub(super) fn afford<N: Number>(scene: &mut Scene<'_, N>) -> bool {
    island::label(scene.proxies, scene.pairs, |pair| {
        pair.pressed || pair.is_touching()
    });
    let (balls, usual_kick) = (&*scene.balls, scene.environment.kick);
    let mut affordable = true;
    island::each(
        scene.proxies,
        |lowest| lowest.in_contact,
        |mut island| {
            let mut total = N::Real::ZERO;
            for proxy in island.members() {
                let Some(ball) = balls.get(usize::from(proxy.ball)) else {
                    continue;
                };
                // g·d is g·Δ times the mean velocity. The ball's own g·Δ has its own rounding.
                let kick = if proxy.held || proxy.throttled {
                    usual_kick
                } else {
                    ball.velocity() - proxy.arrival
                };
                let (v, twice_kick, mean) = (proxy.arrival, kick + kick, proxy.motion);
                let factors = [
                    (twice_kick.x, mean.x),
                    (twice_kick.y, mean.y),
                    (v.x, v.x),
                    (v.y, v.y),
                ];
                let budget = mass(ball) * sum_of_products(&factors);
                (proxy.budget, total) = (budget, total + budget);
            }
            if total < N::Real::ZERO {
                for proxy in island
                    .members()
                    .filter(|proxy| dot(usual_kick, proxy.motion) < N::Real::ZERO)
                {
                    proxy.motion = Vec2::ZERO;
                    affordable = false;
                }
            }
        },
    );
    affordable
}

/// Gives each ball in contact its last velocity. It has w, and its proxy's motion is w plus a rebound.
pub(super) fn balance<N: Number>(scene: &mut Scene<'_, N>) {
    let (balls, rules) = (&mut *scene.balls, &scene.environment.rules);
    island::each(
        scene.proxies,
        |lowest| lowest.in_contact,
        |mut island| {
            let account = Account::of(&mut island, balls);
            let loss = account.budget - account.kinetic;
            if loss < N::Real::ZERO {
                let share = (account.budget / account.kinetic).sqrt();
                adjust(&mut island, balls, |velocity, _| {
                    (Planar::of(velocity) * share).rounded()
                });
            } else if rank(account.hardest) > 0 {
                let impact = account.hardest.real();
                let restitution = rules.rebound(impact) / impact;
                let boost = account.boost_for(restitution * restitution * loss);
                adjust(&mut island, balls, |velocity, rebounded| {
                    if velocity == rebounded {
                        return velocity;
                    }
                    velocity + (Planar::of(rebounded - velocity) * boost).rounded()
                });
            }
        },
    );
}

#[inline(always)]
fn adjust<N: Number>(
    island: &mut Island<'_, N>,
    balls: &mut [Ball<N>],
    velocity: impl Fn(Vec2<N>, Vec2<N>) -> Vec2<N>,
) {
    for proxy in island.members() {
        if let Some(ball) = balls.get_mut(usize::from(proxy.ball)) {
            ball.motion
                .set_velocity(velocity(ball.velocity(), proxy.motion));
        }
    }
}

/// Sums over an island, in which r is a ball's rebound.
struct Account<N: Number> {
    budget: N::Real,
    /// Σ m·|w|².
    kinetic: N::Real,
    /// Σ m·w·r.
    cross: N::Real,
    /// Σ m·|r|².
    rebound: N::Real,
    /// The speed of the fastest impact that rebounds.
    hardest: N,
    springy: bool,
}

impl<N: Number> Account<N> {
    fn of(island: &mut Island<'_, N>, balls: &[Ball<N>]) -> Self {
        let zero = N::Real::ZERO;
        let mut sums = Self {
            budget: zero,
            kinetic: zero,
            cross: zero,
            rebound: zero,
            hardest: N::ZERO,
            springy: false,
        };
        for proxy in island.members() {
            let Some(ball) = balls.get(usize::from(proxy.ball)) else {
                continue;
            };
            let (mass, velocity) = (mass(ball), ball.velocity());
            sums.budget = sums.budget + proxy.budget;
            sums.kinetic = sums.kinetic + mass * dot(velocity, velocity);
            sums.hardest = greater(sums.hardest, proxy.impact);
            sums.springy |= proxy.springy;
            if proxy.motion != velocity {
                let rebound = proxy.motion - velocity;
                sums.cross = sums.cross + mass * dot(velocity, rebound);
                sums.rebound = sums.rebound + mass * dot(rebound, rebound);
            }
        }
        sums
    }

    /// The α for which Σ m·|w + α·r|² is the kinetic sum plus `returned`, within its limit.
    fn boost_for(&self, returned: N::Real) -> N::Real {
        let cross = self.cross / self.rebound;
        let boost = (cross * cross + returned / self.rebound).sqrt() - cross;
        let most = N::from_int(if self.springy { MOST_BOOST } else { 1 });
        boost.min(most.real()).max(N::Real::ZERO)
    }
}
