//! One actor: an enemy, a crate or a shot.

use springtail::Vec2;
use springtail::actors::{Actor, Settings};
use springtail::collision::{Body, Hit, Outcome, Rect, Side};

use crate::collision::{Platforms, RawOutcome};
use crate::export::{Answer, Flag, Maybe, Out};
use crate::level::{Map, Source};
use crate::status::{Checked, Explained, Failure, Status};
use crate::values::{RawDecimal, RawRect, RawVec2};

#[derive(Clone, Copy, PartialEq)]
#[repr(transparent)]
pub(crate) struct RawRole(u32);

constants!(
    /// The values of springtail_role: how an actor moves.
    #[prefix("ROLE_")]
    impl RawRole {
        /// As a box does, following slopes.
        const WALKER: Self = Self(0);
        /// As a walker. In a set it blocks and carries the rest.
        const SOLID: Self = Self(1);
        /// Straight, to the first thing that it hits.
        const SHOT: Self = Self(2);
        /// Only by the game: a trigger, or a controller's place.
        const SENSOR: Self = Self(3);
    }
);

impl crate::export::Argument for RawRole {
    type Raw = Self;

    unsafe fn accept(raw: Self) -> Result<Self, Status> {
        Ok(raw)
    }
}

impl RawRole {
    fn defaults(self) -> Result<&'static Settings, Failure> {
        match self {
            Self::WALKER => Ok(&Settings::WALKER),
            Self::SOLID => Ok(&Settings::SOLID),
            Self::SHOT => Ok(&Settings::SHOT),
            Self::SENSOR => Ok(&Settings::SENSOR),
            _ => Err(Status::OUT_OF_RANGE.about("role")),
        }
    }
}

structures!(
    /// A kind of actor, in pixels and seconds. No value may be negative.
    #[in_c(parameters, actor_settings)]
    struct RawSettings {
        /// Downward; 900 by default, and 0 for a shot.
        gravity: RawDecimal,
        /// The top fall speed; 300 by default, and 10,000 for a shot.
        max_fall: RawDecimal,
        /// How quickly it slows on the ground; 0 by default, and 1,800 for a solid.
        friction: RawDecimal,
        /// The share of its speed into a surface that comes back; 0 by default.
        bounce: RawDecimal,
        /// The fastest that a solid can be pushed; 60 by default.
        push_speed: RawDecimal,
        role: RawRole,
        /// Ticks a second; 60 by default.
        tick_rate: u32,
        /// The layers that it is on, in the low 16 bits; 1 by default.
        layers: u32,
        /// The layers that it meets and pushes; all by default.
        mask: u32,
        reserved: [i64; 8],
    }

    /// What an actor is and does.
    #[in_c(plain, actor_info)]
    struct Info<N> {
        bounds: RawRect<N>,
        /// In pixels a second. On the ground it is relative to the floor.
        velocity: RawVec2<N>,
        /// What came of its last step.
        outcome: RawOutcome,
        role: RawRole,
        layers: u32,
        /// It has stopped, so that a step costs almost nothing.
        resting: Flag,
        reserved: [u8; 15],
    }
);

fn narrow(value: u32, name: &'static str) -> Result<u16, Failure> {
    u16::try_from(value).map_err(|_| Status::OUT_OF_RANGE.about(name))
}

impl RawSettings {
    fn checked(&self) -> Result<Settings, Failure> {
        Ok((self.role.defaults()?)
            .with_tick_rate(narrow(self.tick_rate, "tick_rate")?)
            .with_gravity(self.gravity.into())
            .with_max_fall(self.max_fall.into())
            .with_friction(self.friction.into())
            .with_bounce(self.bounce.into())
            .with_push_speed(self.push_speed.into())
            .with_layers(narrow(self.layers, "layers")?)
            .with_mask(narrow(self.mask, "mask")?))
    }
}

opaque!(
    /// A box with a velocity, which falls, walks slopes, rides platforms and feels materials.
    #[bytes(96, hashed)]
    type actor<N> = Actor<N>;
);

functions!(
    /// Fills it with the defaults for a role.
    fn actor_settings_init(settings: Out<RawSettings>, role: RawRole) -> Checked {
        let defaults = role.defaults()?;
        settings.put(RawSettings {
            role,
            tick_rate: defaults.tick_rate.into(),
            gravity: defaults.gravity.into(),
            max_fall: defaults.max_fall.into(),
            friction: defaults.friction.into(),
            bounce: defaults.bounce.into(),
            push_speed: defaults.push_speed.into(),
            layers: defaults.layers.into(),
            mask: defaults.mask.into(),
            reserved: [0; 8],
        });
        Ok(())
    }

    /// A still actor that fills `bounds`.
    fn actor_init<N>(actor: Out<Actor<N>>, settings: &RawSettings, bounds: Rect<N>) -> Explained {
        actor.put(Actor::new(&settings.checked()?, bounds)?);
        Ok(())
    }

    /// Reads it, and copies its box. Either result may be null.
    fn actor_get<N>(actor: &Actor<N>, info: Maybe<Info<N>>, body: Maybe<Body<N>>) -> Checked {
        info.put(|| Info {
            bounds: actor.bounds().into_raw(),
            velocity: actor.velocity().into_raw(),
            outcome: actor.outcome().into_raw(),
            role: RawRole(actor.role() as u32),
            layers: actor.layers().into(),
            resting: actor.is_resting().into(),
            reserved: [0; 15],
        });
        body.put(|| actor.body());
        Ok(())
    }

    /// Puts it somewhere else, through anything. It keeps its velocity.
    fn actor_set_box<N>(actor: &mut Actor<N>, body: &Body<N>) -> Checked {
        actor.set_body(*body);
        Ok(())
    }

    /// Replaces its velocity, in pixels a second.
    fn actor_set_velocity<N>(actor: &mut Actor<N>, velocity: Vec2<N>) -> Checked {
        actor.set_velocity(velocity);
        Ok(())
    }

    /// Changes the layers that it is on, and those that it meets.
    fn actor_set_layers<N>(actor: &mut Actor<N>, layers: u32, mask: u32) -> Checked {
        actor.set_layers(narrow(layers, "layers")?, narrow(mask, "mask")?);
        Ok(())
    }

    /// Ends its rest. Call it after changing the tiles that it is inside, or their materials.
    fn actor_wake<N>(actor: &mut Actor<N>) -> Checked {
        actor.wake();
        Ok(())
    }

    /// Advances it by one tick. Here and below, `level`, `platforms` and `outcome` may be null.
    fn actor_step<N>(
        actor: &mut Actor<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        outcome: Maybe<Outcome>,
    ) -> Checked {
        let result = Map::change(level, actor, |actor, map| {
            Ok(actor.step(map, Platforms::or_none(platforms)))
        })?;
        outcome.put(|| result);
        Ok(())
    }

    /// Whether it stands with its toes past a drop on its left (-1) or right (1).
    fn actor_is_at_ledge<N>(
        actor: &Actor<N>,
        side: Side,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        is_at_ledge: Out<bool>,
    ) -> Checked {
        let map = Map::new(level);
        let answer = actor.is_at_ledge(side, &map, Platforms::or_none(platforms));
        map.check().map(|()| is_at_ledge.put(answer))
    }

    /// What stopped its last step, if it still touches that.
    fn actor_hit<N>(
        actor: &Actor<N>,
        level: Option<&Source>,
        platforms: Option<&Platforms<N>>,
        hit: Out<Option<Hit<N>>>,
    ) -> Checked {
        let map = Map::new(level);
        let found = actor.hit(&map, Platforms::or_none(platforms));
        map.check().map(|()| hit.put(found))
    }
);
