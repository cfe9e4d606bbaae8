//! Prints this CPU's conformance hashes, in the form of `src/conformance/pins.txt`.

use springtail::{NumberKind, conformance};

fn main() {
    let cases: Vec<_> = conformance::cases().collect();
    let row = |name: &str, cells: Vec<String>| println!("{name:20} {}", cells.join(" "));
    let headings = NumberKind::ALL.iter().map(|kind| format!("{kind:>8}"));
    row("# algorithm", headings.collect());
    for algorithm in cases.chunk_by(|a, b| a.name() == b.name()) {
        let hashes = algorithm.iter().map(|case| format!("{:08x}", case.run()));
        row(algorithm[0].name(), hashes.collect());
    }
}
