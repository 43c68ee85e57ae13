use super::*;
use std::rc::Rc;

fn labels() -> Labels {
    let own = [
        Label::new("lives", 100),
        Label::new("board", 110).sized(8),
        Label::new("corner", 112),
        Label::new("drawMan.top", 200),
        Label::new("each", 300),
        Label::new("twin", 301),
        Label::new("Twin", 302),
        Label::new("seed", 303),
        Label::new("poke", 304),
        Label::constant("KING", 4),
        Label::constant("VARS", 60),
        Label::line("again", 100),
        Label::constant("screen", 0x300),
    ];
    let machines = [
        Label::new("SEED", 50),
        Label::new("FRAMES", 52).sized(2),
        Label::new("VARS", 60).sized(2),
    ];
    Labels::new(&own, &machines)
}

#[test]
fn a_place_is_a_number_or_a_label_in_either_spelling() {
    for (text, address) in [
        ("16522", 16522),
        ("0x408A", 16522),
        ("$408a", 16522),
        ("408AH", 16522),
        ("FACEh", 0xFACE),
        ("each", 300),
        ("LIVES", 100),
        ("DRAW_MAN_TOP", 200),
        (" board + 0x10 ", 126),
        ("16514+2", 16516),
        ("Twin", 302),
        ("SEED", 303),
        ("frames", 52),
        ("screen+1", 0x301),
    ] {
        assert_eq!(labels().address(text), Ok(address), "{text}");
    }
}

#[test]
fn a_range_takes_in_its_end_and_any_size() {
    for (text, range) in [
        ("5", 5..=5),
        ("5-7", 5..=7),
        ("$10..0x20", 16..=32),
        ("board", 110..=117),
        ("VARS", 60..=61),
        ("board+1", 111..=111),
        ("lives..board", 100..=117),
        ("lives-lives+2", 100..=102),
    ] {
        assert_eq!(labels().range(text), Ok(range), "{text}");
    }
}

#[test]
fn a_bad_place_is_explained() {
    for (text, message) in [
        ("livs", "there is no label `livs`; did you mean `lives`?"),
        ("again", "there is no label `again`"),
        ("zzz+1", "there is no label `zzz`"),
        ("TWIN", "`TWIN` could be `twin` or `Twin`"),
        ("lives+x", "expected a number after the `+`"),
        ("lives+65500", "this passes the end of memory"),
        ("lives-1", "the range ends at 1, before it starts at 100"),
    ] {
        assert_eq!(labels().range(text).unwrap_err().to_string(), message);
    }
    for text in ["65536", "408A", "0x", "-1", "", "5..", "$"] {
        assert_eq!(labels().range(text), Err(PlaceError::NoAddress), "{text}");
    }
}

#[test]
fn pokes_are_read_as_lists_of_cheats_print_them() {
    for (text, pokes) in [
        ("lives=9", &[(100, 9)][..]),
        ("16514,0", &[(16514, 0)]),
        ("board+1 = $FF, 1 0x2", &[(111, 255), (112, 1), (113, 2)]),
        ("POKE 16514,0: poke 5, C9h;", &[(16514, 0), (5, 201)]),
        ("poke = 1", &[(304, 1)]),
        ("65535=1", &[(65535, 1)]),
    ] {
        assert_eq!(labels().pokes(text).as_deref(), Ok(pokes), "{text}");
    }
    for (text, message) in [
        ("", "expected a place and a value"),
        ("lives", "expected a place and a value"),
        ("lives=1,,2", "expected a place and a value"),
        ("lives=256", "`256` is not a byte"),
        ("lives=-1", "`-1` is not a byte"),
        ("16514,0,16515,0", "`16515` is not a byte"),
        ("FRAMES=1,2,3", "3 bytes do not fit `FRAMES`"),
        ("65535=1,2", "this passes the end of memory"),
    ] {
        let error = labels().pokes(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

#[test]
fn data_is_named_within_a_size_and_code_after_a_label_that_has_run() {
    let labels = Rc::new(labels());
    let show = |place: Option<Place>| place.map_or("-".into(), |place| place.to_string());
    let data = [4, 53, 100, 101, 112, 113, 118, 0x300].map(|at| show(labels.place(at)));
    assert_eq!(data.join(" "), "- FRAMES+1 lives - corner board+3 - screen");

    let mut locator = Locator::new(labels);
    let code = [103, 200, 203, 456, 457].map(|at| show(locator.locate(at).place()));
    let expected = "- drawMan.top drawMan.top+3 drawMan.top+256 -";
    assert_eq!(code.join(" "), expected);
}
