//! Macros that declare a C type or function once, for every number type.
//!
//! A declaration's generic parameters choose its copies:
//!
//! | Parameters | Copies | C names |
//! |---|---|---|
//! | none | one | `springtail_NAME` |
//! | `<N>` | `N` is `I16F16`, then `f32` | `springtail_fixed_NAME`, `springtail_float_NAME` |
//! | `<N, Q>` | for each `N`, `Q` is `N`, then `Vec2<N>` | the same, and again with `_2d` added |
//! | `<N, A>` | as for `Q`, then `A` is the array `[N; 4]` | the same, and again with `_4d` added |
//!
//! In tests each macro also defines a `describe_` function, from which the header is made.
//! Doc comments go into the header as they are, so they are written for C.

mod argument;
mod stored;

pub(crate) use argument::{Answer, Argument, Flag, List, Maybe, Out, OutList};
pub(crate) use stored::{Copied, InOut, Slot, Stored, tag_of};

/// Calls `$then!` once for each copy, with the start and end of its C name in front.
macro_rules! each_copy {
    ([] $then:ident $arguments:tt) => {
        $then!("springtail_", "", $arguments);
    };
    ([N $($quantity:ident)?] $then:ident $arguments:tt) => {
        {
            type N = springtail::I16F16;
            each_copy!(@ "springtail_fixed_" [$($quantity)?] $then $arguments);
        }
        {
            type N = f32;
            each_copy!(@ "springtail_float_" [$($quantity)?] $then $arguments);
        }
    };
    (@ $prefix:literal [] $then:ident $arguments:tt) => {
        $then!($prefix, "", $arguments);
    };
    (@ $prefix:literal [Q] $then:ident $arguments:tt) => {
        {
            type Q = N;
            $then!($prefix, "", $arguments);
        }
        {
            type Q = springtail::Vec2<N>;
            $then!($prefix, "_2d", $arguments);
        }
    };
    (@ $prefix:literal [A] $then:ident $arguments:tt) => {
        {
            type A = N;
            $then!($prefix, "", $arguments);
        }
        {
            type A = springtail::Vec2<N>;
            $then!($prefix, "_2d", $arguments);
        }
        {
            type A = [N; 4];
            $then!($prefix, "_4d", $arguments);
        }
    };
}

/// Declares functions. What one returns decides its form in C:
///
/// - `Checked`: each [`Argument`] is checked first, and C gets a status.
/// - `Explained`: the same, with a last parameter that receives the failure in words.
/// - anything else: it cannot fail, and its values pass as they are.
macro_rules! functions {
    ($(
        $(#[doc = $doc:literal])+
        fn $name:ident $(<$($generic:ident),+>)? ($($parameter:ident: $type:ty),* $(,)?)
            -> $result:ident $body:block
    )+) => {
        $(const _: () = {
            each_copy!([$($($generic)+)?] export_function
                ($result $name ($($parameter: $type),*) $body));
        };)+

        #[cfg(test)]
        pub(crate) fn describe_functions(header: &mut $crate::header::Header) {$(
            header.comment(&[$($doc),+]);
            each_copy!([$($($generic)+)?] describe_function
                (header $result $name ($($parameter: $type),*)));
        )+}
    };
}

macro_rules! export_function {
    ($prefix:literal, $suffix:literal,
        (Checked $name:ident ($($parameter:ident: $type:ty),*) $body:block)) => {
        #[inline(always)]
        #[allow(clippy::too_many_arguments, reason = "in C a callback takes two")]
        fn checked($($parameter: $type),*) -> Checked $body

        #[unsafe(export_name = concat!($prefix, stringify!($name), $suffix))]
        unsafe extern "C" fn export(
            $($parameter: <$type as $crate::export::Argument>::Raw),*
        ) -> $crate::status::Status {
            let call = || checked($(accept!($parameter)),*);
            $crate::status::Status::of(call())
        }
    };
    ($prefix:literal, $suffix:literal,
        (Explained $name:ident ($($parameter:ident: $type:ty),*) $body:block)) => {
        #[inline(always)]
        fn checked($($parameter: $type),*) -> Explained $body

        #[unsafe(export_name = concat!($prefix, stringify!($name), $suffix))]
        unsafe extern "C" fn export(
            $($parameter: <$type as $crate::export::Argument>::Raw,)*
            error: *mut $crate::status::Explanation,
        ) -> $crate::status::Status {
            let call = || checked($(accept!($parameter)),*);
            // SAFETY: the header asks for null or a place to write to.
            unsafe { $crate::status::explain(call(), error) }
        }
    };
    ($prefix:literal, $suffix:literal,
        ($result:ident $name:ident ($($parameter:ident: $type:ty),*) $body:block)) => {
        #[unsafe(export_name = concat!($prefix, stringify!($name), $suffix))]
        extern "C" fn export($($parameter: $type),*) -> $result $body
    };
}

/// Checks one argument, or returns a failure that bears its name.
macro_rules! accept {
    ($parameter:ident) => {
        // SAFETY: the header's rules for pointers are what `accept` requires.
        unsafe { $crate::export::Argument::accept($parameter) }
            .map_err(|status| status.about(stringify!($parameter)))?
    };
}

/// Declares types whose contents C cannot see, each with the bytes set aside for it.
///
/// The bytes leave room to grow, and suit every CPU. A state that is `hashed` gets
/// a `_hash` function and a `_visit` function.
macro_rules! opaque {
    ($(
        $(#[doc = $doc:literal])+
        #[bytes($bytes:expr $(, $hashed:ident)?)]
        type $name:ident $(<$($generic:ident),+>)? = $type:ty;
    )+) => {
        $(const _: () = {
            each_copy!([$($($generic)+)?] export_opaque ($name, $type, $bytes $(, $hashed)?));
        };)+

        #[cfg(test)]
        pub(crate) fn describe_opaque(header: &mut $crate::header::Header) {$(
            header.comment(&[$($doc),+]);
            each_copy!([$($($generic)+)?] describe_opaque (header, $type, $bytes));
            each_copy!([$($($generic)+)?] describe_hash (header, $name, $type $(, $hashed)?));
        )+}
    };
}

macro_rules! export_opaque {
    ($prefix:literal, $suffix:literal, ($name:ident, $type:ty, $bytes:expr)) => {
        export_stored!($prefix, $suffix, ($name, $type));
        assert!(
            size_of::<$crate::export::Slot<$type>>() <= $bytes && $bytes % 8 == 0,
            concat!(
                $prefix,
                stringify!($name),
                $suffix,
                " has outgrown its bytes"
            ),
        );
    };
    ($prefix:literal, $suffix:literal, ($name:ident, $type:ty, $bytes:expr, hashed)) => {
        export_opaque!($prefix, $suffix, ($name, $type, $bytes));
        use $crate::status::Checked;
        const _: () = {
            #[unsafe(export_name = concat!($prefix, stringify!($name), "_hash", $suffix))]
            unsafe extern "C" fn export(
                state: *const $crate::export::Slot<$type>,
                hash: *mut u32,
            ) -> $crate::status::Status {
                let call =
                    || -> Checked { $crate::hash::of::<$type>(accept!(state), accept!(hash)) };
                $crate::status::Status::of(call())
            }
        };
        const _: () = {
            use $crate::{export::Slot, visitor::Name, visitor::Visitor};

            #[unsafe(export_name = concat!($prefix, stringify!($name), "_visit", $suffix))]
            unsafe extern "C" fn export(
                visitor: *mut Slot<Visitor<'_>>,
                name: *const $crate::status::Letter,
                state: *const Slot<$type>,
            ) -> $crate::status::Status {
                let call = || -> Checked {
                    let (visitor, name): (&mut Visitor<'_>, Name) =
                        (accept!(visitor), accept!(name));
                    // SAFETY: the header's rules for pointers are what it requires.
                    unsafe { visitor.stored(name, state) }
                };
                $crate::status::Status::of(call())
            }
        };
    };
}

macro_rules! export_stored {
    ($prefix:literal, $suffix:literal, ($name:ident, $type:ty)) => {
        impl $crate::export::Stored for $type {
            const NAME: &'static str = concat!($prefix, stringify!($name), $suffix);
            const TAG: u32 = $crate::export::tag_of(Self::NAME);
        }
    };
}

/// Declares structures whose fields C can see.
///
/// - `plain`: a value, such as a vector or a report.
/// - `parameters`: C fills it by its `_init` function and then changes fields. A tag
///   in front shows that it did, so a field added later always has its default.
macro_rules! structures {
    ($(
        $(#[doc = $doc:literal])+
        #[in_c($kind:ident, $name:ident)]
        struct $type:ident $(<$generic:ident>)? {
            $($(#[doc = $field_doc:literal])* $field:ident: $field_type:ty,)+
        }
    )+) => {
        $(
            $(#[doc = $doc])+
            #[derive(Clone, Copy)]
            #[repr(C)]
            pub(crate) struct $type $(<$generic>)? {
                $($(#[doc = $field_doc])* pub(crate) $field: $field_type,)+
            }

            const _: () = {
                each_copy!([$($generic)?] export_structure
                    ($kind $name, $type $(<$generic>)?, $($field_type),+));
            };
        )+

        #[cfg(test)]
        pub(crate) fn describe_structures(header: &mut $crate::header::Header) {$(
            header.comment(&[$($doc),+]);
            each_copy!([$($generic)?] describe_structure
                (header $kind $name $([$($field_doc)*] $field: $field_type),+));
        )+}
    };
}

macro_rules! export_structure {
    ($prefix:literal, $suffix:literal, (plain $name:ident, $type:ty, $($field:ty),+)) => {
        impl $crate::export::Answer for $type {
            type Raw = Self;

            fn into_raw(self) -> Self {
                self
            }
        }

        #[cfg(test)]
        spelled!($type => concat!($prefix, stringify!($name)));
    };
    ($prefix:literal, $suffix:literal,
        (parameters $name:ident, $type:ty, $first:ty $(, $field:ty)*)) => {
        export_stored!($prefix, $suffix, ($name, $type));
        // C has the tag and the fields in one structure, and Rust in two.
        assert!(align_of::<$first>() == align_of::<$type>());
    };
}

/// Converts between a `parameters` structure and the Rust one with the same fields.
macro_rules! mirrored {
    ($raw:ty, $type:ty, $base:expr, [$($field:ident),+ $(,)?]) => {
        impl From<$type> for $raw {
            fn from(value: $type) -> Self {
                Self { $($field: value.$field.into(),)+ reserved: Default::default() }
            }
        }

        impl From<$raw> for $type {
            fn from(raw: $raw) -> Self {
                let mut value = $base;
                $(value.$field = raw.$field.into();)+
                value
            }
        }
    };
}

/// Declares numbered constants, which C knows by the same names after a prefix.
macro_rules! constants {
    ($(
        $(#[doc = $doc:literal])+
        #[prefix($prefix:literal)]
        impl $type:ident {
            $(#[doc = $meaning:literal] const $name:ident: Self = Self($value:literal);)+
        }
    )+) => {
        $(impl $type {
            $(#[doc = $meaning] pub(crate) const $name: Self = Self($value);)+
        })+

        #[cfg(test)]
        pub(crate) fn describe_constants(header: &mut $crate::header::Header) {$(
            header.comment(&[$($doc),+]);
            $(header.constant(concat!($prefix, stringify!($name)), $value, $meaning);)+
        )+}
    };
}

#[cfg(test)]
#[macro_use]
mod describe;
