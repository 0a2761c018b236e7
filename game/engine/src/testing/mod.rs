//! Plays a game without a window, and proofreads every frame on the way.

mod proofreading;

use std::fmt::Debug;

use game_common::Image;

use self::proofreading::faults;
use super::{
    Control, Device, Edit, Flow, Game, HotSpot, Point, Rect, SoundRequest, Sprite, Steering,
    focus::nearest,
    frame::Shape,
    input::{Direction, Input},
    offscreen::{FRAMES_A_SECOND, raster},
    overflow::texts,
    shell::Shell,
};

pub struct Player<G: Game> {
    shell: Shell<G>,
    /// Whether animations are left to run, instead of ending after each input.
    is_watching: bool,
}

impl<G: Game<Action: Debug>> Player<G> {
    pub fn new(game: G) -> Self {
        let mut player = Self { shell: Shell::new(game), is_watching: false };
        player.shell.game.finish_animations();
        player.proofread();
        player
    }

    pub fn game(&self) -> &G {
        &self.shell.game
    }

    pub fn game_mut(&mut self) -> &mut G {
        &mut self.shell.game
    }

    pub fn use_device(&mut self, device: Device) {
        self.shell.device = device;
        self.proofread();
    }

    pub fn steer(&mut self, steering: Steering) {
        self.shell.steering = steering;
    }

    /// Lets this long pass at the display's rate, and returns every cue that was heard.
    pub fn run(&mut self, seconds: f32) -> Vec<&'static str> {
        let (rate, mut heard) = (FRAMES_A_SECOND as f32, Vec::new());
        for _ in 0..(seconds * rate).round() as usize {
            self.shell.advance(1.0 / rate);
            heard.extend(self.shell.game.take_sound().cues);
        }
        self.proofread();
        heard
    }

    pub fn screenshot(&self) -> Image {
        raster::paint(&self.shell.frame().shapes)
    }

    pub fn send(&mut self, input: Input) -> Flow {
        let flow = self.shell.handle(input);
        if !self.is_watching && !self.shell.game.is_real_time() {
            self.shell.game.finish_animations();
        }
        self.proofread();
        flow
    }

    /// From now on, animations go only as far as [`wait`](Self::wait) takes them.
    pub fn watch(&mut self) {
        self.is_watching = true;
    }

    /// Lets one frame of this length pass, and returns what was heard.
    pub fn wait(&mut self, seconds: f32) -> SoundRequest {
        self.shell.advance(seconds);
        self.proofread();
        self.shell.game.take_sound()
    }

    /// Every sprite on screen, and where it is.
    pub fn pictures(&self) -> Vec<(Sprite, Rect)> {
        let picture = |shape| match shape {
            Shape::Sprite { sprite, rect, .. } => Some((sprite, rect)),
            _ => None,
        };
        self.shell.frame().shapes.into_iter().filter_map(picture).collect()
    }

    pub fn press(&mut self, control: Control) -> Flow {
        self.send(Input::Press(control))
    }

    pub fn key(&mut self, key: char) -> Flow {
        self.press(Control::Shortcut(key))
    }

    /// Presses each of these in turn.
    pub fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| _ = self.key(key));
    }

    pub fn confirm(&mut self, times: usize) {
        (0..times).for_each(|_| _ = self.press(Control::Confirm));
    }

    /// Types on the line, without entering it.
    pub fn write(&mut self, words: &str) {
        for character in words.chars() {
            self.shell.handle(Input::Type(Edit::Insert(character)));
        }
        self.proofread();
    }

    pub fn focused(&self) -> Option<G::Action> {
        self.shell.focused()
    }

    pub fn spots(&self) -> Vec<HotSpot<G::Action>> {
        self.shell.frame().spots
    }

    pub fn spot(&self, action: G::Action) -> HotSpot<G::Action> {
        let found = self.spots().into_iter().find(|spot| spot.action == Some(action));
        found.unwrap_or_else(|| panic!("{action:?} is not on screen: {:?}", self.words()))
    }

    pub fn click(&mut self, action: G::Action) -> Flow {
        let spot = self.spot(action);
        let flow = self.send(Input::Click(near_corner(spot.rect)));
        if spot.dropping.is_some() {
            return self.send(Input::MouseUp);
        }
        self.shell.handle(Input::MouseUp);
        flow
    }

    pub fn click_each(&mut self, actions: &[G::Action]) {
        actions.iter().for_each(|&action| _ = self.click(action));
    }

    /// Opens a dialog or a screen, proofreads its tooltips, and goes back. Returns its words.
    pub fn visit(&mut self, open: G::Action) -> String {
        self.click(open);
        self.hover_everything();
        let words = self.words().join("\n");
        self.press(Control::Back);
        words
    }

    /// Chooses an action with Tab and Enter alone.
    pub fn tab_to(&mut self, action: G::Action) -> Flow {
        let spots = self.spots();
        let arrived = (0..spots.len()).any(|_| {
            self.shell.handle(Input::Press(Control::Next));
            self.shell.focused() == Some(action)
        });
        assert!(arrived, "Tab never reaches {action:?}");
        self.press(Control::Confirm)
    }

    pub fn hover(&mut self, action: G::Action) {
        self.send(Input::PointAt(near_corner(self.spot(action).rect)));
    }

    /// Proofreads every tooltip of the screen, and checks that the arrows reach every choice.
    pub fn hover_everything(&mut self) {
        for spot in self.spots() {
            self.send(Input::PointAt(near_corner(spot.rect)));
        }
        self.move_pointer_away();
        assert_eq!(self.out_of_reach(), []);
    }

    /// The text of every box, hidden behind a dialog or not.
    pub fn words(&self) -> Vec<String> {
        texts(&self.shell.frame().shapes).map(|text| text.text.clone()).collect()
    }

    /// How many boxes hold exactly `words`.
    pub fn times_shown(&self, words: &str) -> usize {
        self.words().iter().filter(|text| *text == words).count()
    }

    pub fn offers(&self, action: G::Action) -> bool {
        self.spots().iter().any(|spot| spot.action == Some(action))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.words().iter().any(|text| text.contains(words))
    }

    /// Whether a box holds exactly `words`, with none of them cut off.
    pub fn shows_in_full(&self, words: &str) -> bool {
        texts(&self.shell.frame().shapes).any(|text| text.text == words && !text.is_cut_short())
    }

    pub fn move_pointer_away(&mut self) {
        self.send(Input::PointerLeft);
    }

    fn proofread(&self) {
        let faults = faults(&self.shell.frame(), !self.shell.game.is_real_time());
        assert!(faults.is_empty(), "{faults:#?}");
    }

    /// The actions that no path of arrows reaches from the default choice.
    fn out_of_reach(&self) -> Vec<G::Action> {
        let spots = self.spots();
        let default = spots.iter().position(|spot| spot.controls.contains(&Control::Confirm));
        let (mut reached, mut next) = (Vec::new(), Vec::from_iter(default));
        while let Some(at) = next.pop() {
            if !reached.contains(&at) {
                reached.push(at);
                let ways = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
                next.extend(ways.into_iter().filter_map(|way| nearest(&spots, at, way)));
            }
        }
        let missed = (0..spots.len()).filter(|at| !reached.contains(at));
        missed.filter_map(|at| spots[at].action).collect()
    }
}

/// A point that a later, overlapping spot leaves free.
fn near_corner(rect: Rect) -> Point {
    Point::new(rect.x + 1, rect.y + 1)
}
