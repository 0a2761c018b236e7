//! Shows one game at a time. Each is opened when it is first asked for, and kept as it is left,
//! but without the lock on its saves.

use std::{collections::BTreeMap, mem};

use game_engine::{Device, Flow, Input, Program, Shape, Steering, Tick, WindowState};

use super::{Launch, Outcome};
use crate::screens::CommonKey;

/// A game, and the common texts that it was opened with.
pub type Opened = (Box<dyn Program>, &'static game_common::Content);

pub struct GameSwitcher {
    launch: Launch,
    open: Box<dyn Fn(&'static str) -> Outcome<Opened>>,
    shown: (&'static str, Box<dyn Program>),
    waiting: BTreeMap<&'static str, Box<dyn Program>>,
    pub no_window_advice: String,
}

impl GameSwitcher {
    pub fn new(
        launch: &Launch,
        first: &'static str,
        open: impl Fn(&'static str, &Launch) -> Outcome<Opened> + 'static,
    ) -> Outcome<Self> {
        let (game, common) = open(first, launch)?;
        launch.check_language(common.langs())?;
        let shared = launch.clone();
        Ok(Self {
            launch: launch.clone(),
            open: Box::new(move |game| open(game, &shared)),
            shown: (first, game),
            waiting: BTreeMap::new(),
            no_window_advice: launch.env(common).words(&()).get(CommonKey::NoWindow),
        })
    }

    fn switch_to(&mut self, wanted: &'static str) -> Outcome<()> {
        let next = match self.waiting.remove(&wanted) {
            Some(game) => game,
            None => (self.open)(wanted)?.0,
        };
        let (left, mut game) = mem::replace(&mut self.shown, (wanted, next));
        game.handle(Input::PointerLeft);
        self.waiting.insert(left, game);
        Ok(())
    }
}

impl Program for GameSwitcher {
    fn handle(&mut self, input: Input) -> Flow {
        let flow = self.shown.1.handle(input);
        if let Some(wanted) = self.launch.take_wanted().filter(|&game| game != self.shown.0)
            && let Err(cause) = self.switch_to(wanted)
        {
            // A game fails to open only if its workbooks have faults. The game on screen lists
            // those too.
            eprintln!("{cause}");
        }
        flow
    }

    fn tick(&mut self, seconds: f32, steering: Steering, device: Device) -> Tick {
        self.shown.1.tick(seconds, steering, device)
    }

    fn shapes(&self) -> Vec<Shape> {
        self.shown.1.shapes()
    }

    fn window_state(&self) -> WindowState {
        self.shown.1.window_state()
    }

    fn toggle_fullscreen(&mut self) {
        self.shown.1.toggle_fullscreen();
    }
}
