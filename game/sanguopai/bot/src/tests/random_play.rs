//! Random legal commands, with random rosters of the real content.

use std::{path::Path, sync::LazyLock};

use proptest::{
    prelude::{ProptestConfig, any, prop_assert, prop_assert_eq, proptest},
    test_runner::RngSeed,
};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use sanguopai_rules::{Command, Phase, Rules, Run};
use sanguopai_schema::Content;

use crate::random_play::{random_command, random_setup};

static CONTENT: LazyLock<Content> = LazyLock::new(|| {
    playtest::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")).unwrap().0
});

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn no_panic_no_dead_end_and_saving_changes_nothing(seed in any::<u64>()) {
        let (rules, mut rng) = (Rules::new(&CONTENT).unwrap(), Pcg32::seed_from_u64(seed));
        let (mut run, _) = Run::set_up(&rules, &random_setup(&CONTENT, &mut rng, 40)).unwrap();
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
