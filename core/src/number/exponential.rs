//! e⁻ᵘ and its relatives, without the cancellation that subtracting from 1 brings.

use super::bits::{alternating_polynomial, multiply_high};
use super::{Real, Rough};

/// ln 2, normalised.
pub(crate) const LN_2: Rough = Rough::new(0xB172_17F8, -32);
const LOG2_E: Rough = Rough::new(0xB8AA_3B29, -31);

/// e⁻ᵘ, in the form that keeps the most digits. Fractions are counts of 2⁻³².
#[derive(Clone, Copy)]
pub(crate) enum Exponential {
    /// For u up to ln 2.
    Small {
        /// φ₂ = (1 − φ₁)/u.
        phi2: u32,
        /// 1 − φ₁, where φ₁ = (1 − e⁻ᵘ)/u.
        lag: u32,
        /// 1 − e⁻ᵘ.
        lost: u32,
    },
    /// e⁻ᵘ itself, for u of at least 1/8.
    Large(Rough),
    /// Below 2⁻⁶⁴.
    Gone,
}

impl Exponential {
    /// For a `u` whose mantissa is at least 2²⁹, or [`Rough::ZERO`].
    #[inline(always)]
    pub(crate) fn of(u: Rough) -> Self {
        if u.exponent <= -32 {
            let x = u.in_units_of(-32);
            if x <= LN_2.mantissa {
                let (phi2, lag, lost) = series(x);
                return Self::Small { phi2, lag, lost };
            }
        }
        Self::large(u.mantissa, u.exponent).map_or(Self::Gone, Self::Large)
    }

    /// Splits off whole halvings, which leaves an argument that the series covers.
    #[inline(never)]
    fn large(mantissa: u32, exponent: i32) -> Option<Rough> {
        let halvings = Rough::new(mantissa, exponent).times(LOG2_E);
        let shift = halvings.exponent + 32;
        if !(1..=11).contains(&shift) {
            return None;
        }
        let whole = (halvings.mantissa >> (32 - shift)) as i32;
        let (_, _, lost) = series(multiply_high(halvings.mantissa << shift, LN_2.mantissa));
        (whole < 64).then_some(Rough::new(!lost, -32 - whole))
    }

    /// 1 − e⁻ᵘ for the `u` that this was made from.
    #[inline(always)]
    pub(crate) fn lost(self, u: Rough) -> Rough {
        match self {
            Self::Small { lag, .. } => u.less_fraction(lag),
            Self::Large(kept) => Rough::new(!kept.in_units_of(-32), -32),
            Self::Gone => Rough::new(1 << 31, -31),
        }
    }
}

/// φ₂, 1 − φ₁ and 1 − e⁻ˣ for x up to ln 2, each within 2⁻²⁸.
#[inline(always)]
fn series(x: u32) -> (u32, u32, u32) {
    // A Chebyshev fit to φ₂.
    const FIT: [u32; 6] = [
        0x000A_1065,
        0x0058_D600,
        0x0221_5D65,
        0x0AAA_8B13,
        0x2AAA_A8CD,
        0x7FFF_FFFB,
    ];
    let phi2 = alternating_polynomial(x, FIT);
    let lag = multiply_high(phi2, x);
    (phi2, lag, x - multiply_high(lag, x))
}

impl Real {
    pub(crate) const LN_2: Self = Self::from_parts(LN_2.positive());

    /// φ₁ = (1 − e⁻ᶻ)/z and φ₂ = (1 − φ₁)/z, for a z that is not negative: 1 and ½ at zero.
    pub(crate) fn phi(self) -> (Self, Self) {
        if self == Self::ZERO {
            return (Self::ONE, Self::ONE.shifted(-1));
        }
        match Exponential::of(self.parts().size) {
            Exponential::Small { phi2, lag, .. } => (Self::ONE - fraction(lag), fraction(phi2)),
            _ => {
                let phi1 = self.one_minus_exp_neg() / self;
                (phi1, (Self::ONE - phi1) / self)
            }
        }
    }

    /// 1 − e⁻ᶻ, for a z that is not negative, accurate however small z is.
    pub(crate) fn one_minus_exp_neg(self) -> Self {
        let z = self.parts().size;
        Self::from_parts(Exponential::of(z).lost(z).positive())
    }
}

fn fraction(count: u32) -> Real {
    Real::from_parts(Rough::new(count, -32).positive())
}
