//! Which state a game is offered, among real files.

use super::*;
use recomp81_engine::CRC32;
use recomp81_session::states::Version::{self, Current, Earlier};
use recomp81_session::states::{StateError, States};
use std::rc::Rc;
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

fn game(root: &TempDir, title: &str, program: &str) -> States {
    States::new(
        Rc::new(DataFolder::under(root.path(), title)),
        program.as_bytes(),
    )
}

fn loaded(states: &States) -> Option<(Version, u32)> {
    match states.load() {
        Err(StateError::NoState) => None,
        other => Some(other.unwrap()),
    }
}

/// Leaves a state as release 0.1 did, with no label on its folder.
fn store_as_released(root: &TempDir, folder: &str, program: &str, state: u32) -> PathBuf {
    let checksum = |text: &str| format!("{:08x}", CRC32.checksum(text.as_bytes()));
    let (folder, program, body) = (
        root.path().join(folder),
        checksum(program),
        format!("{state}\n"),
    );
    fs::create_dir_all(&folder).unwrap();
    let path = folder.join(format!("{program}.state"));
    let header = format!("recomp81-state 1 {program} {}\n", checksum(&body));
    fs::write(&path, header + &body).unwrap();
    path
}

#[test]
fn a_programs_own_state_comes_first_and_then_the_newest() {
    let root = tempfile::tempdir().unwrap();
    for (program, day) in [("one", 2), ("two", 3), ("three", 1)] {
        let path = store_as_released(&root, "maze", program, day);
        let time = SystemTime::UNIX_EPOCH + day * Duration::from_secs(86_400);
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(time).unwrap();
    }
    assert_eq!(loaded(&game(&root, "Maze", "three")), Some((Current, 1)));
    assert_eq!(loaded(&game(&root, "Maze", "four")), Some((Earlier, 3)));
    assert_eq!(loaded(&game(&root, "Snake", "four")), None);
}

#[test]
fn saving_an_earlier_versions_play_keeps_that_versions_state() {
    let root = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|program| game(&root, "Игра", program));
    old.save(Current, &1).unwrap();
    assert_eq!(loaded(&new), Some((Earlier, 1)));
    for (version, state) in [(Earlier, 2), (Current, 3), (Earlier, 4)] {
        new.save(version, &state).unwrap();
        assert_eq!(loaded(&new), Some((version, state)));
        assert_eq!(loaded(&old), Some((Current, 1)));
    }
}

#[test]
fn titles_that_shared_a_folder_find_their_own_states_and_no_others() {
    let root = tempfile::tempdir().unwrap();
    let released = store_as_released(&root, "game", "one", 1);
    let before = fs::read(&released).unwrap();
    let [first, second] = ["Игра", "Шашки"].map(|title| game(&root, title, "one"));
    assert_eq!(loaded(&first), Some((Current, 1)));
    assert_eq!(loaded(&game(&root, "Шашки", "two")), None);

    first.save(Current, &2).unwrap();
    second.save(Current, &3).unwrap();
    assert_eq!(loaded(&first), Some((Current, 2)));
    assert_eq!(loaded(&second), Some((Current, 3)));
    assert_eq!(fs::read(released).unwrap(), before);
}

#[test]
fn another_titles_state_is_not_an_earlier_version() {
    let root = tempfile::tempdir().unwrap();
    game(&root, "C++", "one").save(Current, &1).unwrap();
    assert_eq!(loaded(&game(&root, "C--", "two")), None);
}

#[test]
fn a_damaged_state_is_reported_and_not_passed_over_for_an_earlier_one() {
    let root = tempfile::tempdir().unwrap();
    store_as_released(&root, "maze", "old", 1);
    fs::write(store_as_released(&root, "maze", "new", 2), "recomp").unwrap();
    let refusal = game(&root, "Maze", "new").load::<u32>().unwrap_err();
    assert!(refusal.to_string().starts_with("the state is damaged"));
    assert_eq!(loaded(&game(&root, "Maze", "newer")), Some((Earlier, 1)));
}
