//! Builds the images and runs the `springtail` command, as a user would.

use std::ffi::OsStr;
use std::fs;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};

use springtail::collision::Tile;
use springtail::level::Level;
use springtail::replay::{Player, Step, Summary};
use springtail_firmware::SCREEN_SIZE;
use tempfile::TempDir;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A folder under target/ for what is worth looking at after a failure.
pub fn kept(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("boards")
        .join(name);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub struct Image {
    pub board: &'static str,
    pub uf2: PathBuf,
    pub elf: PathBuf,
}

/// Built together, because another level in between would make cargo build the game again.
static STANDARD_IMAGES: LazyLock<[Image; 3]> = LazyLock::new(|| {
    ["picosystem", "pico-lcd", "pico2-lcd"].map(|board| Image::build(board, "standard", &[]))
});

impl Image {
    pub fn picosystem() -> &'static Self {
        &STANDARD_IMAGES[0]
    }

    pub fn pico_lcd() -> &'static Self {
        &STANDARD_IMAGES[1]
    }

    pub fn pico2_lcd() -> &'static Self {
        &STANDARD_IMAGES[2]
    }

    /// Runs firmware/build from the kept folder `name`, which it also writes to.
    pub fn build(board: &'static str, name: &str, options: &[&str]) -> Self {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        let out = kept(name);
        let built = build_command()
            .current_dir(&out)
            .args([board, "--out", "."])
            .args(options)
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&built.stderr);
        assert!(built.status.success(), "{errors}");
        Self {
            board,
            uf2: out.join(format!("springtail-{board}.uf2")),
            elf: out.join(format!("springtail-{board}.elf")),
        }
    }
}

pub fn build_command() -> Command {
    let mut command = Command::new(root().join("firmware/build"));
    // A relative one would be taken from the folder that the command runs in.
    command.env("CARGO_TARGET_DIR", target_folder());
    command
}

fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

/// A finished run of `springtail capture`, in a folder of its own.
pub struct Capture {
    pub status: i32,
    /// Standard output, then standard error.
    pub said: String,
    folder: TempDir,
}

impl Capture {
    pub fn run(log: &[u8], elf: &Path, options: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("log"), log).unwrap();
        let output = springtail_command()
            .current_dir(&folder)
            .args(["capture", "log", "--elf"].map(OsStr::new))
            .arg(elf)
            .args(options)
            .output()
            .unwrap();
        Self {
            status: output.status.code().unwrap(),
            said: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
            folder,
        }
    }

    /// Captures with `--record`, which must succeed.
    pub fn verified(log: &[u8], image: &Image, options: &[&str]) -> Self {
        let options = [&["--record", "replay"], options].concat();
        let capture = Self::run(log, &image.elf, &options);
        assert_eq!(capture.status, 0, "{}", capture.said);
        capture
    }

    #[track_caller]
    pub fn assert_says(&self, status: i32, words: &str) {
        let said = &self.said;
        assert!(
            self.status == status && said.contains(words),
            "{}: {said}",
            self.status
        );
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.folder.path().join(name)).ok()
    }

    /// Plays the recorded replay to its end, and then looks at the player.
    pub fn play<R>(&self, look: impl FnOnce(Summary, &Player<'_, &[u8]>) -> R) -> R {
        self.with_player(|player| {
            let summary = player.verify(None).unwrap();
            assert_eq!(summary.desync, None);
            look(summary, player)
        })
    }

    fn with_player<R>(&self, play: impl FnOnce(&mut Player<'_, &[u8]>) -> R) -> R {
        let replay = self.file("replay").unwrap();
        let (mut tiles, mut made_of) = (vec![Tile::Empty; 1 << 16], vec![0; 1 << 16]);
        let mut materials: [_; Level::MAX_MATERIALS] = Default::default();
        let player = Player::with_materials(&replay[..], &mut tiles, &mut materials, &mut made_of);
        play(&mut player.unwrap())
    }

    /// The hash that the board recorded for the replay's last tick.
    pub fn last_hash(&self) -> Option<u32> {
        let mut hash = None;
        self.with_player(|player| {
            loop {
                match player.step().unwrap() {
                    Step::Tick(tick) => hash = Some(tick.recorded_hash),
                    Step::End => return hash,
                    _ => {}
                }
            }
        })
    }

    pub fn summary(&self) -> Summary {
        self.play(|summary, _| summary)
    }
}

/// The command, which tests/stages/boards builds.
fn springtail_command() -> Command {
    let test = std::env::current_exe().unwrap();
    let command = test.parent().unwrap().with_file_name("springtail");
    assert!(command.exists(), "run these with tests/stages/boards");
    Command::new(command)
}

pub fn save_png(name: &str, pixels: &[u16]) -> PathBuf {
    let path = kept("pictures").join(format!("{name}.png"));
    let file = BufWriter::new(fs::File::create(&path).unwrap());
    let mut encoder = png::Encoder::new(file, SCREEN_SIZE, SCREEN_SIZE);
    encoder.set_color(png::ColorType::Rgb);
    let channels = |&pixel: &u16| [pixel >> 8 & 0xf8, pixel >> 3 & 0xfc, pixel << 3 & 0xf8];
    let rgb: Vec<u8> = pixels
        .iter()
        .flat_map(channels)
        .map(|level| level as u8)
        .collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&rgb)
        .unwrap();
    path
}
