//! The half of each declaration that goes into the header.

/// Says what C calls some types.
macro_rules! spelled {
    ($($type:ty => $name:expr),+ $(,)?) => {$(
        impl $crate::header::Spelled for $type {
            fn spelling() -> String {
                $name.to_owned()
            }
        }
    )+};
}

macro_rules! spelling {
    (argument $type:ty) => {
        spelling!(<$type as $crate::export::Argument>::Raw)
    };
    ($type:ty) => {
        <$type as $crate::header::Spelled>::spelling()
    };
}

macro_rules! describe_function {
    ($prefix:literal, $suffix:literal,
        ($header:ident Checked $name:ident ($($parameter:ident: $type:ty),*))) => {
        $header.function(
            "springtail_status",
            concat!($prefix, stringify!($name), $suffix),
            &[$((spelling!(argument $type), stringify!($parameter))),*],
        );
    };
    ($prefix:literal, $suffix:literal,
        ($header:ident Explained $name:ident ($($parameter:ident: $type:ty),*))) => {
        $header.function(
            "springtail_status",
            concat!($prefix, stringify!($name), $suffix),
            &[
                $((spelling!(argument $type), stringify!($parameter)),)*
                (spelling!(*mut $crate::status::Explanation), "error"),
            ],
        );
    };
    ($prefix:literal, $suffix:literal,
        ($header:ident $result:ident $name:ident ($($parameter:ident: $type:ty),*))) => {
        $header.function(
            &spelling!($result),
            concat!($prefix, stringify!($name), $suffix),
            &[$((spelling!($type), stringify!($parameter))),*],
        );
    };
}

macro_rules! describe_opaque {
    ($prefix:literal, $suffix:literal, ($header:ident, $type:ty, $bytes:expr)) => {
        $header.opaque(<$type as $crate::export::Stored>::NAME, $bytes);
    };
}

macro_rules! describe_hash {
    ($prefix:literal, $suffix:literal, ($header:ident, $name:ident, $type:ty)) => {
        let _: Option<$type> = None;
    };
    ($prefix:literal, $suffix:literal, ($header:ident, $name:ident, $type:ty, hashed)) => {
        $header.function(
            "springtail_status",
            concat!($prefix, stringify!($name), "_hash", $suffix),
            &[
                (spelling!(argument & $type), "state"),
                (spelling!(*mut u32), "hash"),
            ],
        );
        $header.function(
            "springtail_status",
            concat!($prefix, stringify!($name), "_visit", $suffix),
            &[
                (spelling!(argument &mut $crate::visitor::Visitor<'_>), "visitor"),
                (spelling!(argument $crate::visitor::Name), "name"),
                (spelling!(argument & $type), "state"),
            ],
        );
    };
}

macro_rules! describe_structure {
    ($prefix:literal, $suffix:literal,
        ($header:ident $kind:ident $name:ident $([$($doc:literal)*] $field:ident: $type:ty),+)) => {
        $header.structure(
            concat!($prefix, stringify!($name)),
            stringify!($kind) == "parameters",
            &[$((spelling!($type), stringify!($field), &[$($doc),*])),+],
        );
    };
}
