//! Sheets of every shape, baked into Rust that is then compiled and run.

mod own_rows;

use sheetbake::{Generator, Pipeline, Report};

use crate::{
    compile::main_with,
    project::{BUILD, Project, copy_of, repository_file},
};

const FOLDER: &str = "tools/sheetbake/tests/command/every_shape";

#[test]
fn a_game_reads_them_from_static_tables() {
    let project = copy_of(FOLDER);
    project.build("").succeeded();
    let run = project.run_game("every-shape", include_str!("uses_tables.rs"));
    assert_eq!(run.succeeded().stdout, "5 levels\n");
}

#[test]
fn a_game_reloads_them_from_the_json() {
    let (project, main) = (copy_of(FOLDER), include_str!("reloads_tables.rs"));
    project.build("--serde").succeeded();
    let heroes = project.read("content/heroes.csv");
    project.write("content/heroes.csv", heroes.replace("等級:80", "等級:9").replace("shu", "魏"));
    project.run(&BUILD.replace("generated", "edited")).succeeded();
    let run = project.run_game_with_serde("reloaded", main);
    assert_eq!(run.succeeded().stdout, "Level { level: 9 } [1, 2]\n");

    let reload = main.split("\n\n").find(|item| item.starts_with("fn reload")).unwrap();
    assert!(repository_file("docs/sheetbake/generated-rust.md").contains(reload));
}

#[test]
fn a_games_own_rows_are_baked_as_they_are_loaded() {
    let (project, mut report) = (Project::new(), Report::default());
    let heroes = "id,side,stats,favour.shu,bonds,unlock,effects.type,effects.amount,effects.turns
ma,shu,speed:-1; attack:5,3,xu:2,beat:xu,heal,20,
,,,,,,stun,,2
xu,魏,,,,等級:8,,,
li,wei,,,,free,stun,,
yu,wei,,,,,,,";
    project.write("content/heroes.csv", heroes);
    project.write("content/levels.csv", "hero,side,level,rewards\nxu,wei,2,axe*2|cap\nma,shu,1,");
    project.write("content/settings.csv", "名稱,值\ngold,500");
    let pipeline = Pipeline::<own_rows::Content>::new("crate::rows");
    let loaded = pipeline.load(&project.path("content"), &mut report);
    assert_eq!(report.diagnostics(), []);
    let (content, tables) = loaded.unwrap();

    let generator = Generator::new().bundle("crate::rows::Content");
    project.write("generated/tables.rs", tables.rust(&generator, &mut report).unwrap());
    project.write("src/rows.rs", include_str!("own_rows.rs"));
    let body = r#"
        use rows::{Duel, Effect, Side, Unlock};
        let ma = HEROES[heroes::MA];
        assert_eq!(ma.unlock, Some(Unlock::Beat(Duel { hero: heroes::XU })));
        assert_eq!(*ma.effects, [Effect::Heal { amount: 20 }, Effect::Stun { turns: Some(2) }]);
        assert_eq!((ma.stats["speed"], ma.favour[&Side::Shu], ma.bonds[&heroes::XU]), (-1, 3, 2));
        assert_eq!(HEROES_BY_SIDE.positions(&Side::Wei), [1, 2, 3]);
        assert_eq!(LEVELS[levels::XU_WEI_2].rewards[0].count, Some(2));
        print!("{:?}", (&*CONTENT.heroes, &*CONTENT.levels, &*CONTENT.settings, &*CONTENT.events));"#;
    let run = project.run_game_with_serde("own-rows", &(main_with(body) + "mod rows;"));
    let own_rows::Content { heroes, levels, settings, events } = content;
    assert_eq!(run.succeeded().stdout, format!("{:?}", (&*heroes, &*levels, &*settings, &*events)));
}
