//! Tile collision, the controller and the camera, each case in every number type.

/// Makes a test of each generic function, for each number type.
macro_rules! for_every_number {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn i16f16() {
                super::$test::<springtail::I16F16>();
            }

            #[test]
            fn i24f8() {
                super::$test::<springtail::I24F8>();
            }

            #[test]
            fn f32() {
                super::$test::<f32>();
            }
        }
    )+};
}

mod assists;
mod bodies;
mod camera;
mod jumping;
mod ladders;
mod manual;
mod moves;
mod platforms;
mod play;
mod random;
mod slopes;
mod state;
mod tiles;
mod tuning;
