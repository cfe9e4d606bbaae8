//! A top-down character with mass.

use springtail::steering::{Character, Handling, Steering};
use springtail::{Particle, Time, Vec2};

use crate::export::{Answer, Flag, Out};
use crate::status::{Checked, Explained};
use crate::values::{RawDecimal, RawTime, RawVec2};

structures!(
    /// How a character speeds up, slows down and turns.
    #[in_c(parameters, handling)]
    struct RawHandling {
        /// In units a second squared; 800 by default.
        acceleration: RawDecimal,
        /// In units a second squared; 1400 by default.
        deceleration: RawDecimal,
        /// From 0, the default, to 1. More gives wider turns that lose less speed.
        directional_acceleration: RawDecimal,
        /// How many times a second the gap to the wanted direction halves; 1 by default.
        turn_strength: RawDecimal,
        /// The smoothing of velocity while speeding up or cruising; 0.1 s by default.
        acceleration_half_life: RawTime,
        /// The same while slowing down; 0.05 s by default.
        deceleration_half_life: RawTime,
        /// The share of the smoothing's lag that is made up while speeding up; 1 by default.
        acceleration_compensation: RawDecimal,
        /// The same while slowing down; 0 by default.
        deceleration_compensation: RawDecimal,
        /// The smoothing of the facing; 0.15 s by default.
        rotation_half_life: RawTime,
        /// Whether the facing follows a double spring, which starts gently; true by default.
        double_rotation_spring: Flag,
        reserved: [i64; 8],
    }

    /// A character's motion.
    #[in_c(plain, character_info)]
    struct Info<N> {
        position: RawVec2<N>,
        /// In units a second.
        velocity: RawVec2<N>,
        /// In units a second squared.
        acceleration: RawVec2<N>,
        /// The velocity before smoothing.
        immediate_velocity: RawVec2<N>,
        /// In radians from +x toward +y. It can jump by whole turns.
        facing: N,
        /// The angle that it is turning toward.
        facing_goal: N,
        reserved: [u32; 4],
    }
);

opaque!(
    /// A handling, prepared for one step. Any number of characters can share one.
    #[bytes(640)]
    type steering<N> = Steering<N>;

    /// The state that steering moves.
    #[bytes(160, hashed)]
    type character<N> = Character<N>;
);

functions!(
    /// Fills it with the defaults.
    fn handling_init(handling: Out<RawHandling>) -> Checked {
        handling.put(Handling::DEFAULT.into());
        Ok(())
    }

    /// Prepares steps of `dt`.
    fn steering_init<N>(steering: Out<Steering<N>>, handling: &RawHandling, dt: Time) -> Explained {
        let prepared = Steering::new(&(*handling).into(), dt);
        steering.put_copy(prepared.as_ref().map_err(|error| *error)?);
        Ok(())
    }

    /// Moves a character one step toward a velocity of `wanted` units a second, and turns it
    /// that way.
    fn steering_step<N>(
        steering: &Steering<N>,
        character: &mut Character<N>,
        wanted: Vec2<N>,
    ) -> Checked {
        steering.step(character, wanted, None);
        Ok(())
    }

    /// The same, but turns it toward `facing`, in radians.
    fn steering_step_facing<N>(
        steering: &Steering<N>,
        character: &mut Character<N>,
        wanted: Vec2<N>,
        facing: N,
    ) -> Checked {
        steering.step(character, wanted, Some(facing));
        Ok(())
    }

    /// At rest at `position`, facing along +x.
    fn character_init<N>(character: Out<Character<N>>, position: Vec2<N>) -> Checked {
        character.put(Character::at(position));
        Ok(())
    }

    /// Reads it.
    fn character_get<N>(character: &Character<N>, info: Out<Info<N>>) -> Checked {
        info.put(Info {
            position: character.position().into_raw(),
            velocity: character.velocity().into_raw(),
            acceleration: character.acceleration().into_raw(),
            immediate_velocity: character.immediate_velocity().into_raw(),
            facing: character.facing(),
            facing_goal: character.facing_goal(),
            reserved: [0; 4],
        });
        Ok(())
    }

    /// Puts it at `position` and brings everything to rest. It keeps its facing.
    fn character_place<N>(character: &mut Character<N>, position: Vec2<N>) -> Checked {
        character.place(position);
        Ok(())
    }

    /// Takes away all motion into a wall. `normal` points out of the wall, at any length.
    fn character_stop_against<N>(character: &mut Character<N>, normal: Vec2<N>) -> Checked {
        character.stop_against(normal);
        Ok(())
    }

    /// Moves it, keeping its motion.
    fn character_set_position<N>(character: &mut Character<N>, position: Vec2<N>) -> Checked {
        character.set_position(position);
        Ok(())
    }

    /// Sets the velocity, which soon springs back to the immediate one. Set both for a push.
    fn character_set_velocity<N>(character: &mut Character<N>, velocity: Vec2<N>) -> Checked {
        character.set_velocity(velocity);
        Ok(())
    }

    /// Sets the velocity before smoothing.
    fn character_set_immediate_velocity<N>(
        character: &mut Character<N>,
        velocity: Vec2<N>,
    ) -> Checked {
        character.set_immediate_velocity(velocity);
        Ok(())
    }

    /// Sets the acceleration.
    fn character_set_acceleration<N>(
        character: &mut Character<N>,
        acceleration: Vec2<N>,
    ) -> Checked {
        character.set_acceleration(acceleration);
        Ok(())
    }

    /// Turns it at once to an angle, to rest there.
    fn character_set_facing<N>(character: &mut Character<N>, radians: N) -> Checked {
        character.set_facing(radians);
        Ok(())
    }

    /// Sets the angle that it turns toward, until a step gives it another.
    fn character_set_facing_goal<N>(character: &mut Character<N>, radians: N) -> Checked {
        character.set_facing_goal(radians);
        Ok(())
    }

    /// The facing with its rate of turn, and the hidden angle that a double spring chases.
    fn character_get_facing_springs<N>(
        character: &Character<N>,
        visible: Out<Particle<N>>,
        hidden: Out<Particle<N>>,
    ) -> Checked {
        let [first, second] = character.facing_springs();
        visible.put(first);
        hidden.put(second);
        Ok(())
    }

    /// Sets those.
    fn character_set_facing_springs<N>(
        character: &mut Character<N>,
        visible: &Particle<N>,
        hidden: &Particle<N>,
    ) -> Checked {
        character.set_facing_springs([*visible, *hidden]);
        Ok(())
    }
);

mirrored!(
    RawHandling,
    Handling,
    Handling::DEFAULT,
    [
        acceleration,
        deceleration,
        directional_acceleration,
        turn_strength,
        acceleration_half_life,
        deceleration_half_life,
        acceleration_compensation,
        deceleration_compensation,
        rotation_half_life,
        double_rotation_spring
    ]
);
