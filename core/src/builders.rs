//! The `const` builder methods of a parameter set.

/// Writes a method for each `method => field: Type`.
macro_rules! builders {
    ($($method:ident => $field:ident: $type:ty,)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        pub const fn $method(mut self, $field: $type) -> Self {
            self.$field = $field;
            self
        }
    )+};
}

pub(crate) use builders;
