//! The options.

use sanguopai_schema::sanguopai::{UiKey, describe::format_number};

use crate::{
    blackjack::{
        Action,
        view::{
            Context,
            menu::title::language_button,
            parts::page::{BUTTON_WIDTH, Page},
        },
    },
    engine::{
        HotSpot, Rect, TextBox, Ui,
        palette::*,
        widgets::{self, BUTTON_HEIGHT, Finish},
    },
    preferences::{Change, LOUDEST},
};

const CONTROL_WIDTH: i32 = 130;
const STEP_WIDTH: i32 = 24;

pub fn draw(ui: &mut Ui<Action>, context: Context) {
    let Context { words, preferences, .. } = context;
    let mut page =
        Page::dialog(ui, 320, 212).headed(ui, words.get(UiKey::Options)).closable(ui, words);
    language_button(ui, words, HotSpot::new(page.place(BUTTON_WIDTH), Action::SwitchLanguage));
    let mut row = |ui: &mut Ui<Action>, label, help| {
        let mut line = page.body.cut_top(BUTTON_HEIGHT + 4).top(BUTTON_HEIGHT);
        widgets::well(ui, line);
        line.cut_left(8);
        let control = Control { context, rect: line.cut_right(CONTROL_WIDTH), help };
        ui.text(TextBox::new(line, words.get(label), PAPER).middle().shadowed(INK));
        control
    };
    row(ui, UiKey::OptionMusic, UiKey::OptionMusicHelp).volume(
        ui,
        Change::MusicVolume,
        preferences.music_volume,
    );
    row(ui, UiKey::OptionSounds, UiKey::OptionSoundsHelp).volume(
        ui,
        Change::SoundVolume,
        preferences.sound_volume,
    );
    let field = row(ui, UiKey::OptionSpeed, UiKey::OptionSpeedHelp).stepper(ui, Change::Speed);
    let speed = match preferences.speed.factor() {
        Some(factor) => words.fill(UiKey::StepMultiply, &[&format_number(factor.into())]),
        None => words.get(UiKey::OptionInstant),
    };
    ui.text(TextBox::new(field, speed, GOLD).centered());
    let switches = [
        (
            UiKey::OptionReducedMotion,
            UiKey::OptionReducedMotionHelp,
            Change::ReducedMotion,
            preferences.reduced_motion,
        ),
        (
            UiKey::OptionFourColours,
            UiKey::OptionFourColoursHelp,
            Change::FourColourSuits,
            preferences.four_colour_suits,
        ),
        (
            UiKey::OptionFullscreen,
            UiKey::OptionFullscreenHelp,
            Change::Fullscreen,
            preferences.fullscreen,
        ),
    ];
    for (label, help, change, is_on) in switches {
        let control = row(ui, label, help);
        let state = words.get(if is_on { UiKey::OptionOn } else { UiKey::OptionOff });
        let finish = if is_on { Finish::Jade } else { Finish::Wood };
        widgets::button_in(ui, finish, control.spot(control.rect, change), state);
    }
}

/// The right-hand side of an option's row.
#[derive(Clone, Copy)]
struct Control<'a> {
    context: Context<'a>,
    rect: Rect,
    help: UiKey,
}

impl Control<'_> {
    fn spot(self, rect: Rect, change: Change) -> HotSpot<Action> {
        let Context { words, preferences, .. } = self.context;
        let refusal = preferences.after(change).is_none().then(|| words.get(UiKey::OptionAtLimit));
        let spot = HotSpot::new(rect, Action::Prefer(change)).refused(refusal);
        spot.with_tooltip(words.get(self.help))
    }

    /// Returns the field between the two arrows.
    fn stepper(self, ui: &mut Ui<Action>, change: fn(i8) -> Change) -> Rect {
        let mut field = self.rect;
        widgets::button(ui, self.spot(field.cut_left(STEP_WIDTH), change(-1)), "◀".into());
        widgets::button(ui, self.spot(field.cut_right(STEP_WIDTH), change(1)), "▶".into());
        field
    }

    fn volume(self, ui: &mut Ui<Action>, change: fn(i8) -> Change, volume: u8) {
        let bars = self.stepper(ui, change).inset(4).grid(LOUDEST.into(), 1, 1);
        for (level, mut bar) in (1..).zip(bars) {
            ui.fill(
                bar.cut_bottom(bar.height - i32::from(LOUDEST - level)),
                if level <= volume { GOLD } else { ASH },
            );
        }
    }
}
