//! A file gives the same result however it was saved.

use springtail_levels::{parse_script, parse_tuning, read_script, read_tuning};

use crate::maps::small_levels;
use crate::{Folder, assert_refused, picture, read};

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        marked.encode_utf16().flat_map(to_bytes).collect()
    };
    let forms = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t \n"),
        text.replace(' ', "\t").replace("Slope\tDown", "Slope Down"),
        text.trim_end().to_owned(),
        format!("\n \n{text}\n\n"),
        format!("{text}\u{1a}"),
    ];
    let forms = forms.into_iter().map(String::into_bytes);
    forms
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn levels() {
    for (name, text) in small_levels() {
        let decimal = text
            .replace("tile 8", "tile 8.0")
            .replace("\"8\"", "\"8.0\"");
        let decimal = decimal.replace(": 8,", ": 8.0,").replace(",3,", ",3.0,");
        for form in saved_forms(&text).into_iter().chain([decimal.into_bytes()]) {
            let shown = String::from_utf8_lossy(&form);
            assert_eq!(picture(read(name, &form)), "P.G ###", "{shown}");
        }
        assert_eq!(picture(read(&name.to_uppercase(), &text)), "P.G ###");
        assert_eq!(picture(read("no extension", &text)), "P.G ###");
    }
    assert_eq!(picture(read("a.txt", "@TILE 8\npgOh")), "PGoH");
    assert_eq!(picture(read("a.txt", b"; caf\xe9\nP.G")), "P.G");
    assert_refused(
        read("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        &["a.txt", "binary"],
    );
    assert_refused(read("a.tmx", "\u{feff}\n"), &["a.tmx", "empty"]);
}

#[test]
fn scripts() {
    let text = "30 right # run up\n20 right jump\n60\n";
    let others = [
        text.to_uppercase(),
        text.replace("30", "30.0"),
        text.replace('\n', "\n\n"),
    ];
    for form in saved_forms(text)
        .into_iter()
        .chain(others.map(String::into_bytes))
    {
        assert_eq!(
            read_script(Folder::new().write("a", form)),
            parse_script(text)
        );
    }
}

#[test]
fn tunings() {
    let text = "tick_rate = 30\n[jump]\nheight = 32\nrelease = \"clamp\" # cut\n";
    let others = [
        text.to_uppercase(),
        text.replace("32", "32.0"),
        text.replace('\n', "\n\n"),
    ];
    for form in saved_forms(text)
        .into_iter()
        .chain(others.map(String::into_bytes))
    {
        assert_eq!(
            read_tuning(Folder::new().write("a", form)),
            parse_tuning(text)
        );
    }
}
