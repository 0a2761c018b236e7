//! The sound files, each decoded when it is first wanted.

use std::{cell::RefCell, collections::HashMap, io::Cursor, sync::OnceLock};

use game_engine::assets;
use lewton::{VorbisError, inside_ogg::OggStreamReader};

thread_local! {
    static CLIPS: RefCell<HashMap<String, Option<&'static Clip>>> = RefCell::default();
}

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

impl Clip {
    /// The same name always gives the same clip, by which the mixer knows it.
    pub fn named(folder: &str, name: &str) -> Option<&'static Self> {
        let open = |path: &String| {
            let clip = Self { file: assets::file(path)?, wave: OnceLock::new() };
            Some(&*Box::leak(Box::new(clip)))
        };
        let path = format!("{folder}/{name}.ogg");
        CLIPS.with_borrow_mut(|clips| *clips.entry(path).or_insert_with_key(open))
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

#[test]
fn every_file_is_audible_and_every_loop_has_the_very_length_that_it_states() {
    for folder in ["sounds", "music"] {
        let files = std::fs::read_dir(format!("{}/../assets/{folder}", env!("CARGO_MANIFEST_DIR")));
        let mut paths = Vec::from_iter(files.unwrap().map(|entry| entry.unwrap().path()));
        paths.retain(|path| path.extension().is_some_and(|it| it == "ogg"));
        assert!(!paths.is_empty());
        for name in paths.iter().map(|path| path.file_stem().unwrap().to_str().unwrap()) {
            let file = Clip::named(folder, name).unwrap().file;
            let wave = read_vorbis(file).unwrap_or_else(|cause| panic!("{name}: {cause}"));
            assert!(wave.samples.iter().any(|&sample| sample > 100), "{name} is silent");
            // The header of Ogg's last page counts the samples. Any more would be a gap in the loop.
            let last_page = file.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
            let stated = u64::from_le_bytes(*file[last_page + 6..].first_chunk().unwrap());
            assert!(folder == "sounds" || wave.samples.len() as u64 == stated, "{name}");
        }
    }
}
