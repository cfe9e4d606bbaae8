//! The kinds of spring, by name.

use crate::status::Failure;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Damper,
    Spring,
    Double,
    Angle,
    Lean,
    Timed,
    Cruise,
    Scale,
    Velocity,
    Blend,
}

impl Kind {
    pub const ALL: &[Self] = &[
        Self::Damper,
        Self::Spring,
        Self::Double,
        Self::Angle,
        Self::Lean,
        Self::Timed,
        Self::Cruise,
        Self::Scale,
        Self::Velocity,
        Self::Blend,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Damper => "damper",
            Self::Spring => "spring",
            Self::Double => "double",
            Self::Angle => "angle",
            Self::Lean => "lean",
            Self::Timed => "timed",
            Self::Cruise => "cruise",
            Self::Scale => "scale",
            Self::Velocity => "velocity",
            Self::Blend => "blend",
        }
    }

    pub fn noun(self) -> String {
        match self {
            Self::Damper | Self::Spring => self.name().to_owned(),
            Self::Blend => "dead blend".to_owned(),
            _ => format!("{} spring", self.name()),
        }
    }

    /// Whether a duration sets its pace, and not a half-life.
    pub fn has_deadline(self) -> bool {
        matches!(self, Self::Timed | Self::Blend)
    }

    pub fn can_start_moving(self) -> bool {
        matches!(self, Self::Spring | Self::Angle) || self.has_deadline()
    }

    pub fn needs(self, option: &str) -> Failure {
        Failure::new(format!("the {} needs {option}", self.noun()))
    }

    pub fn has_no_use_for(self, option: &str) -> Failure {
        Failure::new(format!(
            "the {} has no use for {option}; leave it out, or choose another --kind",
            self.noun()
        ))
    }
}
