//! What C calls each type that crosses.

use core::ffi::c_void;

use crate::export::{Flag, List, Slot, Stored};
use crate::{
    actor, controller, drag, hit, input, jump, level, material, query, status, stepper, tuning,
    world,
};

/// A type with a name in C. An array's length follows its name, as in `char[8]`.
pub(crate) trait Spelled {
    fn spelling() -> String;
}

spelled!(
    u8 => "uint8_t",
    i32 => "int32_t",
    u32 => "uint32_t",
    u64 => "uint64_t",
    i64 => "int64_t",
    usize => "size_t",
    f32 => "float",
    c_void => "void",
    Flag => "bool",
    springtail::I16F16 => "springtail_fixed",
    actor::RawRole => "springtail_role",
    controller::RawRefusal => "springtail_refusal",
    drag::RawMethod => "springtail_drag_method",
    hit::HitCallback<springtail::I16F16> => "springtail_fixed_hit_callback",
    hit::HitCallback<f32> => "springtail_float_hit_callback",
    hit::RawObstacle => "springtail_obstacle",
    input::TouchCallback => "springtail_touch_callback",
    jump::RawAxis => "springtail_y_axis",
    level::RawShuttle => "springtail_shuttle",
    level::TileCallback => "springtail_tile_callback",
    material::RawMaterial => "springtail_material",
    material::RawProperty => "springtail_property",
    material::RawValue => "springtail_material_value",
    query::ObstacleCallback => "springtail_obstacle_callback",
    crate::recorder::SinkCallback => "springtail_sink_callback",
    crate::visitor::StateCallback => "springtail_state_callback",
    status::Letter => "char",
    status::Status => "springtail_status",
    status::Text => "const char *",
    stepper::RawStepper => "springtail_stepper",
    tuning::Preset => "springtail_preset",
    tuning::RawField => "springtail_field",
    world::ContactCallback<springtail::I16F16> => "springtail_fixed_contact_callback",
    world::ContactCallback<f32> => "springtail_float_contact_callback",
);

impl<T: Stored> Spelled for Slot<T> {
    fn spelling() -> String {
        T::NAME.to_owned()
    }
}

impl<T: Spelled> Spelled for *const T {
    fn spelling() -> String {
        format!("const {} *", T::spelling())
    }
}

impl<T: Spelled> Spelled for List<T> {
    fn spelling() -> String {
        <*const T>::spelling()
    }
}

impl<T: Spelled> Spelled for *mut T {
    fn spelling() -> String {
        format!("{} *", T::spelling())
    }
}

impl<T: Spelled, const LEN: usize> Spelled for [T; LEN] {
    fn spelling() -> String {
        format!("{}[{LEN}]", T::spelling())
    }
}
