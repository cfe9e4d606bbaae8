//! Makes `include/springtail.h`, and checks that the committed one is up to date.

mod spelling;
mod writer;

use std::{env, fs};

pub(crate) use spelling::Spelled;
pub(crate) use writer::Header;

use crate::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/include/springtail.h");

type Part = fn(&mut Header);

/// In an order that declares each type before its use.
const SECTIONS: &[(&str, &[Part])] = &[
    (
        "Errors",
        &[
            status::describe_constants,
            status::describe_structures,
            status::describe_functions,
        ],
    ),
    (
        "Numbers and vectors",
        &[values::describe_structures, values::describe_functions],
    ),
    ("Scratch memory", &[scratch::describe_structures]),
    ("Hashing", &[hash::describe_functions]),
    (
        "Your game's fields",
        &[visitor::describe_callbacks, visitor::describe_functions],
    ),
    (
        "Recording",
        &[
            recorder::describe_structures,
            recorder::describe_callbacks,
            recorder::describe_opaque,
            recorder::describe_functions,
        ],
    ),
    (
        "Steppers",
        &[
            stepper::describe_constants,
            stepper::describe_opaque,
            stepper::describe_functions,
        ],
    ),
    (
        "Jumps",
        &[
            jump::describe_constants,
            jump::describe_structures,
            jump::describe_opaque,
            jump::describe_functions,
        ],
    ),
    (
        "Aiming",
        &[
            aim::describe_structures,
            aim::describe_opaque,
            aim::describe_functions,
        ],
    ),
    (
        "Drag and limits",
        &[
            drag::describe_constants,
            drag::describe_opaque,
            drag::describe_functions,
        ],
    ),
    (
        "Springs",
        &[spring::describe_opaque, spring::describe_functions],
    ),
    (
        "The lean spring",
        &[
            spring::lean::describe_opaque,
            spring::lean::describe_functions,
        ],
    ),
    (
        "Springs with a deadline",
        &[
            spring::timed::describe_opaque,
            spring::timed::describe_functions,
        ],
    ),
    (
        "The spring with a top speed",
        &[
            spring::cruise::describe_opaque,
            spring::cruise::describe_functions,
        ],
    ),
    (
        "The spring for ratios",
        &[
            spring::scale::describe_opaque,
            spring::scale::describe_functions,
        ],
    ),
    (
        "The spring for a velocity",
        &[
            spring::velocity::describe_opaque,
            spring::velocity::describe_functions,
        ],
    ),
    ("Settling", &[spring::settled::describe_functions]),
    (
        "Steering",
        &[
            steering::describe_structures,
            steering::describe_opaque,
            steering::describe_functions,
        ],
    ),
    (
        "Round bodies",
        &[
            bodies::describe_structures,
            bodies::describe_opaque,
            bodies::describe_functions,
        ],
    ),
    (
        "Worlds of round bodies",
        &[
            world::describe_structures,
            world::describe_contacts,
            world::describe_opaque,
            world::describe_functions,
        ],
    ),
    (
        "Materials",
        &[
            material::describe_properties,
            material::describe_opaque,
            material::describe_functions,
        ],
    ),
    (
        "Levels",
        &[
            level::describe_tiles,
            level::describe_opaque,
            level::describe_functions,
        ],
    ),
    (
        "Collision",
        &[
            collision::describe_contacts,
            collision::describe_structures,
            collision::describe_opaque,
            collision::describe_functions,
        ],
    ),
    (
        "Hits and surroundings",
        &[
            hit::describe_constants,
            hit::describe_structures,
            hit::describe_callbacks,
            hit::describe_functions,
        ],
    ),
    (
        "Tunings",
        &[
            tuning::describe_constants,
            tuning::describe_fields,
            tuning::describe_opaque,
            tuning::describe_functions,
        ],
    ),
    ("Input", &[input::describe_bits, input::describe_structures]),
    (
        "The controller",
        &[
            controller::describe_events,
            controller::describe_constants,
            controller::describe_structures,
            controller::describe_opaque,
            controller::describe_functions,
        ],
    ),
    ("Between ticks", &[hooks::describe_functions]),
    (
        "Actors",
        &[
            actor::describe_constants,
            actor::describe_structures,
            actor::describe_opaque,
            actor::describe_functions,
        ],
    ),
    (
        "Sets of actors",
        &[
            actors::describe_capacity,
            actors::describe_structures,
            actors::describe_opaque,
            actors::describe_functions,
        ],
    ),
    (
        "Queries",
        &[
            query::describe_structures,
            query::describe_callbacks,
            query::describe_functions,
        ],
    ),
    (
        "Simulations",
        &[
            simulation::describe_structures,
            simulation::describe_opaque,
            simulation::describe_functions,
        ],
    ),
    (
        "Cameras",
        &[
            camera::describe_structures,
            camera::describe_opaque,
            camera::describe_functions,
        ],
    ),
    (
        "Conformance",
        &[
            conformance::describe_structures,
            conformance::describe_functions,
        ],
    ),
];

fn generate() -> String {
    let mut header = Header::starting_with(include_str!("preamble.h"));
    header.comment(&[
        " The major version times 1,000,000, plus the minor times 1,000, plus the patch.",
    ]);
    header.constant("VERSION", status::VERSION, "");
    for (title, parts) in SECTIONS {
        header.section(title);
        for describe in *parts {
            describe(&mut header);
        }
    }
    header.ending_with("\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n")
}

#[test]
fn the_committed_header_is_up_to_date() {
    let fresh = generate();
    if env::var_os("SPRINGTAIL_WRITE_HEADER").is_some() {
        fs::write(PATH, &fresh).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap();
    let same = (committed.lines().zip(fresh.lines())).take_while(|(old, new)| old == new);
    assert!(
        committed.lines().eq(fresh.lines()),
        "springtail.h differs from its source at line {}. To write it again, run\n\
         SPRINGTAIL_WRITE_HEADER=1 cargo test -p springtail-c",
        same.count() + 1,
    );
}

#[test]
fn the_header_is_ascii_in_short_lines() {
    for line in generate().lines() {
        assert!(line.is_ascii() && line.len() <= writer::WIDTH, "{line}");
    }
}
