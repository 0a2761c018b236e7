//! Random legal commands, with random rosters of the real content.

use std::{path::Path, sync::LazyLock};

use proptest::{
    prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest},
    test_runner::RngSeed,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;
use sanguopai_rules::{Command, Phase, Rules, Run, Selection, Setup, View};
use sanguopai_schema::Content;

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    playtest::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")).unwrap().0
});

/// Any tier and stage, with up to `most` generals, some relics and some schemes.
fn random_setup(rng: &mut Pcg32, most: usize) -> Setup {
    let [generals, relics, schemes] = [most, most / 4, 2].map(|most| rng.random_range(0..=most));
    Setup {
        seed: rng.random(),
        tier: CONTENT.tiers.choose(rng).map(|it| it.id),
        generals: CONTENT.generals.sample(rng, generals).map(|it| it.id).collect(),
        relics: CONTENT.relics.sample(rng, relics).map(|it| it.id).collect(),
        schemes: CONTENT.schemes.sample(rng, schemes).map(|it| it.id).collect(),
        enemy: CONTENT.enemies.choose(rng).map(|it| it.id).filter(|_| rng.random()),
        money: Some(10_u64.pow(rng.random_range(0..12))),
        ..Setup::default()
    }
}

/// `None` if no command is allowed.
fn random_command(view: View<'_>, rng: &mut Pcg32) -> Option<Command> {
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
        Command::Sell(from + to),
        Command::MoveGeneral { from, to },
    ]);
    commands.retain(|&command| view.check(command).is_ok());
    commands.choose(rng).copied()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_panic_no_dead_end_and_saving_changes_nothing(seed in any::<u64>()) {
        let (rules, mut rng) = (Rules::new(&CONTENT).unwrap(), Pcg32::seed_from_u64(seed));
        let (mut run, _) = Run::set_up(&rules, &random_setup(&mut rng, 40)).unwrap();
        for _ in 0..60 {
            let view = run.view();
            if view.phase() == Phase::Defeat {
                break;
            }
            let ways_on = [Command::Hit, Command::Play, Command::Continue, Command::GoEndless];
            prop_assert!(ways_on.iter().any(|&command| view.check(command).is_ok()));
            let command = random_command(view, &mut rng).unwrap();
            let saved = serde_json::to_string(run.state()).unwrap();
            let mut loaded = Run::restore(&rules, serde_json::from_str(&saved).unwrap()).unwrap();
            prop_assert_eq!(loaded.view().preview(), view.preview());
            prop_assert_eq!(loaded.apply(command).unwrap(), run.apply(command).unwrap());
            prop_assert_eq!(loaded.state(), run.state());
        }
    }
}
