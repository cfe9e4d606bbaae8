//! How an [`Error`] reads. It is apart from the type because it reads the table of tuning fields.

use core::fmt;
use core::ops::RangeInclusive;

use crate::collision::Property;
use crate::controller::Field;
use crate::{Decimal, Error, Problem};

/// The parameter and its problem. A tuning key or a property that is outside its range is followed by that range.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.parameter(), self.problem())?;
        let is_about_range = matches!(
            self.problem(),
            Problem::NotFinite | Problem::Negative | Problem::OutOfRange
        );
        let Some((range, whole, symbol)) = range_of(self.parameter()).filter(|_| is_about_range)
        else {
            return Ok(());
        };
        let (whole, (least, most)) = (if whole { "whole " } else { "" }, range.into_inner());
        write!(f, ": it takes a {whole}number from {least} to {most}")?;
        match symbol {
            "" => Ok(()),
            symbol => write!(f, " {symbol}"),
        }
    }
}

/// The range of a tuning key or a material's property, whether it is of whole numbers, and its unit.
fn range_of(key: &str) -> Option<(RangeInclusive<Decimal>, bool, &'static str)> {
    if let Some(field) = Field::from_key(key) {
        return Some((
            field.range(),
            field.unit().is_whole(),
            field.unit().symbol(),
        ));
    }
    let key = key.strip_prefix("material.")?;
    let property = *Property::ALL
        .iter()
        .find(|property| property.key() == key)?;
    Some((property.range(), property == Property::Id, ""))
}

impl core::error::Error for Error {}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::{format, string::ToString};

    use crate::Decimal;
    use crate::controller::{Field, Tuning};

    fn message(field: Field, value: f64) -> std::string::String {
        let tuning = Tuning::DEFAULT.with(field, Decimal::new(value));
        tuning.prepare::<f32>().unwrap_err().to_string()
    }

    #[test]
    fn every_key_is_refused_with_its_range() {
        assert_eq!(
            message(Field::RunDeceleration, 0.0),
            "run.deceleration is outside its range: it takes a number from 0.1 to 1000000 px/s^2"
        );
        for &field in Field::ALL {
            let (least, most) = field.range().into_inner();
            for value in [least.as_f64() - 1.0, most.as_f64() + 1.0, f64::NAN] {
                let message = message(field, value);
                assert!(
                    message.contains(&format!("from {least} to {most}")),
                    "{message}"
                );
            }
        }
    }
}
