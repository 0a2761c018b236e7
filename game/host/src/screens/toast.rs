//! Achievements, announced one at a time without stopping play.

use std::{collections::VecDeque, mem};

use super::prelude::*;
use crate::GuestAction;

/// A toast outlasts this many moves, so that a hasty Enter does not sweep it away.
const MOVES_SHOWN_FOR: u32 = 3;
const SECONDS_SHOWN_FOR: f32 = 6.0;
const TROPHY: i32 = 28;
const KEY: char = 'G';

pub struct Toasts<T> {
    waiting: VecDeque<T>,
    moves: u32,
    seconds_in_view: f32,
    is_announced: bool,
}

impl<T> Default for Toasts<T> {
    fn default() -> Self {
        Self { waiting: VecDeque::new(), moves: 0, seconds_in_view: 0.0, is_announced: false }
    }
}

impl<T: Copy> Toasts<T> {
    pub fn extend(&mut self, earned: impl IntoIterator<Item = T>) {
        self.waiting.extend(earned);
    }

    pub fn shown(&self) -> Option<T> {
        self.waiting.front().copied()
    }

    pub fn dismiss(&mut self) {
        self.waiting.pop_front();
        (self.moves, self.seconds_in_view, self.is_announced) = (0, 0.0, false);
    }

    pub fn advance(&mut self, seconds: f32) {
        if !self.waiting.is_empty() {
            self.seconds_in_view += seconds;
        }
        if self.seconds_in_view >= SECONDS_SHOWN_FOR {
            self.dismiss();
        }
    }

    /// True once for each toast.
    pub fn announce(&mut self) -> bool {
        !self.waiting.is_empty() && !mem::replace(&mut self.is_announced, true)
    }

    /// In a game of turns, moves age a toast as time does.
    pub fn after_move(&mut self, earned: Vec<T>) {
        self.moves += u32::from(!self.waiting.is_empty());
        if self.moves >= MOVES_SHOWN_FOR {
            self.dismiss();
        }
        self.extend(earned);
    }
}

pub struct Toast {
    pub heading: String,
    pub explanation: String,
    /// Replaces the explanation where there is too little room.
    pub gist: Option<String>,
    /// The last line of the tooltip.
    pub help: String,
}

impl Toast {
    /// The trophy stands above the words, or left of them if `rect` is wide.
    pub fn draw<A: GuestAction>(self, ui: &mut Ui<A>, rect: Rect, dismiss: A) {
        let Self { heading, explanation, gist, help } = self;
        ui.start_overlay(rect);
        widgets::panel(ui, "plaque", rect, (8, 6));
        let mut room = rect.inset(4);
        let beside = (rect.width > 3 * rect.height).then(|| room.cut_left(TROPHY));
        let height = |news: &str| text::height(&format!("{heading}\n{news}"), room.width);
        let is_cramped = height(&explanation) + beside.map_or(LINE, |_| 0) > room.height;
        let news = gist.filter(|_| is_cramped).unwrap_or(explanation.clone());
        let spare = room.height - height(&news);
        if let Some(left) = beside {
            ui.sprite(widgets::ui_picture("trophy"), left, 1);
            room.cut_top(spare.max(0) / 2);
        } else {
            let top = room.cut_top(spare.clamp(LINE, TROPHY + LINE));
            ui.sprite(widgets::ui_picture("trophy"), top, (top.height / TROPHY + 1).min(2));
            widgets::key_cap(ui, &mut top.top(LINE), Control::Shortcut(KEY));
        }
        let place = room.cut_top(text::height(&heading, room.width).min(room.height));
        ui.text(TextBox::new(place, &heading, GOLD).centered().abridged());
        if room.height >= LINE {
            ui.text(TextBox::new(room, news, PAPER).centered().abridged());
        }
        let spot = HotSpot::new(rect, dismiss).on_key(KEY);
        controls::choice(ui, spot, [heading, explanation, help].join("\n"));
    }
}
