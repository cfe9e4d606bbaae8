// Must not link: there is no allocator.
extern crate alloc;

static CALLS: &[fn()] = &[|| {
    black_box(alloc::boxed::Box::new(any::<u32>()));
}];
