//! From the name of a type, as `type_name` gives it, to paths that another crate can use.

/// The crate that defines the type.
pub fn crate_of(type_name: &str) -> &str {
    type_name.split("::").next().unwrap_or(type_name)
}

/// Its absolute path, and then that path with ever fewer modules.
///
/// A type's name says where it is defined, which may be a private module. It is then usually
/// exported by a module above.
pub fn spellings(type_name: &str) -> Vec<String> {
    let pieces = || type_name.split_inclusive(['<', '>', ',', ' ', '(', '[']);
    let most = pieces().map(|piece| piece.matches("::").count()).max();
    let with_modules = |count: usize| {
        let shorten = |piece: &str| match piece.rsplit_once("::") {
            Some((parents, name)) => {
                let kept: Vec<_> = parents.split("::").take(1 + count).collect();
                format!("::{}::{name}", kept.join("::"))
            }
            None => piece.to_owned(),
        };
        pieces().map(shorten).collect()
    };
    (0..most.unwrap_or(0)).rev().map(with_modules).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_path_in_a_name_loses_its_modules() {
        assert_eq!(spellings("game::World"), ["::game::World"]);
        assert_eq!(
            spellings("game::a::b::World<fixed::c::Fixed, f32, 2>"),
            [
                "::game::a::b::World<::fixed::c::Fixed, f32, 2>",
                "::game::a::World<::fixed::c::Fixed, f32, 2>",
                "::game::World<::fixed::Fixed, f32, 2>",
            ]
        );
    }
}
