//! The controller's state written out: as named fields, as words, and in another number type.

use super::speed::Speed;
use super::state::{Flight, Timers};
use super::{Buttons, Controller};
use crate::collision::Body;
use crate::collision::grid::Grid;
use crate::hash::{State, Visitor};
use crate::{Error, Number, Problem};

/// The length of a controller in 32-bit words.
pub(crate) const WORDS: usize = 15;

/// The widest and tallest body, in pixels.
const MAX_BODY: i32 = 512;

impl Timers {
    pub(super) const fn to_array(self) -> [u16; 7] {
        [
            self.coyote,
            self.late,
            self.buffer,
            self.sustain,
            self.steering_lock,
            self.dash,
            self.dash_cooldown,
        ]
    }
}

impl From<[u16; 7]> for Timers {
    fn from(
        [
            coyote,
            late,
            buffer,
            sustain,
            steering_lock,
            dash,
            dash_cooldown,
        ]: [u16; 7],
    ) -> Self {
        Self {
            coyote,
            late,
            buffer,
            sustain,
            steering_lock,
            dash,
            dash_cooldown,
        }
    }
}

/// First the position and velocity as they are reported, then the exact state behind them.
impl<N: Number> State for Controller<N> {
    fn visit(&self, visitor: &mut impl Visitor) {
        let (position, velocity) = (self.position(), self.velocity());
        visitor.field("x", &position.x);
        visitor.field("y", &position.y);
        visitor.field("vx", &velocity.x);
        visitor.field("vy", &velocity.y);
        visitor.field("body", &self.body);
        visitor.field("tick_vx", &self.vx.bits());
        visitor.field("tick_vy", &self.vy.bits());
        visitor.field("remainder_x", &self.carry_x.bits());
        visitor.field("remainder_y", &self.carry_y.bits());
        visitor.field("drift", &self.drift.bits());
        visitor.field("grounded", &self.grounded);
        visitor.field("climbing", &self.climbing);
        visitor.field("wall_sliding", &self.wall_sliding);
        visitor.field("let_go", &self.let_go);
        visitor.field("flight", &(self.flight as u8));
        visitor.field("facing", &self.facing);
        visitor.field("held", &self.held.bits());
        visitor.field("air_jumps_used", &self.air_jumps_used);
        visitor.field("dashes_used", &self.dashes_used);
        visitor.field("tick_rate", &self.rate);
        visitor.field("coyote", &self.timers.coyote);
        visitor.field("since_coyote", &self.timers.late);
        visitor.field("buffer", &self.timers.buffer);
        visitor.field("sustain", &self.timers.sustain);
        visitor.field("steering_lock", &self.timers.steering_lock);
        visitor.field("dash", &self.timers.dash);
        visitor.field("dash_cooldown", &self.timers.dash_cooldown);
    }
}

impl<N: Number> Controller<N> {
    const fn speeds(&self) -> [Speed<N>; 5] {
        [self.vx, self.vy, self.carry_x, self.carry_y, self.drift]
    }

    const fn set_speeds(&mut self, speeds: [Speed<N>; 5]) {
        [self.vx, self.vy, self.carry_x, self.carry_y, self.drift] = speeds;
    }

    /// Its stored form, which is fixed for ever.
    pub(crate) fn to_words(self) -> [u32; WORDS] {
        let [left, right, top, bottom] = self.body.edges().map(|edge| edge as u32);
        let [vx, vy, carry_x, carry_y, drift] = self.speeds().map(|speed| speed.bits() as u32);
        let [coyote, late, buffer, sustain, lock, dash, cooldown] = self.timers.to_array();
        let pair = |low: u16, high: u16| u32::from(low) | u32::from(high) << 16;
        let flags = u32::from(self.grounded)
            | u32::from(self.climbing) << 1
            | u32::from(self.wall_sliding) << 2
            | u32::from(self.let_go) << 3
            | (self.flight as u32) << 4;
        let counts = [
            self.facing as u8,
            self.held.bits(),
            self.air_jumps_used,
            self.dashes_used,
        ];
        [
            left,
            right,
            top,
            bottom,
            vx,
            vy,
            carry_x,
            carry_y,
            drift,
            pair(self.rate, coyote),
            pair(late, buffer),
            pair(sustain, lock),
            pair(dash, cooldown),
            u32::from_le_bytes(counts),
            flags,
        ]
    }

    /// Refuses words that no controller could have written.
    pub(crate) fn from_words(words: [u32; WORDS]) -> Result<Self, Error> {
        let invalid = Error::new("snapshot", Problem::OutOfRange);
        let [
            left,
            right,
            top,
            bottom,
            speeds @ ..,
            a,
            b,
            c,
            d,
            counts,
            flags,
        ] = words;
        let edges = [left, right, top, bottom].map(|edge| edge as i32);
        let body = Body::from_edges(edges, "").map_err(|_| invalid)?;
        let mut state = Self::at_rest(body, a as u16);
        state.set_speeds(speeds.map(|bits| Speed::from_bits(bits as i32)));
        state.timers = [a >> 16, b, b >> 16, c, c >> 16, d, d >> 16]
            .map(|half| half as u16)
            .into();
        let [facing, held, air_jumps_used, dashes_used] = counts.to_le_bytes();
        state.facing = facing as i8;
        state.held = Buttons::from_bits(held).ok_or(invalid)?;
        (state.air_jumps_used, state.dashes_used) = (air_jumps_used, dashes_used);
        [
            state.grounded,
            state.climbing,
            state.wall_sliding,
            state.let_go,
        ] = [1, 2, 4, 8].map(|bit| flags & bit != 0);
        state.flight = match flags >> 4 {
            0 => Flight::Free,
            1 => Flight::Held,
            2 => Flight::Heavy,
            _ => return Err(invalid),
        };
        let remainder_limit = Speed::from_units(1);
        let valid = state.speeds().iter().all(|speed| speed.is_valid())
            && [state.carry_x, state.carry_y]
                .iter()
                .all(|&c| c.within(remainder_limit) == c)
            && (1..=1000).contains(&state.rate)
            && (-1..=1).contains(&state.facing)
            && body.x.length() % 2 == 0
            && body.x.length().max(body.y.length()) <= MAX_BODY << Grid::<N>::FRACTION;
        if valid { Ok(state) } else { Err(invalid) }
    }

    /// The nearest state in another number type.
    ///
    /// The box only ever shrinks on to a coarser grid, so it enters no tile.
    pub(crate) fn convert<To: Number>(&self) -> Result<Controller<To>, Error> {
        let (from, to) = (Grid::<N>::FRACTION, Grid::<To>::FRACTION);
        let down = |edge: i32| (i64::from(edge) << to) >> from;
        let up = |edge: i32| -down(-edge);
        let (x, y) = (self.body.x, self.body.y);
        let (left, right) = (up(x.low), down(x.high));
        // An even width gives it a middle. The trimmed side is the one that touches no tile.
        let odd = (right - left) & 1;
        let (left, right) = if left << from == i64::from(x.low) << to {
            (left, right - odd)
        } else {
            (left + odd, right)
        };
        let edges = [left, right, up(y.low), down(y.high)].map(i32::try_from);
        let [Ok(left), Ok(right), Ok(top), Ok(bottom)] = edges else {
            return Err(Error::new("position", Problem::TooLarge));
        };
        let body = Body::from_edges([left, right, top, bottom], "position")?;
        let speed = |speed: Speed<N>| Speed::from_quanta(speed.quanta());
        Ok(Controller {
            grounded: self.grounded,
            climbing: self.climbing,
            wall_sliding: self.wall_sliding,
            let_go: self.let_go,
            flight: self.flight,
            facing: self.facing,
            held: self.held,
            air_jumps_used: self.air_jumps_used,
            dashes_used: self.dashes_used,
            timers: self.timers,
            vx: speed(self.vx),
            vy: speed(self.vy),
            drift: speed(self.drift),
            ..Controller::at_rest(body, self.rate)
        })
    }
}

/// As the 15 words of its stored form.
#[cfg(feature = "serde")]
impl<N: Number> serde::Serialize for Controller<N> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_words().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de, N: Number> serde::Deserialize<'de> for Controller<N> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_words(<[u32; WORDS]>::deserialize(deserializer)?)
            .map_err(serde::de::Error::custom)
    }
}
