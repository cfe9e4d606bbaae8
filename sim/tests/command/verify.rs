//! `verify` on the host.

use crate::support::*;

#[test]
fn it_prints_each_length_and_ending() {
    let folder = Folder::new();
    let csv = folder
        .expect(0, "run level.txt --inputs script.txt --csv")
        .out;
    let length = format!("a: {} ticks, ended by goal", csv.lines().count() - 2);
    folder.record("a", "");
    folder.write("script.txt", "7 left");
    folder.record("b", "--number f32");
    let printed = folder.expect(0, "verify a b");
    assert_says(&printed.out, &[&length, "b: 7 ticks, no event", "rollback"]);
}

#[test]
fn one_bit_fails_at_its_tick_and_names_its_field() {
    let folder = Folder::new();
    for tick in [1, 30, 31, 100] {
        folder.write("r", Forgery::faulty_at(tick).bytes());
        let printed = folder.expect(1, "verify r");
        assert_says(
            &printed.out,
            &[&format!("r: desync at tick {tick} "), "x 12.000015 12"],
        );
    }
}

#[test]
fn a_gap_is_a_gap() {
    let folder = Folder::new();
    let forgery = Forgery {
        has_gap: true,
        ..Forgery::HONEST
    };
    folder.write("r", forgery.bytes());
    let printed = folder.expect(0, "verify r");
    assert_says(&printed.out, &["80 ticks", "1 gap"]);
    assert!(!printed.out.contains("desync"));
}

#[test]
fn damage_is_refused_even_after_a_desync() {
    let folder = Folder::new();
    let whole = Forgery::faulty_at(1).bytes();
    let mut flipped = whole.clone();
    flipped[whole.len() - 20] ^= 4;
    for (bytes, says) in [
        (&whole[..whole.len() - 7], "no end record"),
        (&flipped, "damaged"),
        (LEVEL.as_bytes(), "not a Springtail replay"),
        (b"", "not a Springtail replay"),
    ] {
        folder.write("broken", bytes);
        for arguments in ["verify broken", "diff broken broken"] {
            let printed = folder.expect(2, arguments);
            assert_says(&printed.err, &["broken: ", says]);
            assert_eq!(printed.out, "");
        }
    }
}

#[test]
fn a_huge_file_is_refused_unread() {
    let folder = Folder::new();
    folder.write("huge", Forgery::HONEST.bytes());
    let file = std::fs::File::options()
        .write(true)
        .open(folder.path("huge"));
    file.unwrap().set_len(1 << 30).unwrap();
    assert_says(&folder.expect(2, "verify huge").err, &["128 MiB"]);
}

#[test]
fn one_bad_file_does_not_hide_the_others() {
    let folder = Folder::new();
    folder.write("good", Forgery::HONEST.bytes());
    folder.write("bad", Forgery::faulty_at(5).bytes());
    assert_says(
        &folder.expect(1, "verify bad good").out,
        &["good: 100 ticks"],
    );
    let printed = folder.expect(2, "verify absent bad good");
    assert_says(&printed.out, &["bad: desync", "good: 100 ticks"]);
    assert_says(&printed.err, &["absent: ", "1 of 3"]);
}

#[test]
fn older_rules_are_no_desync_and_can_be_recorded_again() {
    let folder = Folder::new();
    let under_old_rules = |forgery| Forgery {
        rules_revision: 0,
        has_gap: true,
        ..forgery
    };
    folder.write("unaffected", under_old_rules(Forgery::HONEST).bytes());
    folder.expect(0, "verify unaffected");

    folder.write("old", under_old_rules(Forgery::faulty_at(70)).bytes());
    let printed = folder.expect(1, "verify old");
    assert_says(
        &printed.out,
        &["rules revision 0", "tick 50", "verify old --record"],
    );
    assert!(!printed.out.contains("desync"));
    let printed = folder.expect(1, "verify old --on cortex-m0");
    assert_says(&printed.out, &["corrected rule", "not played"]);
    assert!(!printed.out.contains("desync"));

    folder.write("old", under_old_rules(Forgery::faulty_at(100)).bytes());
    folder.expect(0, "verify old --record new");
    let today = Forgery {
        has_gap: true,
        ..Forgery::HONEST
    };
    assert_eq!(folder.read("new"), today.bytes());
}

#[test]
fn later_rules_ask_for_an_update() {
    let folder = Folder::new();
    let forgery = Forgery {
        rules_revision: 999,
        ..Forgery::faulty_at(9)
    };
    folder.write("r", forgery.bytes());
    assert_says(
        &folder.expect(1, "verify r").out,
        &["revision 999", "Update"],
    );
}

#[test]
fn on_lists_everything_that_it_lacks() {
    let folder = Folder::new();
    folder.record("r", "");
    let mut command = folder.command("verify r --on riscv32");
    command.env("PATH", folder.path("empty"));
    command.env("SPRINGTAIL_SOURCE", folder.path("empty"));
    let needs = [
        "qemu-system-riscv32",
        "rustup target add riscv32imc-unknown-none-elf",
        "set SPRINGTAIL_SOURCE",
    ];
    assert_says(&expect(2, &mut command).err, &needs);
    let mut command = folder.command("verify r --on armeb");
    command.env("PATH", folder.path("empty"));
    let needs = ["apt install qemu-user-static", "component add rust-src"];
    assert_says(&expect(2, &mut command).err, &needs);
    let printed = folder.expect(2, "verify r --on z80");
    assert_says(&printed.err, &["cortex-m0, cortex-m4f, riscv32"]);
}
