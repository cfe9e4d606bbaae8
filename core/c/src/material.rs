//! What tiles are made of.

use core::mem::MaybeUninit;

use springtail::Decimal;
use springtail::collision::{Material, Property};
use springtail::level::Level;

use crate::export::{Argument, List, Out, Slot};
use crate::status::{Checked, Explained, Failure, Status};

const BYTES: usize = 64;

#[repr(transparent)]
pub(crate) struct RawProperty(u32);

impl Argument for Property {
    type Raw = RawProperty;

    unsafe fn accept(RawProperty(id): RawProperty) -> Result<Self, Status> {
        property(id.into()).ok_or(Status::OUT_OF_RANGE)
    }
}

fn property(id: i64) -> Option<Property> {
    Property::ALL.get(usize::try_from(id).ok()?).copied()
}

/// `springtail_material_value`: the row of numbers that `springtail level --emit c` writes.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct RawValue([i64; 3]);

impl RawValue {
    /// Gives the value to its material, of which there are `count`, if that is the `number`th.
    fn apply(self, material: Material, number: usize, count: usize) -> Result<Material, Failure> {
        let Self([owner, id, millionths]) = self;
        let property = property(id).ok_or(Status::OUT_OF_RANGE.about("property"))?;
        if !(1..=count as i64).contains(&owner) {
            Err(Status::OUT_OF_RANGE.about("material"))
        } else if owner == number as i64 {
            changed(material, property, Decimal::from_millionths(millionths))
        } else {
            Ok(material)
        }
    }
}

fn changed(material: Material, property: Property, value: Decimal) -> Result<Material, Failure> {
    let material = material.with(property, value);
    material.check()?;
    Ok(material)
}

/// All the bytes of a `springtail_material`, as it lies in an array or in another structure.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct RawMaterial(MaybeUninit<[u64; BYTES / 8]>);

impl RawMaterial {
    pub(crate) const BLANK: Self = Self(MaybeUninit::zeroed());

    #[inline(always)]
    pub(crate) fn set(&mut self, material: &Material) {
        // SAFETY: `opaque!` checks that it fits.
        unsafe { Slot::fill(self.0.as_mut_ptr().cast(), material) }
    }
}

/// An array of materials in the caller's memory.
#[derive(Clone, Copy)]
pub(crate) struct Materials {
    first: *const RawMaterial,
    count: u8,
}

impl Materials {
    pub(crate) const NONE: Self = Self {
        first: core::ptr::null(),
        count: 0,
    };

    /// # Safety
    ///
    /// The array must hold `count`, and outlast the result.
    pub(crate) unsafe fn new(list: List<RawMaterial>, count: usize) -> Result<Self, Failure> {
        let blame = |status: Status| status.about("materials");
        let count = counted(count)?;
        // SAFETY: as above.
        let all = unsafe { list.slice(count.into()) }.map_err(blame)?;
        for material in all {
            // SAFETY: it is all the bytes of one.
            unsafe { <&Material>::accept(material.0.as_ptr().cast()) }.map_err(blame)?;
        }
        let first = list.as_ptr();
        Ok(Self { first, count })
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> u8 {
        self.count
    }

    /// The one with this number, counted from 1.
    #[inline]
    pub(crate) fn get(&self, number: u8) -> Option<&Material> {
        let index = number.checked_sub(1).filter(|&index| index < self.count)?;
        // SAFETY: `new` was promised the array.
        unsafe { Argument::accept(self.first.add(index.into()).cast::<Slot<Material>>()) }.ok()
    }
}

fn counted(count: usize) -> Result<u8, Failure> {
    if count > Level::MAX_MATERIALS {
        return Err(Status::FULL.about("materials"));
    }
    Ok(count as u8)
}

/// An array of materials to fill.
pub(crate) struct Blanks(*mut RawMaterial);

impl Argument for Blanks {
    type Raw = *mut RawMaterial;

    unsafe fn accept(raw: Self::Raw) -> Result<Self, Status> {
        let blanks = (!raw.is_null()).then_some(Self(raw));
        blanks.ok_or(Status::NULL_POINTER)
    }
}

opaque!(
    /// How a tile acts on what stands on it or is inside it: ice, a conveyor, a spring, water,
    /// wind. It has a value for each SPRINGTAIL_PROPERTY_, the same for both number types.
    #[bytes(BYTES)]
    type material = Material;
);

functions!(
    /// One that changes nothing.
    fn material_init(material: Out<Material>) -> Checked {
        material.put(Material::DEFAULT);
        Ok(())
    }

    /// Changes one property, to the nearest thousandth, if the value is in that property's range.
    fn material_set(material: &mut Material, property: Property, value: Decimal) -> Explained {
        *material = changed(*material, property, value)?;
        Ok(())
    }

    /// Reads one property.
    fn material_get(material: &Material, property: Property, value: Out<Decimal>) -> Checked {
        value.put(material.get(property));
        Ok(())
    }

    /// Fills an array of up to SPRINGTAIL_MAX_MATERIALS from a table of values. A property that
    /// the table leaves out has its default.
    fn materials_init(
        materials: Blanks,
        count: usize,
        values: List<RawValue>,
        value_count: usize,
    ) -> Explained {
        counted(count)?;
        // SAFETY: the header asks for this many.
        let values = unsafe { values.slice(value_count) }.map_err(|why| why.about("values"))?;
        let material = |number| {
            let apply = |material, value: &RawValue| value.apply(material, number, count);
            values.iter().try_fold(Material::DEFAULT, apply)
        };
        // All are tried first, so that a failure changes nothing. 0 checks the table's numbers.
        (0..=count).try_for_each(|number| material(number).map(drop))?;
        for index in 0..count {
            // SAFETY: the header asks for room for this many.
            unsafe { (*materials.0.add(index)).set(&material(index + 1)?) };
        }
        Ok(())
    }
);

#[cfg(test)]
pub(crate) fn describe_properties(header: &mut crate::header::Header) {
    header.comment(&[" The values of springtail_property: what a material says."]);
    for &property in Property::ALL {
        let (range, default) = (property.range(), Material::DEFAULT.get(property));
        header.note(&format!(
            "{} From {} to {}; {default} by default.",
            property.doc(),
            range.start(),
            range.end(),
        ));
        header.constant(&format!("PROPERTY_{}", property.key()), property as u8, "");
    }
    header.comment(&[" The most materials in a level."]);
    header.constant("MAX_MATERIALS", Level::MAX_MATERIALS, "");
    header.comment(&[
        " One row of a table of materials: a material's number, counted from 1; a",
        " SPRINGTAIL_PROPERTY_; and its value in millionths.",
    ]);
    header.line("typedef int64_t springtail_material_value[3];");
}
