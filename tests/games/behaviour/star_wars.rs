//! The clock of Star Wars.

use crate::{count, load, open, script};
use recomp81_zx81::{CLOCK_HZ, Hz, Machine as _, Setup};

#[test]
fn three_minutes_are_180_seconds_whatever_the_player_does() {
    let game = open("star-wars");
    for (hz, keys) in [
        (Hz::Fifty, "A"),
        (Hz::Fifty, "A,9*2000"),
        (Hz::Fifty, "A,6*100,9*50,7*100,5*100,8*2000"),
        (Hz::Sixty, "A"),
    ] {
        let mut zx = load(
            &game,
            Setup {
                hz,
                ..Setup::default()
            },
        );
        script(&mut zx, keys);
        let mut wait_for = |text: &str| {
            while count(&zx.screen(), text) == 0 {
                assert!(zx.now() < 400 * CLOCK_HZ, "no {text}");
                zx.run_until(zx.now() + CLOCK_HZ / 50);
            }
            zx.now() as f64 / CLOCK_HZ as f64
        };
        let start = wait_for("%>%<");
        // Half of the bar's 25 columns are left at half time.
        let half = wait_for(&format!(" {} ", r"\..".repeat(12))) - start;
        let seconds = wait_for("THE MOTHERSHIP IS") - start;
        assert!((85.0..100.0).contains(&half), "{keys}: {half}");
        assert!((179.5..181.0).contains(&seconds), "{keys}: {seconds}");
    }
}
