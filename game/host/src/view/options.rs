//! The options.

use game_common::format_number;

use crate::{
    ExtraOption, GuestAction, Request,
    preferences::{Change, LOUDEST, Preferences, Speed},
    screens::{CommonKey::*, Words, prelude::*},
};

const WIDTH: i32 = 320;
const ROW_HEIGHT: i32 = BUTTON_HEIGHT + 4;
/// What the board, its heading and its buttons take.
const TRIM: i32 = 62;
const FIELD_WIDTH: i32 = 130;
const STEP_WIDTH: i32 = 24;

enum Kind {
    Volume(fn(i8) -> Change, u8),
    Speed(Speed),
    Switch(Change, bool),
}

/// Each with its label and its help.
fn rows(now: Preferences, extras: &[ExtraOption]) -> Vec<(CommonKey, CommonKey, Kind)> {
    let extra = |extra: &ExtraOption| match extra {
        ExtraOption::Speed => (OptionSpeed, OptionSpeedHelp, Kind::Speed(now.speed)),
        ExtraOption::FourColourSuits => {
            let switch = Kind::Switch(Change::FourColourSuits, now.four_colour_suits);
            (OptionFourColours, OptionFourColoursHelp, switch)
        }
        ExtraOption::DamageNumbers => {
            let switch = Kind::Switch(Change::DamageNumbers, now.damage_numbers);
            (OptionDamageNumbers, OptionDamageNumbersHelp, switch)
        }
    };
    let sound = [
        (OptionMusic, OptionMusicHelp, Kind::Volume(Change::MusicVolume, now.music_volume)),
        (OptionSounds, OptionSoundsHelp, Kind::Volume(Change::SoundVolume, now.sound_volume)),
    ];
    let calm = Kind::Switch(Change::ReducedMotion, now.reduced_motion);
    let display = [
        (OptionReducedMotion, OptionReducedMotionHelp, calm),
        (OptionFullscreen, OptionFullscreenHelp, Kind::Switch(Change::Fullscreen, now.fullscreen)),
    ];
    sound.into_iter().chain(extras.iter().map(extra)).chain(display).collect()
}

pub fn draw<A: GuestAction>(
    ui: &mut Ui<A>,
    words: Words<()>,
    now: Preferences,
    extras: &[ExtraOption],
) {
    let rows = rows(now, extras);
    let mut page = Page::dialog(ui, WIDTH, rows.len() as i32 * ROW_HEIGHT + TRIM)
        .headed(ui, words.get(Options))
        .closable(ui, words);
    controls::language_button(ui, words, page.place(BUTTON_WIDTH));
    for (label, help, kind) in rows {
        let mut line = page.body.cut_top(ROW_HEIGHT).top(BUTTON_HEIGHT);
        widgets::sunken_panel(ui, line);
        line.cut_left(8);
        let field = Field { words, now, rect: line.cut_right(FIELD_WIDTH), help };
        ui.text(TextBox::new(line, words.get(label), PAPER).middle().shadowed(INK));
        match kind {
            Kind::Volume(change, volume) => field.volume(ui, change, volume),
            Kind::Speed(speed) => field.speed(ui, speed),
            Kind::Switch(change, is_on) => field.switch(ui, change, is_on),
        }
    }
}

/// The right-hand side of an option's row.
#[derive(Clone, Copy)]
struct Field {
    words: Words<()>,
    now: Preferences,
    rect: Rect,
    help: CommonKey,
}

impl Field {
    fn spot<A: GuestAction>(self, rect: Rect, change: Change) -> HotSpot<A> {
        let refusal = self.now.after(change).is_none().then(|| self.words.get(OptionAtLimit));
        let spot = HotSpot::new(rect, Request::Prefer(change).into()).refused(refusal);
        spot.with_tooltip(self.words.get(self.help))
    }

    /// Returns the field between the two arrows.
    fn stepper<A: GuestAction>(self, ui: &mut Ui<A>, change: fn(i8) -> Change) -> Rect {
        let mut field = self.rect;
        widgets::button(ui, self.spot(field.cut_left(STEP_WIDTH), change(-1)), "◀".into());
        widgets::button(ui, self.spot(field.cut_right(STEP_WIDTH), change(1)), "▶".into());
        field
    }

    fn volume<A: GuestAction>(self, ui: &mut Ui<A>, change: fn(i8) -> Change, volume: u8) {
        let bars = self.stepper(ui, change).inset(4).grid(LOUDEST.into(), 1, 1);
        for (level, mut bar) in (1..).zip(bars) {
            let color = if level <= volume { GOLD } else { ASH };
            ui.fill(bar.cut_bottom(bar.height - i32::from(LOUDEST - level)), color);
        }
    }

    fn speed<A: GuestAction>(self, ui: &mut Ui<A>, speed: Speed) {
        let field = self.stepper(ui, Change::Speed);
        let speed = match speed.factor() {
            Some(factor) => self.words.fill(OptionFactor, &[&format_number(factor.into())]),
            None => self.words.get(OptionInstant),
        };
        ui.text(TextBox::new(field, speed, GOLD).centered());
    }

    fn switch<A: GuestAction>(self, ui: &mut Ui<A>, change: Change, is_on: bool) {
        let (state, style) =
            if is_on { (OptionOn, ButtonStyle::Jade) } else { (OptionOff, ButtonStyle::Wood) };
        widgets::button_in(ui, style, self.spot(self.rect, change), self.words.get(state));
    }
}
