//! 0.1/data is a data folder that release 0.1's binaries wrote in mid-play, from the games of that
//! time and from 0.1/programs. None of it may be edited or made again.
//!
//! A state holds its own program, so an edit to a game changes none of these results.

use crate::games::*;
use crate::{Game, play};
use recomp81_elf::{FRAME, Key};
use recomp81_session::states::Version;
use recomp81_zx81::Machine as _;
use recomp81_zx81::{Frame, Screen, Translation, Zx81};

const DATA: &str = "0.1/data";

/// Both engines at the game's state. It is also found as an earlier version's after any edit.
fn resumed(game: &Game<Translation>) -> [Box<Zx81>; 2] {
    let (_, state) = game.states(DATA).load().unwrap();
    let edited = Game {
        bytes: b"edited",
        ..*game
    };
    let (version, same) = edited.states(DATA).load().unwrap();
    assert!(version == Version::Earlier && state == same);
    game.machines().map(|mut zx| {
        zx.restore(&state).unwrap();
        zx
    })
}

/// What both engines end with.
fn ending(mut machines: [Box<Zx81>; 2], answers: &[&str]) -> String {
    let [translated, interpreted] = machines.each_mut().map(|zx| play(zx, answers));
    assert_eq!(translated, interpreted);
    translated
}

#[test]
fn black_hole_is_won_from_its_fifth_shot() {
    let machines = resumed(&black_hole::GAME);
    let screen = ending(machines, &["7", "3", "5", "9", "2", "8", "5"]);
    assert!(screen.contains("YOU WIN IN 11 SHOTS"), "{screen}");
}

#[test]
fn draughts_finishes_its_thought() {
    let machines = resumed(&draughts::GAME);
    assert!(machines.iter().all(|zx| zx.is_in_machine_code()));
    let screen = ending(machines, &[]);
    assert!(screen.contains("I PLAYED B3C4"), "{screen}");
}

/// The state has the rest of a script of keys, which leaves nine bricks.
#[test]
fn breakout_plays_its_last_ball() {
    let screen = ending(resumed(&breakout::GAME), &[]);
    assert!(
        screen.contains("NO BALLS ARE LEFT") && screen.contains("  09"),
        "{screen}"
    );
}

#[test]
fn teaser_is_won_from_its_fourth_shot() {
    let (_, state) = teaser::GAME.states(DATA).load().unwrap();
    for mut elf in teaser::GAME.machines() {
        elf.restore(&state).unwrap();
        assert_eq!((elf.digits(), elf.registers().q), (3, false));
        for star in [3, 8, 7, 5, 2, 9, 8, 5] {
            for (key, is_down) in [(Key::Hex(star), true), (Key::In, true), (Key::In, false)] {
                elf.send(elf.now(), key.going(is_down)).unwrap();
                elf.run_until(elf.now() + 10 * FRAME);
            }
        }
        assert_eq!((elf.digits(), elf.registers().q), (0x0B, true));
    }
}

#[test]
fn low_ram_is_kept() {
    assert_eq!(ending(resumed(&low_ram::GAME), &["8"]), "50 0/30");
}

#[test]
fn a_loop_at_60_hz_goes_on() {
    assert_eq!(ending(resumed(&sixty_hz::GAME), &[]), "20100 31 0/50");
}

#[test]
fn an_expression_is_finished_after_its_usr() {
    let machines = resumed(&mid_expression::GAME);
    assert!(machines.iter().all(|zx| zx.is_in_machine_code()));
    assert_eq!(ending(machines, &[]), "41 7 0/30");
}

#[test]
fn a_programs_own_display_gets_the_rest_of_its_diagonal() {
    for mut zx in resumed(&own_display::GAME) {
        assert!(zx.has_own_display());
        assert!(play(&mut zx, &[]).ends_with("9/60"));
        let frame = zx.render(&Screen::default());
        let black = (0..)
            .zip(frame.dots())
            .filter(|&(_, &index)| index == Frame::INK);
        let diagonal = (Frame::BORDER..Frame::BORDER + 192).map(|at| at * Frame::WIDTH + at);
        assert!(black.map(|(at, _): (usize, _)| at).eq(diagonal));
    }
}
