//! The frame of a program that is only linked, to learn how much flash it takes.

/// Makes `$body` the whole program. Its parameters are opaque to the optimiser.
#[macro_export]
macro_rules! sized_program {
    (|$($parameter:ident: $type:ty),*| $body:expr) => {
        #[unsafe(no_mangle)]
        fn _start($($parameter: $type),*) {
            $body;
        }

        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
            loop {}
        }
    };
}
