//! Numbers, times and vectors, and conversions to other fixed-point formats.

use springtail::collision::Rect;
use springtail::{Decimal, I16F16, Number, Time, Vec2, angle};

use crate::export::{Answer, Argument, Out};
use crate::status::{Checked, Status};

structures!(
    /// A parameter's value, the same for both number types. See SPRINGTAIL_DECIMAL.
    #[in_c(plain, decimal)]
    struct RawDecimal {
        /// INT64_MIN stands for "not finite".
        millionths: i64,
    }

    /// A span of time. See SPRINGTAIL_SECONDS and SPRINGTAIL_HERTZ.
    #[in_c(plain, time)]
    struct RawTime {
        /// Seconds, with 32 fraction bits. INT64_MIN stands for "not finite".
        bits: i64,
    }

    /// A position, velocity or acceleration in the plane.
    #[in_c(plain, vec2)]
    struct RawVec2<N> {
        x: N,
        y: N,
    }

    /// Four numbers for a spring to move as one: a colour, or a point in space and a spare part
    /// that you keep still.
    #[in_c(plain, vec4)]
    struct RawVec4<N> {
        x: N,
        y: N,
        z: N,
        w: N,
    }

    /// An upright box in pixels, by its top left and its size.
    #[in_c(plain, rect)]
    struct RawRect<N> {
        x: N,
        y: N,
        width: N,
        height: N,
    }
);

functions!(
    /// From a whole number, saturating.
    fn fixed_from_int(value: i32) -> I16F16 {
        I16F16::from_int(value)
    }

    /// The whole number at or below it: the pixel that holds a position.
    fn fixed_floor(value: I16F16) -> i32 {
        value.floor_to_int()
    }

    /// The nearest whole number, halves away from zero.
    fn fixed_round(value: I16F16) -> i32 {
        value.round_to_int()
    }

    /// From 24.8, the format of libtonc and of the console's affine registers, saturating.
    fn fixed_from_24_8(value: i32) -> I16F16 {
        widen(value, 8)
    }

    /// The nearest 24.8 value, halves away from zero.
    fn fixed_to_24_8(value: I16F16) -> i32 {
        narrow(value, 8)
    }

    /// From 20.12, the data() of Butano's bn::fixed, saturating.
    fn fixed_from_20_12(value: i32) -> I16F16 {
        widen(value, 4)
    }

    /// The nearest 20.12 value, halves away from zero, for bn::fixed::from_data.
    fn fixed_to_20_12(value: I16F16) -> i32 {
        narrow(value, 4)
    }

    /// The nearest value to a float, saturating. NaN gives zero. It links float routines.
    fn fixed_from_float(value: f32) -> I16F16 {
        I16F16::nearest(value.into())
    }

    /// The nearest float. It links float routines.
    fn fixed_to_float(value: I16F16) -> f32 {
        f32::nearest(value.as_f64())
    }

    /// The nearest millionth, to make a parameter at run time with no float.
    fn fixed_to_decimal(value: I16F16) -> RawDecimal {
        value.to_decimal().into()
    }

    /// The nearest time to a decimal count of seconds, with no float.
    fn time_from_decimal(seconds: RawDecimal) -> RawTime {
        Time::from_decimal(seconds.into()).into()
    }

    /// A vector's length, correctly rounded, saturating.
    fn vec2_length<N>(vector: Vec2<N>, length: Out<N>) -> Checked {
        length.put(vector.length());
        Ok(())
    }

    /// The same direction at length 1. The zero vector stays zero.
    fn vec2_normalize<N>(vector: Vec2<N>, direction: Out<Vec2<N>>) -> Checked {
        direction.put(vector.normalize_or_zero());
        Ok(())
    }

    /// A vector's direction in radians, from +x toward +y, in (-pi, pi].
    fn vec2_angle<N>(vector: Vec2<N>, radians: Out<N>) -> Checked {
        radians.put(vector.angle());
        Ok(())
    }

    /// The cosine and sine of an angle.
    fn vec2_from_angle<N>(radians: N, direction: Out<Vec2<N>>) -> Checked {
        direction.put(Vec2::from_angle(radians));
        Ok(())
    }

    /// The same from a table: quicker, and within about 1e-5.
    fn vec2_from_angle_fast<N>(radians: N, direction: Out<Vec2<N>>) -> Checked {
        direction.put(Vec2::from_angle_fast(radians));
        Ok(())
    }

    /// The same from the table, of an angle whose whole turn is 2^32.
    fn vec2_from_phase<N>(phase: u32, direction: Out<Vec2<N>>) -> Checked {
        direction.put(Vec2::from_phase(phase));
        Ok(())
    }

    /// The shorter turn from one angle to another, in (-pi, pi]. From 0, it wraps an angle.
    fn angle_between<N>(from: N, to: N, turn: Out<N>) -> Checked {
        turn.put(angle::between(from, to));
        Ok(())
    }
);

fn widen(value: i32, bits: u32) -> I16F16 {
    I16F16::from_bits(value.saturating_mul(1 << bits).max(-i32::MAX))
}

fn narrow(value: I16F16, bits: u32) -> i32 {
    let value = value.to_bits();
    let magnitude = (value.unsigned_abs() + (1 << (bits - 1))) >> bits;
    magnitude as i32 * value.signum()
}

impl From<RawDecimal> for Decimal {
    fn from(raw: RawDecimal) -> Self {
        Self::from_millionths(raw.millionths)
    }
}

impl From<Decimal> for RawDecimal {
    fn from(value: Decimal) -> Self {
        let millionths = value.millionths();
        Self { millionths }
    }
}

impl From<RawTime> for Time {
    fn from(raw: RawTime) -> Self {
        Self::from_bits(raw.bits)
    }
}

impl From<Time> for RawTime {
    fn from(time: Time) -> Self {
        let bits = time.to_bits();
        Self { bits }
    }
}

macro_rules! field_by_field {
    ($($type:ident => $raw:ident { $($field:ident),+ }),+) => {$(
        impl<N: Argument<Raw = N>> Argument for $type<N> {
            type Raw = $raw<N>;

            #[inline(always)]
            unsafe fn accept(raw: $raw<N>) -> Result<Self, Status> {
                // SAFETY: numbers hold no pointer.
                unsafe { Ok(Self::new($(N::accept(raw.$field)?),+)) }
            }
        }

        impl<N> Answer for $type<N> {
            type Raw = $raw<N>;

            #[inline(always)]
            fn into_raw(self) -> $raw<N> {
                $raw { $($field: self.$field),+ }
            }
        }
    )+};
}

field_by_field!(Vec2 => RawVec2 { x, y }, Rect => RawRect { x, y, width, height });

impl<N: Argument<Raw = N>> Argument for [N; 4] {
    type Raw = RawVec4<N>;

    #[inline(always)]
    unsafe fn accept(RawVec4 { x, y, z, w }: RawVec4<N>) -> Result<Self, Status> {
        // SAFETY: numbers hold no pointer.
        unsafe { Ok([N::accept(x)?, N::accept(y)?, N::accept(z)?, N::accept(w)?]) }
    }
}

impl<N> Answer for [N; 4] {
    type Raw = RawVec4<N>;

    #[inline(always)]
    fn into_raw(self) -> RawVec4<N> {
        let [x, y, z, w] = self;
        RawVec4 { x, y, z, w }
    }
}
