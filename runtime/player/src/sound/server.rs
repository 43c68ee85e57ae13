//! Plays through a PulseAudio server, or PipeWire's stand-in for one. It speaks their protocol, so
//! it needs no library to build or to run.

use super::{Failure, SharedQueue};
use pulseaudio::protocol::{self, Command, CommandReply, ProtocolError, stream};
use recomp81_session::sound::SAMPLE_RATE;
use std::convert::Infallible;
use std::io::{BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

const BYTES_PER_SAMPLE: u32 = size_of::<f32>() as u32;
/// What the server and its device are to hold between them: 40 ms.
const LATENCY: u32 = SAMPLE_RATE / 25 * BYTES_PER_SAMPLE;
/// Leaves a size to the server.
const ANY: u32 = u32::MAX;
/// For each answer while the stream is being set up.
const PATIENCE: Duration = Duration::from_secs(5);

pub fn play(queue: &SharedQueue) -> Result<Infallible, Failure> {
    let path = socket_path(|name| env::var(name).ok()).filter(|path| path.exists());
    let path = path.ok_or_else(|| Failure::Missing("no PulseAudio or PipeWire server".into()))?;
    let opened = Connection::open(&path).and_then(|mut own| Ok((own.create_stream()?, own)));
    let (stream, connection) = opened.map_err(|cause| Failure::Missing(describe(cause)))?;
    (connection.feed(&stream, queue)).map_err(|cause| Failure::Lost(describe(cause)))
}

/// Where PulseAudio's own clients look. The crate's search misses a bare path in `PULSE_SERVER`, and
/// looks one folder too deep in `PULSE_RUNTIME_PATH`.
fn socket_path(variable: impl Fn(&str) -> Option<String>) -> Option<PathBuf> {
    let path = |name| {
        let text = variable(name)?;
        let path = Path::new(text.strip_prefix("unix:").unwrap_or(&text));
        path.is_absolute().then(|| path.to_owned())
    };
    path("PULSE_SERVER")
        .or_else(|| Some(path("PULSE_RUNTIME_PATH")?.join("native")))
        .or_else(|| Some(path("XDG_RUNTIME_DIR")?.join("pulse/native")))
}

fn describe(error: ProtocolError) -> String {
    use ErrorKind::{BrokenPipe, ConnectionRefused, ConnectionReset, UnexpectedEof, WouldBlock};
    use protocol::PulseError::{Killed, NoEntity};
    match error {
        ProtocolError::Io(cause) => match cause.kind() {
            BrokenPipe | ConnectionRefused | ConnectionReset | UnexpectedEof => {
                "the sound server has stopped".into()
            }
            WouldBlock => "the sound server does not answer".into(),
            _ => cause.to_string(),
        },
        ProtocolError::ServerError(Killed | NoEntity) => "the sound server has no device".into(),
        other => other.to_string(),
    }
}

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Connection {
    fn open(path: &Path) -> Result<Self, ProtocolError> {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        let mut connection = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let auth = Command::Auth(protocol::AuthParams {
            version: connection.version,
            supports_shm: false,
            supports_memfd: false,
            // A server lets its own user in with any cookie, if that has the right length.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        });
        let reply: protocol::AuthReply = connection.ask(&auth)?;
        connection.version = connection.version.min(reply.version);
        let mut names = protocol::Props::new();
        names.set(protocol::Prop::ApplicationName, c"recomp81");
        connection.ask::<protocol::SetClientNameReply>(&Command::SetClientName(names))?;
        Ok(connection)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn create_stream(&mut self) -> Result<protocol::CreatePlaybackStreamReply, ProtocolError> {
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::MediaName, c"Game");
        props.set(protocol::Prop::MediaRole, c"game");
        self.ask(&Command::CreatePlaybackStream(
            protocol::PlaybackStreamParams {
                sample_spec: protocol::SampleSpec {
                    format: protocol::SampleFormat::Float32Le,
                    channels: 1,
                    sample_rate: SAMPLE_RATE,
                },
                channel_map: protocol::ChannelMap::mono(),
                buffer_attr: stream::BufferAttr {
                    max_length: ANY,
                    target_length: LATENCY,
                    pre_buffering: ANY,
                    minimum_request_length: ANY,
                    fragment_size: ANY,
                },
                flags: stream::StreamFlags {
                    adjust_latency: true,
                    ..Default::default()
                },
                props,
                ..Default::default()
            },
        ))
    }

    /// Gives the server as much as it asks for, for as long as it does.
    fn feed(
        mut self,
        stream: &protocol::CreatePlaybackStreamReply,
        queue: &SharedQueue,
    ) -> Result<Infallible, ProtocolError> {
        self.socket.get_ref().set_read_timeout(None)?;
        // The server's buffer starts with silence, so as not to use up the queue's lead.
        let mut bytes = vec![0; stream.requested_bytes as usize];
        loop {
            protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
            let count = (self.next_request()? / BYTES_PER_SAMPLE) as usize;
            bytes.clear();
            let mut queue = queue.lock();
            bytes.extend((queue.play(SAMPLE_RATE).take(count)).flat_map(f32::to_le_bytes));
        }
    }

    /// Waits until the server wants more, and returns how many bytes.
    fn next_request(&mut self) -> Result<u32, ProtocolError> {
        loop {
            // Each message is read whole, so that one that is not understood can be passed over.
            let length = protocol::read_descriptor(&mut self.socket)?.length;
            let mut message = (&mut self.socket).take(length.into());
            let command = Command::read_tag_prefixed(&mut message, self.version);
            message.read_to_end(&mut Vec::new())?;
            match command {
                Ok((_, Command::Request(request))) => return Ok(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(ProtocolError::ServerError(protocol::PulseError::Killed));
                }
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_socket_is_named_by_the_first_variable_that_has_a_local_path() {
        for (server, runtime, wanted) in [
            (Some("unix:/a/native"), Some("/b"), "/a/native"),
            (Some("/a/native"), None, "/a/native"),
            (Some(""), Some("/b"), "/b/native"),
            (None, None, "/c/pulse/native"),
        ] {
            let found = socket_path(|name| match name {
                "PULSE_SERVER" => server.map(String::from),
                "PULSE_RUNTIME_PATH" => runtime.map(String::from),
                _ => Some("/c".into()),
            });
            assert_eq!(found, Some(wanted.into()));
        }
    }
}
