//! The sound files, each decoded when it is first wanted.

use std::{
    collections::HashMap,
    io::Cursor,
    sync::{LazyLock, OnceLock},
};

use game_engine::assets;
use lewton::{VorbisError, inside_ogg::OggStreamReader};

type Folder = LazyLock<HashMap<&'static str, Clip>>;

static MUSIC: Folder = LazyLock::new(|| clips_in("music"));
static CUES: Folder = LazyLock::new(|| clips_in("sounds"));

pub struct Clip {
    file: &'static [u8],
    wave: OnceLock<Wave>,
}

/// One channel.
#[derive(Default)]
pub struct Wave {
    /// Samples a second.
    pub rate: u32,
    pub samples: Vec<i16>,
}

fn clips_in(folder: &str) -> HashMap<&'static str, Clip> {
    let clip = |(name, file)| (name, Clip { file, wave: OnceLock::new() });
    assets::files_in(folder, "ogg").map(clip).collect()
}

impl Clip {
    pub fn music(name: &str) -> Option<&'static Self> {
        MUSIC.get(name)
    }

    pub fn cue(name: &str) -> Option<&'static Self> {
        CUES.get(name)
    }

    #[cfg(test)]
    pub fn of(wave: Wave) -> &'static Self {
        Box::leak(Box::new(Self { file: &[], wave: wave.into() }))
    }

    /// A damaged file, which fails the tests, is silent.
    pub fn decode(&self) {
        self.wave.get_or_init(|| read_vorbis(self.file).unwrap_or_default());
    }

    /// `None` until it is decoded.
    pub fn wave(&self) -> Option<&Wave> {
        self.wave.get()
    }
}

fn read_vorbis(file: &[u8]) -> Result<Wave, VorbisError> {
    let mut reader = OggStreamReader::new(Cursor::new(file))?;
    let channels = reader.ident_hdr.audio_channels;
    let mono = |frame: &[i16]| frame.iter().map(|it| it / i16::from(channels)).sum::<i16>();
    let mut samples = Vec::new();
    while let Some(packet) = reader.read_dec_packet_itl()? {
        samples.extend(packet.chunks(channels.into()).map(mono));
    }
    Ok(Wave { rate: reader.ident_hdr.audio_sample_rate, samples })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_decodes_to_something_audible() {
        assert!(!CUES.is_empty());
        for (name, clip) in CUES.iter() {
            let wave = read_vorbis(clip.file).unwrap_or_else(|cause| panic!("{name}: {cause}"));
            assert!(wave.samples.iter().any(|&sample| sample > 100), "{name} is silent");
        }
    }

    #[test]
    fn every_loop_decodes_to_the_very_length_that_its_file_states() {
        assert!(!MUSIC.is_empty());
        for (name, Clip { file, .. }) in MUSIC.iter() {
            let wave = read_vorbis(file).unwrap_or_else(|cause| panic!("{name}: {cause}"));
            // The header of Ogg's last page counts the samples. Any more would be a gap in the loop.
            let last_page = file.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
            let stated = u64::from_le_bytes(*file[last_page + 6..].first_chunk().unwrap());
            assert_eq!(wave.samples.len() as u64, stated, "{name}");
            assert!(wave.samples.iter().any(|&sample| sample > 100), "{name} is silent");
        }
    }
}
