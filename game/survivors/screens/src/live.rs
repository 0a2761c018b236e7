//! Puts new content under a running game, and starts where a designer asks.

use game_common::{Localized, NewChanges};
use game_host::{
    Outcome,
    live::{self, Fault, Jump, Proofreader, Reload},
};
use sheetbake_types::{Id, Message, Row, Table, Text, message};
use survivors_rules::{Rules, Run, SetupError};
use survivors_schema::Content;

use super::{Action, Arena, Survivors, picks::Picks, saves::SavedRun};

impl Reload for Survivors {
    type Saved = SavedRun;

    fn jump(&mut self, jump: &Jump) -> Result<(), Message> {
        self.is_all_open = true;
        let picks = asked_for(self.words.content, jump)?;
        let relics = Vec::from_iter(self.words.content.relics.iter().map(|it| (it.id, it.name)));
        let relics = live::find_each("--relics", jump.relics.as_deref(), &relics)?;
        if picks == Picks::default() && jump.wave.is_none() && jump.relics.is_none() {
            return Ok(());
        }
        let chosen = picks.settle(self.access()).ok_or_else(|| {
            message!("no character has a weapon to start with", "沒有任何角色有武器可用")
        })?;
        if let Some(id) = picks.weapon.filter(|&id| id != chosen.weapon.id) {
            let character = chosen.character.id;
            return Err(message!(
                "--weapon: {id} is not a weapon of {character}",
                "--weapon：{id} 不是 {character} 的武器"
            ));
        }
        let mut setup = chosen.setup(self.access(), self.seed);
        setup.relics.retain(|id| !relics.contains(id));
        setup.relics.extend(relics);
        setup.wave = jump.wave.unwrap_or(setup.wave);
        setup.crystals = jump.money.map_or(0, |money| money.try_into().unwrap_or(u32::MAX));
        let (wave, count) = (setup.wave, self.words.content.waves_of(setup.place).len());
        let run = Run::new(&self.rules, &setup).map_err(|_| {
            message!(
                "--wave: there is no wave {wave}; they run from 1 to {count}",
                "--wave：沒有第 {wave} 波，波次是 1 到 {count}"
            )
        })?;
        self.show(run);
        Ok(())
    }

    fn continue_saved(&mut self) {
        let filled = self.saves.runs.all().filter_map(|(id, slot)| Some((id, slot.saved()?)));
        if let Some((slot, _)) = self.saves.latest().or(filled.max_by_key(|(_, it)| it.saved_at)) {
            self.carry_out(Action::Load(slot));
        }
    }

    fn forget_pictures(&mut self) {
        if let Some(session) = &mut self.session {
            session.arena.forget_pictures();
        }
    }

    fn swap(&mut self, content: &'static Content) -> Result<(), Fault> {
        let rules = Rules::new(content).map_err(fault)?;
        if let Some(session) = &mut self.session {
            self.saves.untold.extend(session.run.reload(&rules).map_err(fault)?);
            session.arena = Arena::new(&session.run);
        }
        self.saves.reread_runs(&rules);
        let changes = NewChanges::after(self.words.content.id_changes.len(), content.id_changes);
        let Picks { place, difficulty, character, weapon, relic } = self.picks;
        self.picks = Picks {
            place: place.map(|id| changes.id(id)),
            difficulty: difficulty.map(|id| changes.id(id)),
            character: character.map(|id| changes.id(id)),
            weapon: weapon.map(|id| changes.id(id)),
            relic: relic.map(|id| changes.id(id)),
        };
        (self.rules, self.words.content) = (rules, content);
        Ok(())
    }

    fn proofread(reader: &mut Proofreader<Self>) -> Outcome<()> {
        super::proofreading::all_screens(reader)
    }

    fn before_action(&mut self, action: Action) {
        if action == Action::Start {
            self.session = None;
        }
    }
}

/// If only a weapon is asked for, the character is the one who uses it.
fn asked_for(content: &Content, jump: &Jump) -> Result<Picks, Message> {
    let weapon = find("--weapon", &jump.weapon, content.weapons, |row| (row.id, row.name))?;
    let wielder = weapon.and_then(|id| Some(content.weapons.get(id)?.character));
    let Jump { place, difficulty, tier, character, .. } = jump;
    let (flag, tier) = if tier.is_some() { ("--tier", tier) } else { ("--difficulty", difficulty) };
    Ok(Picks {
        place: find("--place", place, content.places, |row| (row.id, row.name))?,
        difficulty: find(flag, tier, content.difficulties, |it| (it.id, it.name))?,
        character: find("--character", character, content.characters, |row| (row.id, row.name))?
            .or(wielder),
        weapon,
        relic: None,
    })
}

fn find<T: Row<Key = Text>>(
    flag: &str,
    asked: &Option<String>,
    table: Table<T>,
    names: fn(&T) -> (Id<T>, Localized),
) -> Result<Option<Id<T>>, Message> {
    let rows = Vec::from_iter(table.iter().map(names));
    asked.as_deref().map(|asked| live::find(flag, asked.trim(), &rows)).transpose()
}

fn fault(error: SetupError) -> Fault {
    match &error {
        SetupError::MissingRow { table, id } => Fault::missing_row(table, id),
        SetupError::NotForCharacter { .. } => Fault::of_run(&error),
    }
}
