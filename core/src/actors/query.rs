//! Lets a query see a set's actors.

use super::Actors;
use crate::Number;
use crate::collision::query::Boxes;
use crate::collision::{Body, Obstacle, Query, TileMap};

impl<'a, N: Number, M: TileMap + ?Sized> Query<'a, N, M> {
    /// Makes it see every actor of a set as a solid box, an [`Obstacle::Actor`].
    ///
    /// A [filter](Self::with_filter) can leave out the one who is looking, or whole layers.
    #[must_use]
    pub fn with_actors<const CAPACITY: usize, const PLATFORMS: usize>(
        self,
        actors: &'a Actors<N, CAPACITY, PLATFORMS>,
    ) -> Self {
        self.with_boxes(actors)
    }
}

impl<N: Number, const CAPACITY: usize, const PLATFORMS: usize> Boxes<N>
    for Actors<N, CAPACITY, PLATFORMS>
{
    fn places(&self) -> usize {
        self.slots.len()
    }

    fn at(&self, place: usize) -> Option<(Obstacle, Body<N>)> {
        let slot = self.slots.get(place)?;
        Some((
            Obstacle::Actor(slot.handle(place)),
            slot.actor.as_ref()?.body,
        ))
    }
}
