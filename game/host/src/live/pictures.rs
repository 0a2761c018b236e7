//! Notices the pictures that are saved, added or removed.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use game_common::Image;
use game_workbooks::Gallery;

/// Longer than for workbooks, as there are hundreds of pictures to look at.
const POLL: Duration = Duration::from_millis(200);
/// A missing or broken file may be a slow save under way, which gets this many polls to go on.
const PATIENCE: u32 = 5;

/// The size and time of each picture, by its name.
type Listing = BTreeMap<String, (u64, Option<SystemTime>)>;

#[derive(Default)]
pub struct Repainted {
    pub pictures: Vec<(String, Image)>,
    /// Every picture that cannot be read since it was last saved.
    pub unreadable: BTreeSet<String>,
}

pub struct PictureWatcher {
    root: PathBuf,
    last_read: Listing,
    unreadable: BTreeSet<String>,
}

impl PictureWatcher {
    /// The pictures as they are now are no news.
    pub fn new(root: &Path) -> Self {
        let last_read = list(&Gallery::open(root));
        Self { root: root.to_owned(), last_read, unreadable: BTreeSet::new() }
    }

    /// Waits until pictures have changed and are whole, or have stood still for long enough.
    pub fn wait(&mut self) -> Repainted {
        let (mut previous, mut still_polls) = (Listing::new(), 0);
        loop {
            thread::sleep(POLL);
            let gallery = Gallery::open(&self.root);
            let listing = list(&gallery);
            if listing == self.last_read {
                continue;
            }
            still_polls = if listing == previous { still_polls + 1 } else { 0 };
            let repainted = self.read(&gallery, &listing);
            let is_in_doubt = !repainted.unreadable.is_subset(&self.unreadable)
                || self.last_read.keys().any(|name| !listing.contains_key(name));
            if !is_in_doubt || still_polls >= PATIENCE {
                (self.last_read, self.unreadable) = (listing, repainted.unreadable.clone());
                return repainted;
            }
            previous = listing;
        }
    }

    fn read(&self, gallery: &Gallery, listing: &Listing) -> Repainted {
        let mut repainted = Repainted::default();
        for (name, stamp) in listing {
            if self.last_read.get(name) != Some(stamp) || self.unreadable.contains(name) {
                match gallery.find(name) {
                    Some(image) => repainted.pictures.push((name.clone(), image.clone())),
                    None => _ = repainted.unreadable.insert(name.clone()),
                }
            }
        }
        repainted
    }
}

fn list(gallery: &Gallery) -> Listing {
    let stamp = |(name, path): (&str, &Path)| {
        // Painting programs and macOS keep drafts and notes under such names.
        let is_hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
        let file = path.metadata().ok().filter(|_| !is_hidden)?;
        Some((name.to_owned(), (file.len(), file.modified().ok())))
    };
    gallery.files().filter_map(stamp).collect()
}
