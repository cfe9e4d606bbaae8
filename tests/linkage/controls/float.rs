// Must link, and be caught holding a float routine.
static CALLS: &[fn()] = &[|| {
    black_box(springtail::Time::seconds(any()));
}];
