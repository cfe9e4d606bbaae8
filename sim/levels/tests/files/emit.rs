//! Names in generated code. The command's tests compile that code.

use springtail_levels::{emit_c, emit_rust, parse_text_level};

#[test]
fn a_name_becomes_one_plain_identifier() {
    let file = parse_text_level("P#").unwrap();
    let long = "ab_".repeat(30);
    for (name, identifier) in [
        ("Cave", "cave"),
        ("1-1", "level_1_1"),
        ("", "level"),
        ("洞窟", "level"),
        ("__STDC__", "stdc"),
        ("a*/ int x; /*\n#error \"\\", "a_int_x_error"),
        (&long, &long[..40]),
    ] {
        // The name shows nowhere but in identifiers, so nothing else of it gets out.
        let rename = |code: String| {
            let upper = identifier.to_uppercase();
            code.replace("zzz", identifier).replace("ZZZ", &upper)
        };
        assert_eq!(
            emit_c(&file.level(), name),
            rename(emit_c(&file.level(), "zzz"))
        );
        assert_eq!(
            emit_rust(&file.level(), name),
            rename(emit_rust(&file.level(), "zzz"))
        );
    }
}
