//! Conversions between [`Vec2`] and other libraries' vectors. None turns an axis over.

use crate::Vec2;

impl<N> From<[N; 2]> for Vec2<N> {
    fn from([x, y]: [N; 2]) -> Self {
        Self { x, y }
    }
}

impl<N> From<Vec2<N>> for [N; 2] {
    fn from(Vec2 { x, y }: Vec2<N>) -> Self {
        [x, y]
    }
}

impl<N> From<(N, N)> for Vec2<N> {
    fn from((x, y): (N, N)) -> Self {
        Self { x, y }
    }
}

impl<N> From<Vec2<N>> for (N, N) {
    fn from(Vec2 { x, y }: Vec2<N>) -> Self {
        (x, y)
    }
}

/// Only where the bits are the same, so nothing is rounded and nothing can overflow.
#[cfg(feature = "agb_fixnum")]
mod to_agb {
    use agb_fixnum::{Num, Vector2D};

    use crate::{I16F16, I24F8, Vec2};

    macro_rules! same_bits {
        ($ours:ty, $theirs:ty) => {
            impl From<Vec2<$ours>> for Vector2D<$theirs> {
                fn from(Vec2 { x, y }: Vec2<$ours>) -> Self {
                    let (x, y) = (Num::from_raw(x.to_bits()), Num::from_raw(y.to_bits()));
                    Self { x, y }
                }
            }

            impl From<Vector2D<$theirs>> for Vec2<$ours> {
                fn from(Vector2D { x, y }: Vector2D<$theirs>) -> Self {
                    Self::new(
                        <$ours>::from_bits(x.to_raw()),
                        <$ours>::from_bits(y.to_raw()),
                    )
                }
            }
        };
    }

    same_bits!(I24F8, Num<i32, 8>);
    same_bits!(I16F16, Num<i32, 16>);
}

#[cfg(feature = "embedded-graphics")]
mod to_embedded_graphics {
    use embedded_graphics_core::geometry::Point;

    use crate::{Number, Vec2};

    /// The pixel that holds the position.
    impl<N: Number> From<Vec2<N>> for Point {
        fn from(position: Vec2<N>) -> Self {
            Self::new(position.x.floor_to_int(), position.y.floor_to_int())
        }
    }

    /// The pixel's top left corner, saturating.
    impl<N: Number> From<Point> for Vec2<N> {
        fn from(point: Point) -> Self {
            Self::from_ints(point.x, point.y)
        }
    }
}

#[cfg(feature = "mint")]
mod to_mint {
    use mint::{IntoMint, Point2, Vector2};

    use crate::Vec2;

    macro_rules! same_fields {
        ($theirs:ident) => {
            impl<N> From<Vec2<N>> for $theirs<N> {
                fn from(Vec2 { x, y }: Vec2<N>) -> Self {
                    Self { x, y }
                }
            }

            impl<N> From<$theirs<N>> for Vec2<N> {
                fn from($theirs { x, y }: $theirs<N>) -> Self {
                    Self { x, y }
                }
            }
        };
    }

    same_fields!(Point2);
    same_fields!(Vector2);

    impl<N> IntoMint for Vec2<N> {
        type MintType = Vector2<N>;
    }
}
