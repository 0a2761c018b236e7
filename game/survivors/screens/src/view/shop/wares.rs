//! The cards, relics and quests on offer.

use survivors_rules::{CardOffer, Command, QuestOffer, Refusal, RelicOffer, Run, Source, Ware};

use crate::view::{parts::figures, prelude::*};

const QUEST_KEYS: [char; 3] = ['Z', 'X', 'C'];
const CARD_HEAD: i32 = 28;
const BAR: i32 = 15;
const PLAQUE_SIDE: i32 = 34;

pub struct Wares<'a> {
    pub words: Words,
    pub run: &'a Run,
    /// Whether choosing a ware locks it.
    pub is_locking: bool,
    /// What is for sale under the pointer or the focus.
    pub highlighted: Option<Source>,
}

/// A relic or a quest.
struct Plaque {
    ground: Color,
    kind: String,
    icon: Sprite,
    name: String,
    lines: Vec<String>,
}

impl Wares<'_> {
    pub fn refusal(&self, command: Command, price: u32) -> Option<String> {
        let words = self.words;
        Some(match self.run.check(command).err()? {
            Refusal::TooDear => {
                words.fill(UiKey::RefusedDear, &[&price.saturating_sub(self.run.player().crystals)])
            }
            Refusal::Sold => words.get(UiKey::RefusedSold),
            Refusal::AtCap => words.get(UiKey::RefusedCap),
            Refusal::NoEnchantmentSlot => words.get(UiKey::RefusedSlots),
            Refusal::NoOffer | Refusal::NotInShop => words.get(UiKey::RefusedNothing),
        })
    }

    pub fn card(&mut self, ui: &mut Ui<Action>, rect: Rect, at: usize, offer: &CardOffer) {
        let (words, &CardOffer { card, level, price, is_sold, is_locked }) = (self.words, offer);
        let command = self.command(Ware::Card(at));
        let spot = HotSpot::new(rect, Action::Shop(command)).on_digit_for(at);
        let level = if is_sold { level } else { (level + 1).min(card.levels) };
        widgets::raised_panel(ui, rect, art::ground(card.rarity));
        let mut room = rect.inset(GAP);
        let mut head = room.cut_top(CARD_HEAD);
        let socket = head.cut_left(CARD_HEAD);
        ui.fill(socket.inset(1), SHADOW);
        ui.sprite(art::icon(card.icon), socket, 1);
        let grade = words.fill(UiKey::CardLevel, &[&level, &card.levels]);
        for (words, ink) in [(words.rarity(card.rarity), BAMBOO), (&grade, PAPER)] {
            ui.text(TextBox::new(head.cut_top(LINE + 1), words, ink).centered().abridged());
        }
        let name = words.pick(card.name);
        let plate = room.cut_top(text::height(name, room.width).min(2 * LINE) + 2);
        ui.fill(plate, SHADOW);
        ui.text(TextBox::new(plate, name, GOLD).centered().shadowed(INK).abridged());
        let mut tag = room.cut_bottom(BAR + 1);
        if card.weapon.is_some() {
            let ribbon = room.cut_top(LINE);
            let evolves = !is_sold
                && self.run.evolution().is_none()
                && self.run.growth_with(card).is_some_and(|growth| growth.is_complete());
            let (label, ground, ink) = if evolves {
                (UiKey::Evolves, GOLD, INK)
            } else {
                (UiKey::Enchantment, TEAL, PAPER)
            };
            ui.fill(ribbon, ground);
            ui.text(TextBox::new(ribbon, words.get(label), ink).centered().abridged());
        }
        effect(ui, room, &words.wording().effect(card));
        self.tag(ui, tag, command);
        key(ui, &mut tag, &spot);
        self.price(ui, tag, price, is_sold);
        art::frame(ui, rect, card.rarity);
        self.padlock(ui, rect, is_sold, is_locked);

        let offered = words.fill(UiKey::NextLevel, &[&level, &card.levels]);
        let story = words.card(card, if is_sold { grade } else { offered });
        let story = with_line(story, is_locked.then(|| words.get(UiKey::LockedHelp)));
        self.offer(ui, spot, (command, price), Source::Card(card), story);
    }

    /// `digit` counts on from the cards.
    pub fn relic(
        &mut self,
        ui: &mut Ui<Action>,
        rect: Rect,
        (at, digit): (usize, usize),
        &RelicOffer { relic, price, is_sold, is_locked }: &RelicOffer,
    ) {
        let (words, command) = (self.words, self.command(Ware::Relic(at)));
        let spot = HotSpot::new(rect, Action::Shop(command)).on_digit_for(digit);
        let plaque = Plaque {
            ground: art::ground(relic.rarity),
            kind: words.get(UiKey::Relic),
            icon: art::icon(relic.icon),
            name: words.pick(relic.name).into(),
            lines: words.wording().effect(relic),
        };
        let tag = plaque.draw(ui, &spot);
        self.tag(ui, tag, command);
        self.price(ui, tag, price, is_sold);
        art::frame(ui, rect, relic.rarity);
        self.padlock(ui, rect, is_sold, is_locked);
        let story = with_line(words.relic(relic), is_locked.then(|| words.get(UiKey::LockedHelp)));
        self.offer(ui, spot, (command, price), Source::Relic(relic), story);
    }

    pub fn quest(&self, ui: &mut Ui<Action>, rect: Rect, at: usize, offer: &QuestOffer) {
        let (words, &QuestOffer { quest, pay, is_taken }) = (self.words, offer);
        let spot = HotSpot::new(rect, Action::Shop(Command::ToggleQuest(at)));
        let spot = QUEST_KEYS.get(at).into_iter().fold(spot, |spot, &key| spot.on_key(key));
        let plaque = Plaque {
            ground: if is_taken { JADE } else { SEAL_DARK },
            icon: art::icon(quest.icon),
            kind: words.get(UiKey::Quest),
            name: words.pick(quest.name).into(),
            lines: words.wording().quest(quest),
        };
        let tag = plaque.draw(ui, &spot);
        ui.fill(tag, SHADOW);
        art::counter(ui, tag, "crystal", format!("+{pay}"), GOLD);
        let check = rect.inset(GAP).top(BAR).left(BAR).inset(2);
        ui.fill(check, INK);
        ui.outline(check, BAMBOO_DARK);
        if is_taken {
            widgets::emblem(ui, "tick", check);
            widgets::panel(ui, "frame_uncommon", rect, (10, 10));
        }
        let help = words.fill(UiKey::QuestHelp, &[&pay]);
        let story = [vec![plaque.name], plaque.lines, vec![help]].concat().join("\n");
        controls::choice(ui, spot, story);
    }

    fn command(&self, ware: Ware) -> Command {
        if self.is_locking { Command::ToggleLock(ware) } else { ware.purchase() }
    }

    /// Bright on what is locked, and dim on what could be.
    fn padlock(&self, ui: &mut Ui<Action>, rect: Rect, is_sold: bool, is_locked: bool) {
        if is_locked {
            ui.border(rect, 3, JADE_LIGHT);
        }
        if is_locked || self.is_locking && !is_sold {
            let corner = rect.top(BAR + 1).left(BAR + 1);
            ui.fill_rounded(corner, if is_locked { JADE_LIGHT } else { INK });
            ui.tinted_sprite(art::mark("lock"), corner, 1, if is_locked { UNTINTED } else { MIST });
        }
    }

    fn tag(&self, ui: &mut Ui<Action>, rect: Rect, command: Command) {
        ui.fill(rect, if self.run.check(command).is_ok() { JADE } else { INK });
    }

    fn price(&self, ui: &mut Ui<Action>, rect: Rect, price: u32, is_sold: bool) {
        if !is_sold {
            let ink = if price > self.run.player().crystals { FLAME } else { PAPER };
            art::counter(ui, rect, "crystal", self.words.number(price.into()), ink);
        }
    }

    /// Makes a ware answer to input. Even a refusal says what the ware does.
    fn offer(
        &mut self,
        ui: &mut Ui<Action>,
        spot: HotSpot<Action>,
        (command, price): (Command, u32),
        source: Source,
        story: String,
    ) {
        let (words, run, rect) = (self.words, self.run, spot.rect);
        let is_sold = run.check(command) == Err(Refusal::Sold);
        let mut lines = vec![story];
        if is_sold {
            ui.start_layer();
            ui.fill(rect, VEIL);
            let stamp = rect.centered(rect.width - 2 * GAP, 2 * LINE);
            widgets::raised_panel(ui, stamp, SEAL_DARK);
            ui.text(TextBox::new(stamp, words.get(UiKey::Sold), PAPER).centered().abridged());
        } else {
            let (pattern, after) = (run.weapon().pattern, run.stats_with(source));
            let differences = figures::differences(words, pattern, run.stats(), &after);
            lines.extend(differences.iter().map(|it| words.labelled(&it.label, &it.figures)));
        }
        let refusal = self.refusal(command, price).map(|why| format!("{why}\n{}", lines[0]));
        let is_highlighted = ui.spot(spot.refused(refusal).with_tooltip(lines.join("\n")));
        widgets::focus_ring(ui, rect, is_highlighted);
        if is_highlighted && !is_sold {
            self.highlighted = Some(source);
        }
    }
}

impl Plaque {
    /// Returns the place for its price or pay.
    fn draw(&self, ui: &mut Ui<Action>, spot: &HotSpot<Action>) -> Rect {
        widgets::raised_panel(ui, spot.rect, self.ground);
        let mut room = spot.rect.inset(GAP);
        let mut bar = room.cut_top(BAR);
        let mut side = room.cut_left(PLAQUE_SIDE + 1).left(PLAQUE_SIDE);
        ui.fill(bar, SHADOW);
        key(ui, &mut bar, spot);
        bar.cut_left(LINE);
        ui.text(TextBox::new(bar, &self.name, GOLD).centered().shadowed(INK).abridged());
        effect(ui, room, &self.lines);
        let tag = side.cut_bottom(BAR + 1);
        ui.text(TextBox::new(side.cut_bottom(LINE), &self.kind, BAMBOO).centered().abridged());
        ui.sprite(self.icon, side, 1);
        tag
    }
}

fn key(ui: &mut Ui<Action>, area: &mut Rect, spot: &HotSpot<Action>) {
    for &control in spot.controls.iter().filter(|it| matches!(it, Control::Shortcut(_))) {
        widgets::key_cap(ui, area, control);
    }
}

fn effect(ui: &mut Ui<Action>, rect: Rect, lines: &[String]) {
    ui.fill(rect, PAPER);
    ui.text(TextBox::new(rect.inset_by(1, 0), lines.join("\n"), INK).centered().abridged());
}
