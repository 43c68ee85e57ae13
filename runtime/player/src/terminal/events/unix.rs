//! A Unix terminal's events: its bytes, and the signal of a new size.

use super::Sender;
use super::decode::Decoder;
use crossterm::event::Event;
use signal_hook::{consts::SIGWINCH, iterator::Signals};
use std::io::{self, ErrorKind, Read};
use std::thread;
use std::time::Duration;

pub fn start(sender: Sender) -> io::Result<()> {
    let (mut resizes, resize_sender) = (Signals::new([SIGWINCH])?, sender.clone());
    // The new size is asked for when it is drawn.
    let tell = move |_| resize_sender.send(Ok(Event::Resize(0, 0)));
    thread::Builder::new().spawn(move || resizes.forever().try_for_each(tell))?;
    thread::Builder::new().spawn(move || sender.send(Err(read_keys(&sender))))?;
    Ok(())
}

/// Gives the reason why there are no more.
fn read_keys(sender: &Sender) -> io::Error {
    let (mut decoder, mut buffer) = (Decoder::default(), [0; 1 << 16]);
    loop {
        let count = match io::stdin().read(&mut buffer) {
            Ok(0) => return ErrorKind::UnexpectedEof.into(),
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            // Another program has left the terminal non-blocking.
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                thread::sleep(Duration::from_millis(5));
                continue;
            }
            Err(error) => return error,
        };
        let mut events =
            Vec::from_iter(buffer[..count].iter().flat_map(|&byte| decoder.push(byte)));
        events.extend(decoder.pause());
        if events
            .into_iter()
            .any(|event| sender.send(Ok(event)).is_err())
        {
            return ErrorKind::BrokenPipe.into();
        }
    }
}
