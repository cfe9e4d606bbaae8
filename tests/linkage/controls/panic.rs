// Must not link: the index may be out of bounds.
static CALLS: &[fn()] = &[|| {
    black_box(springtail::collision::Tile::ALL[any::<usize>()]);
}];
