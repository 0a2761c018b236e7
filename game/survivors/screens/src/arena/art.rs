//! The pictures of a wave, each found and measured once.

use std::{cell::RefCell, collections::HashMap};

use game_common::{Image, Kind};
use game_engine::{Sprite, assets};
use sheetbake_types::Text;
use survivors_rules::Run;
use survivors_schema::pictures::SHOT;

const FRAMES_A_SECOND: f32 = 8.0;

/// A strip of frames, and how far its ink reaches from the centre of a frame.
#[derive(Clone, Copy)]
pub struct Figure {
    pub strip: Sprite,
    white: Sprite,
    pub head: f32,
    pub foot: f32,
    pub half_width: f32,
}

impl Figure {
    fn measure(name: &str) -> Self {
        let strip = Sprite::named(name);
        let (side, half) = (strip.height().max(1) as usize, strip.height() as f32 / 2.0);
        let image = assets::picture(name);
        let white =
            Sprite::of(assets::remembered(&format!("{name} in white"), || image.map(whitened)));
        let mut figure = Self { strip, white, head: 0.0, foot: 0.0, half_width: 0.0 };
        let pixels = image.map_or(&[][..], |image| &image.pixels);
        for (at, _) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let (x, y) = (at % strip.width() as usize % side, at / strip.width() as usize);
            figure.head = figure.head.max(half - y as f32);
            figure.foot = figure.foot.max(y as f32 + 1.0 - half);
            figure.half_width = figure.half_width.max((x as f32 + 0.5 - half).abs());
        }
        figure
    }

    /// Its shape alone, which takes whatever colour it is tinted.
    pub fn silhouette(self) -> Self {
        Self { strip: self.white, ..self }
    }

    /// The frame of an endless animation.
    pub fn looping(self, seconds: f32) -> Sprite {
        self.strip.frame((seconds * FRAMES_A_SECOND) as usize)
    }

    /// The frame of an animation that plays once.
    pub fn at(self, progress: f32) -> Sprite {
        self.strip.frame((progress.clamp(0.0, 0.999) * self.strip.frames() as f32) as usize)
    }

    /// The scale at which a frame spans a circle.
    pub fn scale_for(self, radius: f32) -> f32 {
        2.0 * radius / self.strip.height().max(1) as f32
    }
}

#[derive(Default)]
pub struct Art {
    figures: RefCell<HashMap<[&'static str; 2], Figure>>,
}

impl Art {
    /// The picture that a row's cell names.
    pub fn of(&self, kind: Kind, cell: Text) -> Figure {
        self.remembered([kind.folder, cell.as_str()], || kind.name(cell))
    }

    /// The picture of the weapon's attack, which changes when it evolves.
    pub fn attack(&self, run: &Run) -> Figure {
        self.of(SHOT, run.evolution().map_or(run.weapon().picture, |row| row.picture))
    }

    pub fn named(&self, kind: Kind, name: &'static str) -> Figure {
        self.of(kind, Text::new(name))
    }

    pub fn fx(&self, name: &'static str) -> Figure {
        self.remembered(["fx", name], || format!("survivors/fx/{name}"))
    }

    pub fn hud(&self, name: &'static str) -> Sprite {
        self.remembered(["hud", name], || format!("survivors/hud/{name}")).strip
    }

    fn remembered(&self, key: [&'static str; 2], path: impl FnOnce() -> String) -> Figure {
        *self.figures.borrow_mut().entry(key).or_insert_with(|| Figure::measure(&path()))
    }
}

fn whitened(image: &Image) -> Image {
    let pixels = image.pixels.iter().map(|pixel| [u8::MAX, u8::MAX, u8::MAX, pixel[3]]).collect();
    Image { pixels, ..*image }
}
