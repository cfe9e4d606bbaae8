//! Has the linker show that core holds no panic, allocator or stray float routine.
