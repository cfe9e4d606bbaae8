//! What every command owes its user: help, whole files, and calm at a closed pipe.

use std::io;

use crate::support::*;

#[test]
fn every_command_has_help_that_explains_each_option() {
    let folder = Folder::new();
    let overview = folder.expect(0, "--help").out;
    assert_says(&overview, &["Exit status"]);
    let commands = "demo play run verify diff capture jump spring level reach chart";
    for command in commands.split(' ') {
        assert!(overview.contains(&format!("\n  {command} ")), "{command}");
        let help = folder.expect(0, &format!("{command} --help")).out;
        let lines: Vec<_> = help.lines().collect();
        for pair in lines.windows(2) {
            let is_outdented = pair[0].starts_with("  ") && !pair[0].starts_with("       ");
            let is_argument = is_outdented && pair[0].trim().starts_with(['-', '<']);
            let is_explained =
                pair[0].trim().contains("  ") || pair[1].trim().starts_with(char::is_alphanumeric);
            assert!(!is_argument || is_explained, "{command}: {}", pair[0]);
        }
    }
}

#[test]
fn the_example_in_the_help_of_run_reaches_its_goal() {
    let folder = Folder::new();
    let help = folder.expect(0, "run --help").out;
    let mut lines = help.lines().skip_while(|line| !line.starts_with("Example"));
    let command = lines.nth(1).unwrap().replace("springtail", "");
    let files = lines.skip(2).take_while(|line| !line.trim().is_empty());
    let columns = files.map(|line| line.split_at(16));
    let (level, script): (Vec<_>, Vec<_>) =
        columns.map(|(left, right)| (left.trim(), right)).unzip();
    folder.write("level.txt", level.join("\n"));
    folder.write("script.txt", script.join("\n"));
    assert_says(&folder.expect(0, &command).out, &["ended by goal"]);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_demo() {
    let folder = Folder::new();
    for arguments in ["", "play level.txt --record r"] {
        assert_says(
            &folder.expect(2, arguments).err,
            &["no display", "springtail demo"],
        );
    }
    assert_eq!(folder.files(), 2);
}

#[test]
fn a_closed_pipe_changes_neither_status_nor_files() {
    let folder = Folder::new();
    folder.write("long.txt", "5000 left");
    folder.write("bad", Forgery::faulty_at(5).bytes());
    for (status, arguments) in [
        (0, "run level.txt --inputs long.txt --csv --record r"),
        (0, "verify r"),
        (1, "verify bad"),
        (2, "verify absent"),
        (1, "diff r bad"),
        (0, "level level.txt"),
        (0, "jump --height 28 --time-up 0.35 --csv"),
        (0, "spring --halflife 0.1 --from 0 --to 9 --csv"),
        (0, "--help"),
    ] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = folder.command(arguments);
        expect(
            status,
            command.stdout(writer.try_clone().unwrap()).stderr(writer),
        );
    }
    assert_says(&folder.expect(0, "verify r").out, &["5000 ticks"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let folder = Folder::new();
    let full = std::fs::File::options().write(true).open("/dev/full");
    let mut command = folder.command("run level.txt --inputs script.txt --csv");
    let printed = expect(2, command.stdout(full.unwrap()));
    assert_says(&printed.err, &["standard output"]);
}

#[test]
fn an_output_never_replaces_an_input_or_another_output() {
    let folder = Folder::new();
    folder.record("r", "");
    let before = ["level.txt", "script.txt", "r"].map(|name| folder.read(name));
    for arguments in [
        "run level.txt --inputs script.txt --record ./level.txt",
        "run level.txt --inputs script.txt --gif script.txt",
        "run level.txt --inputs script.txt --gif r --record r",
        "verify r --record r",
        "play level.txt --record level.txt",
    ] {
        assert_says(&folder.expect(2, arguments).err, &["choose another name"]);
    }
    assert_eq!(
        ["level.txt", "script.txt", "r"].map(|name| folder.read(name)),
        before
    );
}

/// Every option that writes a file, and a file of [`users_files`] that is of its kind.
const OUTPUTS: [(&str, &str); 11] = [
    ("reach level.txt --svg", ""),
    ("reach level.txt --record", "old.replay"),
    ("reach level.txt --script", "other.inputs"),
    ("level level.txt --svg", ""),
    ("chart --svg", ""),
    ("jump --height 28 --time-up 0.35 --svg", ""),
    ("spring --halflife 0.1 --from 0 --to 9 --svg", ""),
    ("run level.txt --inputs script.txt --gif", ""),
    ("run level.txt --inputs script.txt --record", "old.replay"),
    ("verify source.replay --record", "old.replay"),
    (
        "capture script.txt --elf level.txt --save-tuning",
        "game.toml",
    ),
];

fn users_files(folder: &Folder) -> Vec<(&'static str, Vec<u8>)> {
    folder.record("source.replay", "");
    let utf16 = format!("\u{feff}{LEVEL}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files = vec![
        ("a.txt", LEVEL.into()),
        ("level.svg", LEVEL.into()),
        ("utf16", utf16),
        ("walled", "#####\n#P=G#\n#####\n".into()),
        ("mistyped.txt", "#####\n#P?G#\n#####\n".into()),
        ("cave", "<?xml version=\"1.0\"?>\n<map width=\"1\"/>".into()),
        ("tiles.tsj", "{}".into()),
        ("other.inputs", SCRIPT.into()),
        ("game.toml", "jump.height = 30".into()),
        ("Cargo.toml", "[package]".into()),
        ("old.replay", folder.read("source.replay")),
        ("play.log", vec![1, 2, 0]),
    ];
    files
        .iter()
        .for_each(|(name, bytes)| folder.write(name, bytes));
    files
}

#[test]
fn an_output_never_replaces_a_file_of_another_kind() {
    let folder = Folder::new();
    let files = users_files(&folder);
    for (command, own) in OUTPUTS {
        for (name, bytes) in files.iter().filter(|(name, _)| *name != own) {
            let printed = folder.expect(2, &format!("{command} {name}"));
            assert_says(&printed.err, &[name, "would be replaced"]);
            assert_eq!(folder.read(name), *bytes);
        }
    }
    folder.write("demo.gif", LEVEL);
    assert_says(&folder.expect(2, "demo").err, &["it is a level"]);
}

#[test]
fn an_output_replaces_an_empty_file_or_its_own_kind_under_any_name() {
    let folder = Folder::new();
    folder.record("source.replay", "");
    for (command, _) in OUTPUTS.iter().filter(|it| !it.0.starts_with("capture")) {
        folder.write("out.txt", "");
        for _ in 0..2 {
            folder.expect(0, &format!("{command} out.txt"));
        }
    }
}

#[cfg(unix)]
#[test]
fn neither_a_read_only_file_nor_one_behind_a_link_is_lost() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.record("kept", "");
    let kept = folder.read("kept");
    folder.write("other.txt", LEVEL);
    for (target, link) in [
        ("kept", "to-kept"),
        ("other.txt", "a.svg"),
        ("new", "to-new"),
    ] {
        symlink(target, folder.path(link)).unwrap();
    }
    for (mode, name) in [(0o444, "kept"), (0o464, "to-kept")] {
        fs::set_permissions(folder.path("kept"), Permissions::from_mode(mode)).unwrap();
        let printed = folder.expect(2, &format!("reach level.txt --record {name}"));
        assert_says(&printed.err, &["read-only"]);
    }
    folder.expect(2, "level level.txt --svg a.svg");
    folder.expect(2, "reach level.txt --record new --svg to-new");
    assert_eq!(
        (folder.read("kept"), folder.read("other.txt")),
        (kept, LEVEL.into())
    );
}

#[cfg(unix)]
#[test]
fn an_output_follows_a_link_and_keeps_its_permissions() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("real", "old");
    fs::set_permissions(folder.path("real"), Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.path("link")).unwrap();
    folder.record("link", "");
    folder.expect(0, "verify real");
    let mode = fs::metadata(folder.path("real"))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!((mode & 0o777, folder.files()), (0o640, 4));
}

#[cfg(unix)]
#[test]
fn writing_to_standard_output_keeps_the_log_that_it_appends_to() {
    let folder = Folder::new();
    folder.write("log", "earlier\n");
    let log = std::fs::File::options()
        .append(true)
        .open(folder.path("log"));
    let mut command = folder.command("level level.txt --svg /dev/stdout");
    assert!(command.stdout(log.unwrap()).status().unwrap().success());
    let log = String::from_utf8(folder.read("log")).unwrap();
    assert!(
        log.starts_with("earlier\n") && log.contains("</svg>"),
        "{log}"
    );
}
