//! Turns the art and the levels into flash data.

mod build_link;

fn main() {
    build_link::emit();
}
