//! The WAV file that `--audio` names. It grows in a nameless file, and takes its place as the run ends.

use recomp81_files::format::AUDIO_WRITER;
use recomp81_files::output::{Output, Refusal};
use recomp81_session::sound::{Listener, SAMPLE_RATE};
use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::mem;
use waveadapter::{InfoList, SampleFormat, WavError, WavSpec, WavWriter, metadata};

/// That is 691 MB.
pub const MOST_HOURS: u64 = 2;
const MOST_SAMPLES: u64 = MOST_HOURS * 3600 * SAMPLE_RATE as u64;

pub struct AudioFile {
    /// A failure is kept for the end of the run, which it is not to cut short.
    writer: io::Result<WavWriter<BufWriter<File>>>,
    /// How many have been heard, including those beyond the limit.
    samples: u64,
    limit: u64,
}

impl AudioFile {
    pub fn start(output: &Output) -> Result<Self, Refusal> {
        let mut tags = InfoList::new();
        tags.set(metadata::SOFTWARE, AUDIO_WRITER);
        let spec = WavSpec::new(1, SAMPLE_RATE as usize, SampleFormat::I16);
        let spool = BufWriter::new(output.spool()?);
        let writer = WavWriter::new_with_chunks(spool, spec, &[tags.to_chunk()]);
        Ok(Self {
            writer: Ok(writer.map_err(io_error)?),
            samples: 0,
            limit: MOST_SAMPLES,
        })
    }

    pub fn is_cut_short(&self) -> bool {
        self.samples > self.limit
    }

    pub fn finish(&mut self, output: &Output) -> Result<(), Refusal> {
        let writer = mem::replace(&mut self.writer, Err(io::ErrorKind::AlreadyExists.into()))?;
        let spool = writer.finalize().map_err(io_error)?;
        let mut spool = spool.into_inner().map_err(io::Error::from)?;
        spool.rewind()?;
        output.write_from(spool)
    }

    /// Counts `count` more samples, and returns how many of them there is room for.
    fn admit(&mut self, count: u64) -> usize {
        let room = self.limit.saturating_sub(self.samples);
        self.samples = self.samples.saturating_add(count);
        count.min(room) as usize
    }

    fn write(&mut self, bytes: &[u8]) {
        if let Ok(writer) = &mut self.writer
            && let Err(cause) = writer.write_raw_interleaved(bytes)
        {
            self.writer = Err(io_error(cause));
        }
    }
}

fn io_error(error: WavError) -> io::Error {
    match error {
        WavError::Io(cause) => cause,
        other => io::Error::other(other),
    }
}

impl Listener for AudioFile {
    fn hear(&mut self, samples: &[i16]) {
        let admitted = samples[..self.admit(samples.len() as u64)].iter();
        self.write(&Vec::from_iter(admitted.flat_map(|it| it.to_le_bytes())));
    }

    fn hear_silence(&mut self, count: u64) {
        static ZEROS: [u8; 1 << 10] = [0; _];
        let bytes = self.admit(count) * size_of::<i16>();
        for start in (0..bytes).step_by(ZEROS.len()) {
            self.write(&ZEROS[..ZEROS.len().min(bytes - start)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_files::output::{Guard, Kind};

    #[test]
    fn a_failed_write_is_told_in_the_systems_own_words() {
        let cause = || io::Error::from(io::ErrorKind::FileTooLarge);
        assert_eq!(io_error(cause().into()).to_string(), cause().to_string());
    }

    #[test]
    fn a_run_past_the_limit_leaves_a_whole_file_of_its_start() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("long.wav");
        let output = Guard::default().approve("--audio", &path, Kind::Audio);
        let output = output.unwrap();
        let mut file = AudioFile::start(&output).unwrap();
        file.limit = 5003;
        file.hear_silence(5000);
        file.hear(&[1, 2]);
        assert!(!file.is_cut_short());
        file.hear(&[3, 4]);
        file.hear_silence(u64::MAX);
        assert!(file.is_cut_short());
        file.finish(&output).unwrap();

        let data = [&b"data"[..], &10_006_u32.to_le_bytes(), &[0; 10_000]].concat();
        let bytes = std::fs::read(&path).unwrap();
        assert!(bytes.ends_with(&[&data[..], &[1, 0, 2, 0, 3, 0]].concat()));
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
