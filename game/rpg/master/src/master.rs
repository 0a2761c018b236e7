//! The conversation: one line or choice in, one reply out.

use std::sync::Arc;

use game_common::{Lang, Languages};
use rpg_rules::{Adventure, Event, Phase, Rules};
use rpg_schema::Saying;

use crate::{
    Draft, Kind, Line, MAX_INPUT, NumberedChoice, Reply, Request, Stage,
    creation::{HeroCreation, ready_names},
    intent::{Intent, Menu, View},
    menu::{Entry, Menus, paged},
    parser::{
        Lexicon, ParseError, canonical_lines, read_answer, read_language, read_line, read_request,
    },
    play::Play,
    telling::{Narrator, Story},
};

/// The dungeon master of one hero. All that is worth saving is its [`Master::adventure`].
#[derive(Clone, Debug)]
pub struct Master {
    rules: Rules,
    lexicon: Arc<Lexicon>,
    lang: Lang,
    languages: Languages,
    state: State,
    page: usize,
    /// Picks among wordings, so that narration never draws from the rules' generator.
    replies: usize,
    /// The events of a quick start, kept for the opening.
    untold: Vec<Event>,
}

#[derive(Clone, Debug)]
enum State {
    Creation(Box<HeroCreation>),
    Adventure(Box<Play>),
}

impl Master {
    /// A new game, which begins by asking the hero's name.
    pub fn new(rules: &Rules, seed: u64, lang: Lang) -> Self {
        let creation = Box::new(HeroCreation::new(rules, seed));
        Self::in_state(rules.clone(), lang, State::Creation(creation))
    }

    /// A new game with a ready-made hero. A blank name is replaced.
    pub fn with_hero(rules: &Rules, seed: u64, lang: Lang, name: &str) -> Self {
        let mut master = Self::new(rules, seed, lang);
        let creation = HeroCreation::new(rules, seed);
        let names = [name.to_owned()].into_iter().chain(ready_names(&master.narrator()));
        if let Some((adventure, events)) = names.into_iter().find_map(|name| creation.skip(&name)) {
            master.state = State::Adventure(Box::new(Play::new(adventure)));
            master.untold = events;
        }
        master
    }

    pub fn resume(adventure: Adventure, lang: Lang) -> Self {
        let rules = adventure.rules().clone();
        Self::in_state(rules, lang, State::Adventure(Box::new(Play::new(adventure))))
    }

    fn in_state(rules: Rules, lang: Lang, state: State) -> Self {
        let lexicon = Arc::new(Lexicon::new(rules.content()));
        let languages = Languages::default();
        Self { rules, lexicon, lang, languages, state, page: 0, replies: 0, untold: Vec::new() }
    }

    /// The languages that the player may switch to, if there are more than the two of every text.
    pub fn offer(&mut self, languages: Languages) {
        self.languages = languages;
    }

    /// The welcome, the prologue or a recap, whichever is due.
    pub fn opening(&mut self) -> Reply {
        let (mut story, events) = (self.story(), std::mem::take(&mut self.untold));
        match &self.state {
            State::Creation(creation) => creation.ask(&mut story),
            State::Adventure(play) if events.is_empty() => story.recap(&play.adventure),
            State::Adventure(play) => story.new_hero(&play.adventure, &events),
        }
        self.finish(story, Reply { understood: true, events, ..Reply::default() })
    }

    /// Answers a choice's number, or anything else.
    pub fn say(&mut self, typed: &str) -> Reply {
        let reading = self.read(typed);
        self.answer(reading)
    }

    /// Answers the choice at `index` of [`Master::choices`].
    pub fn choose(&mut self, index: usize) -> Reply {
        let chosen = self.chosen(index);
        self.answer(chosen)
    }

    /// Answers one of [`Master::legal_lines`] that is only a guess at what the player meant. One
    /// that would change the adventure is offered, and not carried out.
    pub fn suggest(&mut self, line: &Line) -> Reply {
        let Some(deed) = line.deed else { return self.say(&line.command) };
        let asking = [Intent::Doubt(String::new()), Intent::Open(Menu::Which(vec![deed.into()]))];
        self.answer(Ok(Intent::Several(asking.into())))
    }

    /// Whether [`Master::say`] would make something of the line.
    pub fn understands(&self, typed: &str) -> bool {
        self.read(typed).is_ok()
    }

    /// At least one, and at most [`MAX_CHOICES`](crate::MAX_CHOICES).
    pub fn choices(&self) -> Vec<NumberedChoice> {
        self.shown().into_iter().map(Entry::into_choice).collect()
    }

    /// A line to stand above the choices.
    pub fn prompt(&self) -> String {
        match &self.state {
            State::Creation(creation) => creation.prompt(&self.narrator()),
            State::Adventure(play) => {
                Menus::new(&self.narrator(), &play.adventure).prompt(play.menu())
            }
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Switches language, and tells the scene again.
    pub fn set_lang(&mut self, lang: Lang) -> Reply {
        Reply { request: None, ..self.answer(Ok(Intent::Request(Request::Language(lang)))) }
    }

    /// None until the hero is made.
    pub fn adventure(&self) -> Option<&Adventure> {
        match &self.state {
            State::Creation(_) => None,
            State::Adventure(play) => Some(&play.adventure),
        }
    }

    pub fn stage(&self) -> Stage {
        match &self.state {
            State::Creation(creation) if creation.draft.name.is_none() => Stage::Naming,
            State::Creation(_) => Stage::Creating,
            State::Adventure(play) => match (play.adventure.phase(), play.menu()) {
                (Phase::Dead, _) => Stage::Fallen,
                (Phase::Fighting, _) => Stage::Fighting,
                (_, Menu::Topics(_)) => Stage::Talking,
                (_, Menu::Shop(_) | Menu::Buy(_) | Menu::Sell) => Stage::Shopping,
                _ => Stage::Exploring,
            },
        }
    }

    /// The hero so far.
    pub fn draft(&self) -> Draft {
        match &self.state {
            State::Creation(creation) => creation.draft.clone(),
            State::Adventure(play) => {
                let sheet = play.adventure.sheet();
                Draft { name: Some(sheet.name), race: Some(sheet.race.id), job: Some(sheet.job.id) }
            }
        }
    }

    /// Every legal command, for a model to pick from.
    pub fn legal_lines(&self) -> Vec<Line> {
        let (Some(adventure), narrator) = (self.adventure(), self.narrator()) else {
            return Vec::new();
        };
        let menus = Menus::new(&narrator, adventure);
        let line = |(command, intent): (String, Intent)| {
            let deed = if let Intent::Do(deeds) = &intent { deeds.first().copied() } else { None };
            Line { command, deed, label: menus.entry(intent).label }
        };
        canonical_lines(adventure).into_iter().map(line).collect()
    }

    /// The scene and the hero in a few lines.
    pub fn situation(&self) -> String {
        let mut story = Story::new(self.narrator());
        if let Some(adventure) = self.adventure() {
            story.view(adventure, View::Scene);
            story.sum_up(adventure);
        }
        Vec::from_iter(story.passages.into_iter().map(|passage| passage.text)).join("\n")
    }

    /// Always words a thing the same way, as labels need.
    fn narrator(&self) -> Narrator {
        Narrator::new(&self.rules, self.lang, None).among(self.languages)
    }

    fn story(&self) -> Story {
        Story::new(Narrator::new(&self.rules, self.lang, Some(self.replies)).among(self.languages))
    }

    fn entries(&self, narrator: &Narrator) -> (Vec<Entry>, Option<Entry>) {
        match &self.state {
            State::Creation(creation) => creation.entries(narrator),
            State::Adventure(play) => {
                let menus = Menus::new(narrator, &play.adventure);
                (menus.entries(play.menu()), menus.way_back(play.menu()))
            }
        }
    }

    fn shown(&self) -> Vec<Entry> {
        let narrator = self.narrator();
        let (entries, back) = self.entries(&narrator);
        paged(&narrator, entries, back, self.page)
    }

    fn chosen(&self, index: usize) -> Result<Intent, ParseError> {
        let shown = self.shown();
        shown.get(index).map(|entry| entry.intent.clone()).ok_or(ParseError::NoChoice(shown.len()))
    }

    fn read(&self, typed: &str) -> Result<Intent, ParseError> {
        let typed: String = typed.chars().take(MAX_INPUT).collect();
        let (sentence, tokens) = (self.lexicon.read(&typed), self.lexicon.tokens(&typed));
        if let Some(number) = sentence.bare_number() {
            return self.chosen((number as usize).wrapping_sub(1));
        }
        let labels = self.languages.all().into_iter().flat_map(|lang| {
            let narrator = Narrator::new(&self.rules, lang, None).among(self.languages);
            let (entries, back) = self.entries(&narrator);
            entries.into_iter().chain(back)
        });
        let mut labels = labels.chain(self.shown()).filter(|_| self.stage() != Stage::Naming);
        // "Go north?" is not the choice "Go north".
        let is_asked = |text: &str| text.contains(['?', '？']);
        let is_typed = |text: &str| {
            (is_asked(text) || !is_asked(&typed)) && self.lexicon.tokens(text) == tokens
        };
        if let Some(entry) = labels.find(|entry| is_typed(&entry.label)) {
            return Ok(entry.intent);
        }
        let named = read_language(&self.lexicon, &tokens, self.languages).map(Request::Language);
        if let Some(request) = named.or_else(|| read_request(&sentence, self.lang, self.languages))
        {
            return Ok(Intent::Request(request));
        }
        match &self.state {
            State::Creation(creation) => read_answer(&self.lexicon, &self.rules, creation, &typed),
            State::Adventure(play) => {
                let mut lines = canonical_lines(&play.adventure).into_iter();
                match lines.find(|(line, _)| is_typed(line)) {
                    Some((_, intent)) => Ok(intent),
                    None => {
                        let is_calm = play.adventure.phase() == Phase::Exploring;
                        let scenery = if is_calm { play.adventure.scenery() } else { Vec::new() };
                        read_line(&self.lexicon, play, self.lexicon.read_among(&typed, &scenery))
                    }
                }
            }
        }
    }

    fn answer(&mut self, reading: Result<Intent, ParseError>) -> Reply {
        if let Ok(Intent::Request(Request::Language(lang))) = reading {
            self.lang = lang;
        }
        let mut story = self.story();
        let mut reply = Reply { understood: reading.is_ok(), ..Reply::default() };
        match (reading, &mut self.state) {
            (Err(error), _) => story.explain_parse_error(self.adventure(), error),
            (Ok(Intent::NextPage), _) => self.page += 1,
            (Ok(Intent::Request(request)), state) => {
                reply.request = Some(request);
                match (request, state) {
                    (Request::Language(_), State::Creation(creation)) => creation.ask(&mut story),
                    (Request::Language(_), State::Adventure(play)) => {
                        story.view(&play.adventure, View::Scene);
                    }
                    _ => {}
                }
            }
            (Ok(Intent::Show(View::Help)), State::Creation(_)) => {
                story.tell(Kind::Hint, Saying::CreationHelp, &[]);
            }
            (Ok(Intent::Show(_)), State::Creation(_)) => {
                story.tell(Kind::Hint, Saying::NotThatOne, &[]);
            }
            (Ok(Intent::Describe(picks)), State::Creation(creation)) => {
                picks.into_iter().for_each(|pick| creation.describe(pick, &mut story));
            }
            (Ok(intent), State::Creation(creation)) => {
                self.page = 0;
                if let Some((adventure, events)) = creation.answer(intent, &mut story) {
                    story.new_hero(&adventure, &events);
                    reply = Reply { acted: true, events, ..reply };
                    self.state = State::Adventure(Box::new(Play::new(adventure)));
                }
            }
            (Ok(intent), State::Adventure(play)) => {
                let (menu, turns) = (play.menu().clone(), play.adventure.turns());
                reply.events = play.carry_out(intent, &mut story);
                reply.acted = play.adventure.turns() != turns;
                if *play.menu() != menu {
                    self.page = 0;
                }
            }
        }
        self.finish(story, reply)
    }

    fn finish(&mut self, story: Story, reply: Reply) -> Reply {
        self.replies += 1;
        Reply { passages: story.passages, ..reply }
    }
}
