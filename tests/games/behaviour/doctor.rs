//! How Doctor ZX81 turns a patient's words round.

use crate::{open, screen_after};
use recomp81_basic::notation;

fn reply(said: &str) -> String {
    let screen = screen_after(&open("doctor-zx81"), &["ANN", said]);
    let rows = Vec::from_iter(screen[4..12].iter().map(|row| notation::show(&row[12..31])));
    Vec::from_iter(rows.iter().flat_map(|row| row.split_whitespace())).join(" ")
}

#[test]
fn pronouns_and_their_verbs_are_exchanged() {
    for (said, echo) in [
        ("YOU DO NOT LISTEN", "I DO NOT LISTEN"),
        ("THAT YOU HATE ME", "THAT I HATE YOU"),
        ("LIKE YOU HATE ME", "LIKE I HATE YOU"),
        ("I LOVE YOU", "YOU LOVE ME"),
        ("ANGRY WITH YOU TODAY", "ANGRY WITH ME TODAY"),
        ("BAD WHEN YOU SHOUT", "BAD WHEN I SHOUT"),
        ("YOU ARE RUDE", "I AM RUDE"),
        ("YOU   ARE RUDE", "I AM RUDE"),
        ("YOU REALLY ARE RUDE", "I REALLY AM RUDE"),
        ("YOU ARENT REAL", "I AM NOT REAL"),
        ("YOU WERE RUDE", "I WAS RUDE"),
        ("YOU WERENT KIND", "I WASNT KIND"),
        ("I WAS RIGHT", "YOU WERE RIGHT"),
        ("I NEVER WAS YOUNG", "YOU NEVER WERE YOUNG"),
        ("I WASNT HEARD", "YOU WERENT HEARD"),
        ("I AM LOST", "YOU ARE LOST"),
        ("THEY ARE SURE HE WAS MINE", "THEY ARE SURE HE WAS YOURS"),
        ("YOURE SURE IVE LOST YOURS", "I AM SURE YOU HAVE LOST MINE"),
        ("YOUVE LOST YOUR MIND", "I HAVE LOST MY MIND"),
        ("WE ARE OUR OWN FOES", "YOU ARE YOUR OWN FOES"),
        ("YOU LIE TO US", "I LIE TO YOU"),
        ("SAD. YOU NEVER LISTEN", "SAD"),
        ("SAD, ARE YOU REAL?", "SAD"),
    ] {
        let expected = format!("WHY DO YOU FEEL {echo}?");
        assert_eq!(reply(&format!("I FEEL {said}")), expected);
    }
    for (said, expected) in [
        ("I WANT YOU TO LISTEN", "WHY DO YOU WANT ME TO LISTEN?"),
        ("I CANNOT BELIEVE YOU", "WHAT IF YOU COULD BELIEVE ME?"),
        (
            "I CANT BELIEVE YOU LEFT",
            "WHAT IF YOU COULD BELIEVE I LEFT?",
        ),
        ("I AM SURE YOU LIE", "HOW LONG HAVE YOU BEEN SURE I LIE?"),
        ("YOU ARE LIKE ME", "WHY DO YOU THINK I AM LIKE YOU?"),
        ("YOURE RUDE", "WHY DO YOU THINK I AM RUDE?"),
        ("MY CAT HATES YOU", "WHY DO YOU SAY YOUR CAT HATES ME?"),
    ] {
        assert_eq!(reply(said), expected);
    }
}

#[test]
fn what_cannot_surely_be_turned_round_gets_a_stock_reply() {
    let stock = reply("RAIN");
    assert_eq!(stock, "GO ON ANN.");
    for said in [
        "I AM UPSET YOU LEFT",
        "I FEEL ALL OF YOU ARE MAD",
        "I FEEL YOU AND I SHOULD TALK",
        "I FEEL YOU TRY BUT ARE SLOW",
        "MY QUESTION IS WHO ARE YOU",
        "MY QUESTION IS WAS I RIGHT",
    ] {
        assert_eq!(reply(said), stock, "{said}");
    }
}
