//! The suite that checks a CPU, a compiler and a link against the pinned hashes.

use springtail::conformance::cases;

use crate::export::Out;
use crate::status::{Checked, Letter, Status, spell};

structures!(
    /// One algorithm's result in one number type. It passes if the hashes are equal.
    #[in_c(plain, conformance_case)]
    struct Verdict {
        hash: u32,
        expected: u32,
        /// Such as "spring in i16f16".
        name: [Letter; 56],
    }
);

functions!(
    /// How many cases there are. The suite links every algorithm, and float routines.
    fn conformance_count() -> usize {
        cases().count()
    }

    /// Runs one case, numbered from 0.
    fn conformance_run(index: usize, result: Out<Verdict>) -> Checked {
        let case = cases().nth(index).ok_or(Status::NO_SUCH_INDEX)?;
        let words = [case.name(), " in ", case.number().name()];
        result.put(Verdict {
            hash: case.run(),
            expected: case.expected(),
            name: spell(&words.map(str::as_bytes)),
        });
        Ok(())
    }
);
