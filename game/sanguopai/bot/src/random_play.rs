//! Random setups and random legal commands.

use rand::{RngExt, seq::IndexedRandom};
use rand_pcg::Pcg32;
use sanguopai_rules::{Command, Selection, Setup, View};
use sanguopai_schema::Content;

/// Any tier, lord and stage, with up to `most` generals of any rank, and some of all else.
pub fn random_setup(content: &Content, rng: &mut Pcg32, most: usize) -> Setup {
    let [generals, relics, schemes] = [most, most / 4, 2].map(|most| rng.random_range(0..=most));
    let formations = content.formations.sample(rng, relics).map(|it| (it.id, 2)).collect();
    Setup {
        seed: rng.random(),
        lord: content.lords.choose(rng).map(|it| it.id),
        ranks: (0..generals).map(|_| rng.random_range(0..=content.ranks.len() as u32)).collect(),
        formations,
        tier: content.tiers.choose(rng).map(|it| it.id),
        generals: content.generals.sample(rng, generals).map(|it| it.id).collect(),
        relics: content.relics.sample(rng, relics).map(|it| it.id).collect(),
        schemes: content.schemes.sample(rng, schemes).map(|it| it.id).collect(),
        enemy: content.enemies.choose(rng).map(|it| it.id).filter(|_| rng.random()),
        money: Some(10_u64.pow(rng.random_range(0..12))),
        ..Setup::default()
    }
}

/// `None` if no command is allowed.
pub fn random_command(view: View<'_>, rng: &mut Pcg32) -> Option<Command> {
    let [from, to] = [(); 2].map(|()| rng.random_range(0..view.generals().len().max(4)));
    let cards = Selection::from_bits(rng.random_range(0..1 << view.hand().len()));
    let mut commands = [Command::Hit, Command::Play, Command::Continue].repeat(4);
    commands.extend([Command::Discard(cards); 3]);
    commands.extend([
        Command::UseScheme(from % 2),
        Command::ReorderDeck { from: from % 4, to: to % 4 },
        Command::GoEndless,
        Command::Buy(from % 4),
        Command::BuyScheme(to % 2),
        Command::BuyRelic,
        Command::BuySlot,
        Command::Reroll,
        Command::Promote(from),
        Command::Train(to % 2),
        Command::ChooseRoute(from % 2),
        Command::SellScheme(from + to),
        Command::Sell(from + to),
        Command::MoveGeneral { from, to },
    ]);
    if let Some(&card) = view.deck().choose(rng) {
        commands
            .extend([Command::EditDeck { place: 0, card }, Command::Inscribe { place: 0, card }]);
    }
    commands.retain(|&command| view.check(command).is_ok());
    commands.choose(rng).copied()
}
