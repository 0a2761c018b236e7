//! The whole character sheet.

use rpg_rules::{Adventure, Sheet};
use rpg_schema::modifier;

use crate::window::view::prelude::*;

const HEAD_HEIGHT: i32 = 68;
const SCORES_WIDTH: i32 = 350;
const HEADING_HEIGHT: i32 = LINE + 4;
/// As many as a column holds.
const ROWS: usize = 13;

/// A row of a column: a name, a figure to its right, and what it means.
struct Fact {
    name: String,
    figure: String,
    help: String,
    ink: Color,
}

impl Fact {
    fn new(name: impl ToString, figure: impl ToString, help: impl ToString) -> Self {
        let (name, figure, help) = (name.to_string(), figure.to_string(), help.to_string());
        Self { name, figure, help, ink: PAPER }
    }
}

pub fn draw(ui: &mut Ui<Action>, game: &Rpg, adventure: &Adventure, page: Page) {
    let (words, sheet) = (game.words, adventure.sheet());
    let Page { mut body, mut buttons } = page.closable(ui, words);
    let mut head = body.cut_top(HEAD_HEIGHT);
    body.cut_top(GAP);
    scores(ui, words, &sheet, head.cut_right(SCORES_WIDTH));
    identity(ui, words, &sheet, head);

    let (spells, traits) = (spells(words, adventure), traits(words, &sheet));
    let items = spells.len().max(traits.len());
    let pager = Pager { list: List::TraitsAndSpells, items, per_page: ROWS };
    let arrows = buttons.cut_right(PAGER_WIDTH + GAP).left(PAGER_WIDTH);
    let open = pager.draw(ui, words, &game.pages, arrows, Action::TurnPage);
    ui.text(TextBox::new(buttons, words.get(UiKey::SheetGuide), MIST).middle());
    let paged = |facts: Vec<Fact>| Vec::from_iter(facts.into_iter().skip(open.start).take(ROWS));
    let columns = [
        vec![
            (UiKey::Fighting, fighting(words, &sheet)),
            (UiKey::SavingThrows, saves(words, &sheet)),
        ],
        vec![(UiKey::Skills, skills(words, &sheet))],
        vec![(UiKey::Traits, paged(traits))],
        vec![(UiKey::Spells, paged(spells))],
    ];
    for (rect, sections) in body.grid(columns.len(), 1, GAP).zip(columns) {
        widgets::sunken_panel(ui, rect);
        let mut room = rect.inset(2);
        for (heading, facts) in sections {
            section(ui, words.get(heading), facts, &mut room);
        }
    }
}

fn identity(ui: &mut Ui<Action>, words: Words, sheet: &Sheet, mut room: Rect) {
    art::framed_face(ui, art::hero(sheet.race), room.cut_left(room.height), 2);
    let mut room = room.inset_by(2 * GAP, 0);
    let name = TextBox::new(room.cut_top(2 * LINE + 2), text::printable(&sheet.name), GOLD);
    ui.text(name.middle().enlarged(2).abridged());
    let xp = sheet.next_level_xp.map_or(sheet.xp.to_string(), |next| words.share(sheet.xp, next));
    let lines = [
        (words.hero_line(sheet), PAPER),
        (words.pick(sheet.background.name).into(), MIST),
        (words.labelled(&words.get(UiKey::Experience), &xp), MIST),
    ];
    for (line, ink) in lines {
        ui.text(TextBox::new(room.cut_top(LINE), line, ink).abridged());
    }
}

fn scores(ui: &mut Ui<Action>, words: Words, sheet: &Sheet, area: Rect) {
    let abilities = words.content.abilities;
    for (rect, row) in area.grid(abilities.len(), 1, 2).zip(abilities) {
        let (score, mut room) = (sheet.scores.get(row.id), rect.inset(GAP + 1));
        widgets::raised_panel(ui, rect, if row.id == sheet.job.prime { SEAL_DARK } else { WOOD });
        ui.note(rect, words.labelled(words.pick(row.name), words.pick(row.description)));
        let name = [row.name, row.short].map(|name| words.pick(name));
        let is_short = abilities.iter().any(|it| text::width(words.pick(it.name)) > room.width);
        ui.text(TextBox::new(room.cut_top(LINE), name[usize::from(is_short)], BAMBOO).centered());
        let bonus = modifier(score);
        let ink = [FLAME, MIST, JADE_LIGHT][(bonus.signum() + 1) as usize];
        ui.text(TextBox::new(room.cut_bottom(LINE), format!("{bonus:+}"), ink).centered());
        ui.text(TextBox::new(room, score.to_string(), PAPER).centered().enlarged(2).shadowed(INK));
    }
}

fn fighting(words: Words, sheet: &Sheet) -> Vec<Fact> {
    let facts = [
        (UiKey::Health, words.share(sheet.health, sheet.max_health), UiKey::HealthHelp),
        (UiKey::Mana, words.share(sheet.mana, sheet.max_mana), UiKey::ManaHelp),
        (UiKey::Armour, sheet.ac.to_string(), UiKey::ArmourHelp),
        (UiKey::ToHit, format!("{:+}", sheet.hit), UiKey::ToHitHelp),
        (UiKey::Damage, words.several(&words.dice(sheet.damage), sheet.attacks), UiKey::DamageHelp),
        (UiKey::Burden, words.burden(sheet), UiKey::BurdenHelp),
    ];
    facts.map(|(name, figure, help)| Fact::new(words.get(name), figure, words.get(help))).into()
}

fn saves(words: Words, sheet: &Sheet) -> Vec<Fact> {
    let (rows, help) = (words.content.saves.iter(), words.get(UiKey::SavingThrowHelp));
    rows.map(|row| Fact::new(words.pick(row.name), sheet.saves.get(row.id), &help)).collect()
}

fn skills(words: Words, sheet: &Sheet) -> Vec<Fact> {
    let facts = words.content.skills.iter().filter_map(|row| {
        let ability = words.content.abilities.find(&row.ability)?;
        let help = words.fill(UiKey::SkillHelp, &[&words.pick(ability.name)]);
        let (figure, ink) = match sheet.skills.contains(&row.id) {
            true => (words.get(UiKey::Trained), PAPER),
            false => (String::new(), STONE),
        };
        Some(Fact { ink, ..Fact::new(words.pick(row.name), figure, help) })
    });
    facts.collect()
}

fn traits(words: Words, sheet: &Sheet) -> Vec<Fact> {
    let rows = sheet.traits.iter();
    rows.map(|row| Fact::new(words.pick(row.name), "", words.pick(row.description))).collect()
}

fn spells(words: Words, adventure: &Adventure) -> Vec<Fact> {
    let facts = Vec::from_iter(adventure.spells().into_iter().map(|spell| {
        let cost = match adventure.uses_left(spell).zip(spell.uses) {
            Some((left, uses)) => words.share(left, uses),
            None => words.fill(UiKey::ManaCost, &[&spell.mana]),
        };
        Fact::new(words.pick(spell.name), cost, words.pick(spell.description))
    }));
    let none = || vec![Fact { ink: STONE, ..Fact::new(words.get(UiKey::NoSpells), "", "") }];
    if facts.is_empty() { none() } else { facts }
}

fn section(ui: &mut Ui<Action>, heading: String, facts: Vec<Fact>, room: &mut Rect) {
    let band = room.cut_top(HEADING_HEIGHT + 2).top(HEADING_HEIGHT);
    widgets::raised_panel(ui, band, WOOD);
    ui.text(TextBox::new(band, heading, GOLD).centered());
    for Fact { name, figure, help, ink } in facts {
        let mut row = room.cut_top(LINE + 1).inset_by(GAP, 0);
        ui.note(row, help);
        let place = row.cut_right(text::width(&figure).min(row.width * 2 / 3));
        if !figure.is_empty() {
            ui.text(TextBox::new(place, figure, BAMBOO).abridged());
        }
        ui.text(TextBox::new(row.left(row.width - GAP), name, ink).abridged());
    }
    room.cut_top(GAP);
}
