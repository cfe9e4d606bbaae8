use crate::{Desk, HOSTILE_NAME, ldtk};

const TEXT: &str =
    "@tile 8\n@platform 40 16 24 8 -32 0 1.5 one-way\n.P=/\\([])H^oG\n#############\n";

const TMX: &str = r#"<map width="3" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1"><tile id="0" type="ground"/><tile id="1" type="lava"/></tileset>
<layer name="Back"><data encoding="csv">1,1,1,1,1,1</data></layer>
<layer name="World"><data encoding="csv">0,0,3,1,2,1</data></layer>
<objectgroup><object name="player" x="8" y="8"/></objectgroup></map>"#;

#[test]
fn a_text_level_is_printed_clean_however_it_was_saved() {
    let saved = TEXT
        .to_lowercase()
        .replace("8\n", "8.0\t\n")
        .replace('\n', " \r\n");
    let desk = Desk::with(&[("a.txt", &format!("\u{feff}; cave\r\n\r\n{saved}\r\n"))]);
    let ran = desk.run("level a.txt").expect(0, &[]);
    assert_eq!((&*ran.stdout, &*ran.stderr), (TEXT, ""));
}

#[test]
fn options_choose_layers_levels_and_meanings() {
    let desk = Desk::with(&[
        ("a.tmx", TMX),
        ("a.ldtk", &ldtk(&[("One", "0,2"), ("Two", "0,4,2")])),
    ]);
    let tiled = desk.run("level a.tmx --layer world --tile lava=hazard --tile *=goal");
    assert_eq!(tiled.expect(0, &[]).stdout, "@tile 16\nP.G\n#^#\n");
    desk.run("level a.tmx --layer Sky")
        .expect(2, &["a.tmx", "\"World\""]);
    desk.run("level a.tmx --tile lava=hot")
        .expect(2, &["\"hot\"", "hazard"]);

    let first = desk.run("level a.ldtk").expect(0, &["PG\n##\n"]);
    assert!(first.stderr.starts_with("note: ") && first.stderr.contains("\"Two\""));
    desk.run("level a.ldtk --level Two")
        .expect(0, &["P.G\n###\n"]);
    desk.run("level a.ldtk --level Two --tile lava=empty")
        .expect(0, &["P.G\n###\n"]);
}

#[test]
fn an_error_names_the_file_the_line_and_the_cure() {
    let desk = Desk::with(&[("a.txt", "##\n#\t#"), ("b.txt", "#")]);
    desk.run("level a.txt")
        .expect(2, &["a.txt: line 2", "tab", "use . or spaces"]);
    desk.run("level gone.txt")
        .expect(2, &["gone.txt", "cannot read"]);
    desk.run("level b.txt --svg b.txt")
        .expect(2, &["another name"]);
    assert_eq!(desk.read("b.txt"), "#");
}

#[cfg(target_os = "linux")]
#[test]
fn files_past_the_limits_are_refused_within_256_mb() {
    let desk = Desk::with(&[
        ("wide.txt", &("#".repeat(1 << 20) + &"\n#".repeat(1 << 20))),
        ("wide.tmx", &TMX.replace("\"3\"", "\"2000000000\"")),
        ("deep.tmx", &"<map>".repeat(1 << 20)),
        ("deep.json", &"{\"a\":".repeat(1 << 20)),
        (
            "many.tmx",
            &format!("<map>{}", "<a><b/></a>".repeat(1 << 20)),
        ),
    ]);
    for file in [
        "wide.txt",
        "wide.tmx",
        "deep.tmx",
        "deep.json",
        "many.tmx",
        "/dev/zero",
    ] {
        let line = "ulimit -v 250000 && exec \"$0\" level \"$1\"";
        desk.tool("sh", &["-c", line, crate::SPRINGTAIL, file])
            .expect(2, &[file, "the limit is"]);
    }
}

#[test]
fn code_is_named_after_the_file_or_the_option() {
    let desk = Desk::with(&[("1-1.txt", TEXT)]);
    desk.run("level 1-1.txt --emit rust")
        .expect(0, &["pub const LEVEL_1_1: "]);
    desk.run("level 1-1.txt --emit C --name cave")
        .expect(0, &["uint8_t cave_tiles[]"]);
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn emitted_c_compiles_cleanly_and_holds_the_level() {
    let program = r#"#include "cave.h"
#include "cave.h"
#include "hostile.h"
#include "bare.h"
#include "rink.h"
#include <stdio.h>
int main(void) {
    printf("%d %d %d %d %d %d %d:", CAVE_COLUMNS, CAVE_ROWS, CAVE_TILE_SIZE, CAVE_START_COLUMN,
           CAVE_START_ROW, CAVE_PLATFORM_COUNT, INT_START_ROW);
    for (int i = 0; i < 14; i++) printf(" %d", cave_tiles[i]);
    for (int i = 0; i < 8; i++) printf(" %ld", (long)cave_platforms[0][i]);
    printf("; %d %d:", RINK_MATERIAL_COUNT, RINK_MATERIAL_VALUE_COUNT);
    for (int i = 0; i < 3; i++) printf(" %d=%ld", rink_made_of[i], (long)rink_material_values[2][i]);
    return sizeof cave_tiles != 26;
}
"#;
    let hostile = ldtk(&[(HOSTILE_NAME, "0,2")]);
    let desk = Desk::with(&[
        ("cave.txt", TEXT),
        ("a.ldtk", &hostile),
        ("int.txt", "#"),
        (
            "rink.txt",
            "@define i solid grip=0.1\n@define u empty wind=-40,2\ni.u",
        ),
        ("main.c", program),
    ]);
    for (file, header) in [
        ("cave.txt", "cave.h"),
        ("a.ldtk", "hostile.h"),
        ("int.txt", "bare.h"),
        ("rink.txt", "rink.h"),
    ] {
        desk.write(
            header,
            &desk
                .run(&format!("level {file} --emit c"))
                .expect(0, &[])
                .stdout,
        );
    }
    for (compiler, language) in [
        ("cc", ["-xc", "-std=c99"]),
        ("c++", ["-xc++", "-std=c++11"]),
    ] {
        let strict = [&language[..], &["-Wall", "-Wextra", "-Werror", "-pedantic"]].concat();
        desk.tool(compiler, &[&strict[..], &["-c", "hostile.h"]].concat())
            .expect(0, &[]);
        desk.tool(compiler, &[&strict[..], &["main.c", "-o", "main"]].concat())
            .expect(0, &[]);
        let printed = desk
            .tool(desk.0.path().join("main").to_str().unwrap(), &[])
            .expect(0, &[])
            .stdout;
        let platform = "40000000 16000000 24000000 8000000 -32000000 0 1500000 1";
        assert_eq!(
            printed,
            format!(
                "13 2 8 1 0 1 -1: 0 0 2 3 4 5 6 7 8 9 10 11 12 1 {platform}; 2 3: 1=2 0=6 2=2000000"
            )
        );
    }
}

/// Text that would break out of each format, if it could.
const THINGS: &str = r#"<map width="2" height="1" tilewidth="8" tileheight="8">
<layer name="*/ Ground"><data encoding="csv">0,2147483649</data></layer><objectgroup name="o">
<object id="1" type="=cmd" name="a,&quot;b\ ??/ &lt;i&gt;é&#10;" x="-1.5" y="2" width="4" height="3"><properties>
<property name="to" type="object" value="2"/><property name="long" value="LONG"/>
<property name="l" type="list"><item type="float" value="0.5"/></property></properties></object>
<object id="2" x="1" y="1"><polyline points="0,0 4,2"/></object></objectgroup></map>"#;

#[test]
fn entities_are_printed_as_csv_and_drawn_with_their_text_escaped() {
    let desk = Desk::with(&[("a.tmx", THINGS)]);
    let ran = desk
        .run("level a.tmx --entities --svg a.svg")
        .expect(0, &[]);
    let expected = r#"class,name,x,y,width,height,rotation,id,layer,tile,points,properties
'=cmd,"a,""b\ ??/ <i>é\n",-1.5,2,4,3,0,1,o,0,[],"{""to"": ""2"", ""long"": ""LONG"", ""l"": [0.5]}"
,,1,1,4,2,0,2,o,0,"[[1, 1], [5, 3]]",{}
"#;
    assert_eq!(ran.stdout, expected);
    let svg = desk.read("a.svg");
    assert!(
        svg.contains("&lt;i&gt;é") && svg.contains("=cmd (1)") && !svg.contains("<i>"),
        "{svg}"
    );
}

#[test]
fn a_picture_names_each_material() {
    let desk = Desk::with(&[(
        "a.txt",
        "@define i solid grip=0.1\n@define u empty wind=0,-9\nui",
    )]);
    desk.run("level a.txt --svg a.svg").expect(0, &[]);
    let svg = desk.read("a.svg");
    assert!(
        svg.contains(">grip=0.1<") && svg.contains(">wind=0,-9<"),
        "{svg}"
    );
}

#[test]
fn every_command_uses_the_settings_beside_a_map_and_an_option_overrides_them() {
    let settings = "layer = \"World\"\n[tile]\nlava = \"solid\"\n2 = \"goal\"";
    let desk = Desk::with(&[("a.tmx", TMX), ("a.springtail.toml", settings)]);
    desk.run("level a.tmx").expect(0, &["P.G\n###\n"]);
    desk.run("level a.tmx --tile lava=hazard --start 1,0")
        .expect(0, &[".PG\n#^#\n"]);
    desk.run("reach a.tmx").expect(0, &["the goal is reached"]);
    desk.run("level a.tmx --svg a.springtail.toml")
        .expect(2, &["another name"]);
}

#[test]
#[ignore = "needs a C and a C++ compiler"]
fn emitted_entities_compile_as_c_and_keep_their_text() {
    let program = r#"#include "a.h"
#include "bare.h"
#include <stdio.h>
#include <string.h>
int main(void) {
    const springtail_data_entity *first = &a_entities[0];
    const springtail_data_property *it = first->properties;
    printf("%s|%s|%ld %ld %d %ld %lu %s", first->class_name, first->name, (long)first->x,
           (long)a_entities[it[0].number].points[1][0], (int)strlen(it[1].text),
           (long)it[2].items[0].number, (unsigned long)a_layers[0].numbers[1], a_layers[0].name);
    return A_ENTITY_COUNT != 2 || A_LAYER_COUNT != 1 || BARE_ENTITY_COUNT != 0;
}
"#;
    let map = THINGS.replace("LONG", &"é'".repeat(2000));
    let desk = Desk::with(&[("a.tmx", &map), ("bare.txt", "#"), ("main.c", program)]);
    for (file, header) in [("a.tmx", "a.h"), ("bare.txt", "bare.h")] {
        desk.write(
            header,
            &desk
                .run(&format!("level {file} --emit c --entities"))
                .expect(0, &[])
                .stdout,
        );
    }
    for (compiler, language) in [
        ("cc", ["-xc", "-std=c99"]),
        ("c++", ["-xc++", "-std=c++11"]),
    ] {
        let rest = [
            "-Wall",
            "-Wextra",
            "-Werror",
            "-pedantic",
            "main.c",
            "-o",
            "main",
        ];
        desk.tool(compiler, &[&language[..], &rest].concat())
            .expect(0, &[]);
        let ran = desk
            .tool(desk.0.path().join("main").to_str().unwrap(), &[])
            .expect(0, &[]);
        assert_eq!(
            ran.stdout,
            "=cmd|a,\"b\\ ??/ <i>é\n|-1500000 5000000 6000 500000 2147483649 */ Ground"
        );
    }
}
