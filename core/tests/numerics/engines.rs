//! Conversions between `Vec2` and other libraries' vectors.

use springtail::{I24F8, Vec2};

#[test]
fn arrays_and_tuples_hold_x_and_then_y() {
    let (x, y) = (I24F8::MIN, I24F8::DELTA);
    let vector = Vec2::new(x, y);
    assert_eq!([Vec2::from([x, y]), Vec2::from((x, y))], [vector; 2]);
    assert_eq!((vector.into(), vector.into()), ([x, y], (x, y)));
}

/// These compiled when a `Vec2` converted only to itself. A wider `From` would make them ambiguous.
#[test]
#[expect(clippy::useless_conversion)]
fn number_types_are_still_inferred_through_conversions() {
    fn x_of(vector: impl Into<Vec2<I24F8>>) -> I24F8 {
        vector.into().x
    }
    let vector: Vec2<I24F8> = Vec2::from_ints(3, 4).into();
    assert_eq!(Vec2::from(vector).length(), 5);
    assert_eq!(x_of(Vec2::ZERO) + x_of(Vec2::from_ints(3, 4)), 3);
    assert_eq!(<(_, _)>::from([vector.x, vector.y]).1, 4);
    assert_eq!(<[_; 2]>::from((vector.x, vector.y))[0], 3);
}

#[cfg(feature = "mint")]
#[test]
fn mint_vectors_and_points_keep_their_parts() {
    fn minted<V: mint::IntoMint>(vector: V) -> V::MintType {
        vector.into()
    }
    let ours = Vec2::new(1.5_f32, -2.0);
    let (vector, point) = (
        mint::Vector2 { x: 1.5, y: -2.0 },
        mint::Point2 { x: 1.5, y: -2.0 },
    );
    assert_eq!((minted(ours), ours.into()), (vector, point));
    assert_eq!([Vec2::from(vector), Vec2::from(point)], [ours; 2]);
}

#[cfg(feature = "agb_fixnum")]
#[test]
fn agb_vectors_have_the_same_values_over_the_whole_range() {
    use agb_fixnum::{Num, Vector2D, vec2};
    use springtail::I16F16;

    let ours = Vec2::new(I24F8::lit("-2.25"), I24F8::MIN);
    let theirs: Vector2D<Num<i32, 8>> = vec2(Num::new(-9) / 4, Num::new(-(1 << 23)));
    assert_eq!((ours.into(), theirs.into()), (theirs, ours));

    let ours = Vec2::new(I16F16::DELTA, I16F16::lit("32767"));
    let theirs: Vector2D<Num<i32, 16>> = vec2(Num::new(1) / 65536, Num::new(32767));
    assert_eq!((ours.into(), theirs.into()), (theirs, ours));
}

#[cfg(feature = "embedded-graphics")]
#[test]
fn a_position_converts_to_the_pixel_that_holds_it() {
    use embedded_graphics_core::geometry::Point;
    assert_eq!(Point::from(Vec2::new(-0.25_f32, 7.75)), Point::new(-1, 7));
    assert_eq!(Vec2::<f32>::from(Point::new(-1, 7)), Vec2::new(-1.0, 7.0));
}
