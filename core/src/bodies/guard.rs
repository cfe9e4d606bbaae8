//! Cuts the planned moves short wherever the solver has left them unsafe.
//!
//! No move may make an overlap deep enough to be undone, since undoing it would add energy,
//! nor lift more than its island can pay for. Staying still is always safe, so this ends.

use super::direction::{Direction, length_bound, scaled};
use super::energy;
use super::environment::Environment;
use super::pair::Pair;
use super::proxy::{Aabb, Proxy, axes};
use super::scene::Scene;
use crate::number::Scalar;
use crate::number::ratio::{Ratio, greater, lesser, rank};
use crate::planar::Planar;
use crate::{Number, Vec2};

/// After this many passes, a ball whose move is still unsafe is halted.
const DEFLECTING_PASSES: u32 = 4;

pub(super) fn secure<N: Number>(scene: &mut Scene<'_, N>) {
    keep_within_reach(scene);
    make_safe(scene);
    let mut any_resumed = false;
    for index in 0..scene.proxies.len() {
        any_resumed |= resume(scene, index as u16).is_some();
    }
    if any_resumed {
        make_safe(scene);
    }
}

fn make_safe<N: Number>(scene: &mut Scene<'_, N>) {
    // Each round that fails halts a ball.
    loop {
        prevent_overlap(scene);
        if energy::afford(scene) {
            return;
        }
    }
}

/// Holds back a ball that was pushed beyond its reach, if it might meet one that it is not paired with.
fn keep_within_reach<N: Number>(scene: &mut Scene<'_, N>) -> Option<()> {
    for index in 0..scene.proxies.len() {
        let proxy = scene.proxies.get(index)?;
        let speed = length_bound(proxy.motion);
        if rank(speed) <= rank(proxy.top_speed) {
            continue;
        }
        let reach = N::from_real(speed.real() * scene.environment.seconds);
        if rank(reach) <= rank(proxy.reach) {
            continue;
        }
        let ball = scene.balls.get(usize::from(proxy.ball))?;
        let bounds = Aabb::around(ball, reach);
        let everyone = scene.proxies.iter().chain(scene.distant);
        let met = everyone.filter(|other| other.bounds.intersects(&bounds));
        let is_own = |pair: &&Pair<N>| [pair.lower, pair.upper].contains(&(index as u16));
        // It meets itself and its partners. Walls further off than a radius set no limit.
        let is_clear = reach <= proxy.reach.plus(ball.radius())
            && met.count() <= 1 + scene.pairs.iter().filter(is_own).count();
        let proxy = scene.proxies.get_mut(index)?;
        if is_clear {
            proxy.bounds = bounds;
        } else {
            proxy.motion = scaled(proxy.motion, Ratio::quotient(proxy.reach, reach));
        }
    }
    Some(())
}

/// Cuts the moves that close a pair by more than its room, until none does.
fn prevent_overlap<N: Number>(scene: &mut Scene<'_, N>) {
    let (mut deflections_left, mut changed) = (DEFLECTING_PASSES, true);
    scene
        .proxies
        .iter_mut()
        .for_each(|proxy| proxy.checks_due = 1);
    while core::mem::take(&mut changed) {
        for pair in scene.pairs.iter_mut() {
            let Some([lower, upper]) = pair.ends(scene.proxies) else {
                continue;
            };
            if lower.checks_due == 0 && upper.checks_due == 0 {
                continue;
            }
            let closing = pair.normal.dot(lower.motion - upper.motion);
            let allowed = greater(pair.allowance, N::ZERO);
            if rank(closing) > rank(allowed)
                && !pair.is_penetrating()
                && closing.real() * scene.environment.seconds > pair.room().real()
            {
                let excess = (deflections_left > 0).then(|| closing.minus(allowed));
                changed |= cut(excess, pair.normal, lower, upper);
                pair.pressed = true;
            }
        }
        for proxy in scene.proxies.iter_mut() {
            proxy.checks_due = proxy.checks_due.saturating_sub(1);
        }
        deflections_left = deflections_left.saturating_sub(1);
    }
}

/// Deflects by `excess` in all, or else halts, whichever of the two move toward the other. False if neither does.
#[inline(never)]
fn cut<N: Number>(
    excess: Option<N>,
    normal: Direction<N>,
    lower: &mut Proxy<N>,
    upper: &mut Proxy<N>,
) -> bool {
    let toward = |proxy: &Proxy<N>, way: Direction<N>| greater(way.dot(proxy.motion), N::ZERO);
    let speeds = [toward(lower, normal), toward(upper, normal.reversed())];
    let closing = speeds[0].plus(speeds[1]);
    if rank(closing) == 0 {
        return false;
    }
    let share = excess.map(|excess| Ratio::quotient(lesser(excess, closing), closing));
    for (proxy, way, speed) in [
        (lower, normal, speeds[0]),
        (upper, normal.reversed(), speeds[1]),
    ] {
        if rank(speed) > 0 {
            proxy.motion = share.map_or(Vec2::ZERO, |share| {
                proxy.motion - way.times(share.of(speed))
            });
            proxy.confine();
            // The rest of this pass, and the next.
            proxy.checks_due = 2;
        }
    }
    true
}

/// Whether it has lost most of its move, and was in the air or doing more than sink under its weight.
fn is_stuck<N: Number>(proxy: &Proxy<N>, pull: N) -> bool {
    let quarter = |speed| rank(Ratio::power_of_half(2).of(speed));
    (!proxy.supported || quarter(proxy.top_speed) > rank(pull))
        && rank(length_bound(proxy.motion)) < quarter(length_bound(proxy.mean_velocity))
}

/// Sends a stuck ball straight on its own way, or else lets it drop, if that takes it much further.
///
/// It may have given way to a move that was then cut, and would otherwise hang there for good.
fn resume<N: Number>(scene: &mut Scene<'_, N>, index: u16) -> Option<()> {
    let Environment {
        kick,
        pull,
        springy,
        ..
    } = *scene.environment;
    let proxy = scene
        .proxies
        .get(usize::from(index))
        .filter(|proxy| is_stuck(proxy, pull))?;
    // In a springy world, dropping would take it away from what it is about to bounce off.
    let dropped = (!proxy.supported && !springy).then(|| scaled(kick, Ratio::HALF));
    let resumed = [Some(proxy.mean_velocity), dropped]
        .into_iter()
        .filter_map(|wanted| clear_part(scene, index, wanted?))
        .find(|&part| {
            rank(Ratio::HALF.of(length_bound(part))) > rank(length_bound(proxy.motion))
        })?;
    let proxy = scene.proxies.get_mut(usize::from(index))?;
    proxy.motion = resumed;
    proxy.confine();
    Some(())
}

/// As much of a move as takes a ball to the first thing that it meets, given the others' moves.
#[inline(never)]
fn clear_part<N: Number>(scene: &Scene<'_, N>, index: u16, wanted: Vec2<N>) -> Option<Vec2<N>> {
    let (mut wanted, mut share) = (axes(wanted), N::Real::ONE);
    for (part, limits) in wanted
        .iter_mut()
        .zip(scene.proxies.get(usize::from(index))?.limits)
    {
        let allowed = limits.nearest(*part);
        if rank(allowed) == 0 {
            *part = N::ZERO;
        } else if allowed != *part {
            share = share.min(allowed.real() / part.real());
        }
    }
    let wanted = Vec2::new(wanted[0], wanted[1]);
    for pair in scene.pairs.iter() {
        let (way, other) = match index {
            _ if index == pair.lower => (pair.normal, pair.upper),
            _ if index == pair.upper => (pair.normal.reversed(), pair.lower),
            _ => continue,
        };
        let receding = way.dot(scene.proxies.get(usize::from(other))?.motion);
        let allowed = greater(greater(pair.allowance, N::ZERO).plus(receding), N::ZERO);
        if rank(way.dot(wanted)) > rank(allowed) {
            share = share.min(allowed.real() / way.dot(wanted).real());
        }
    }
    // A little further, so that rounding cannot leave it short.
    let share = share + share / N::from_int(4096).real();
    Some((Planar::of(wanted) * share.min(N::Real::ONE)).rounded())
}
