//! The model-driven dungeon master, against servers that are good, slow, broken and hostile.

use std::{
    fs,
    io::Read,
    net::TcpListener,
    sync::atomic::{AtomicBool, Ordering},
};

use rpg_schema::UiKey;
use serde_json::json;

use crate::{
    Game, assert_says, count,
    server::{Answer, Request, Server},
    text, transcript, without_spaces,
};

/// Beyond the built-in parser.
const FREE_TEXT: &str = "xyzzy plugh\n";
const STORY: &str = "Mist curls about your boots.";
const KEY: &str = "sk-a-secret-of-the-player";
const PATIENT: &str = "600";

fn is_pick(request: &Request) -> bool {
    request.body["messages"][1]["content"].as_str().unwrap().contains(FREE_TEXT.trim())
}

fn good(request: &Request) -> Answer {
    Answer::saying(if is_pick(request) { r#"{"command": "go north"}"# } else { STORY })
}

fn play_with(server: &Server, timeout: &str, input: &str) -> (Game, String) {
    let game = Game::new();
    let mut command = game.command(&["--name", "Ann", "--dm-url", &server.url]);
    command.args(["--dm-model", "tiny", "--dm-timeout", timeout]).env("SANGUOPAI_DM_KEY", KEY);
    let told = transcript(command.spawn().unwrap(), input.as_bytes());
    assert_eq!(count(&told, KEY), 0);
    (game, told)
}

fn fell_back(cause: UiKey, values: &[&str]) -> String {
    text(UiKey::ModelFellBack, &[&text(cause, values)])
}

/// The transcript is the built-in master's, except for a note on each turn.
#[track_caller]
fn assert_falls_back(server: &Server, timeout: &str, input: &str, note: &str) {
    let (_, told) = play_with(server, timeout, input);
    assert_eq!(count(&told, note), input.lines().count(), "{note} in:\n{told}");
    let built_in = Game::new().play(&["--name", "Ann"], input);
    assert_eq!(without_spaces(&told).replace(&without_spaces(note), ""), without_spaces(&built_in));
}

#[test]
fn a_good_model_picks_a_legal_command_and_retells_it_and_changes_nothing_else() {
    let server = Server::start(good);
    let (game, told) = play_with(&server, PATIENT, &format!("{FREE_TEXT}yes\n"));
    assert_says(&told, STORY);
    let built_in = Game::new();
    built_in.play(&["--name", "Ann"], "go north\n");
    assert_eq!(game.autosave(), built_in.autosave());

    let [pick, retell] = &server.requests()[..] else { panic!("{told}") };
    assert!(pick.head.starts_with("post /v1/chat/completions "));
    assert!(pick.head.contains(&format!("authorization: bearer {KEY}")));
    assert_eq!(pick.body["model"], "tiny");
    let schema = &pick.body["response_format"]["json_schema"]["schema"];
    let legal = schema["properties"]["command"]["enum"].as_array().unwrap();
    assert!(legal.contains(&"go north".into()) && legal.contains(&"none".into()));
    assert!(retell.body.get("response_format").is_none());
    for file in fs::read_dir(game.saves()).unwrap() {
        assert!(!fs::read_to_string(file.unwrap().path()).unwrap().contains(KEY));
    }
}

#[test]
fn a_command_that_the_model_picks_is_only_offered() {
    let (game, told) = play_with(&Server::start(good), PATIENT, &format!("{FREE_TEXT}no\n"));
    assert_says(&told, "Did you mean");
    assert_eq!(game.autosave()["turns"], 0);
}

#[test]
fn every_figure_of_the_rules_is_still_shown() {
    let errands = "talk maud,take wool,talk maud,e,talk penny,buy cheese,w,w,talk bess,s,";
    let input = format!("{errands}{}", "attack,".repeat(8)).replace(',', "\n");
    let figures = |told: &str| {
        Vec::from_iter(told.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse::<u32>))
    };
    let (game, told) = play_with(&Server::start(good), PATIENT, &input);
    assert_says(&told, STORY);
    assert_eq!(game.autosave()["world"]["kills"]["giant_rat"], 1);
    assert_eq!(figures(&told), figures(&Game::new().play(&["--name", "Ann"], &input)));
}

#[test]
fn numbers_and_known_commands_need_no_pick_and_looking_needs_no_model() {
    let server = Server::start(good);
    play_with(&server, PATIENT, "look\nstatus\n\n99\nsave 1\ngo north\n");
    assert_eq!(server.requests().len(), 1, "only the walk is retold");
}

#[test]
fn a_model_that_picks_none_leaves_the_suggestion_to_the_built_in_master() {
    let server = Server::start(|_| Answer::saying(r#"{"command": "none"}"#));
    let (_, told) = play_with(&server, PATIENT, FREE_TEXT);
    assert_eq!(told, Game::new().play(&["--name", "Ann"], FREE_TEXT));
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn a_server_that_refuses_parts_of_the_request_is_asked_without_them_from_then_on() {
    for (field, status) in [("response_format", 400), ("response_format", 500), ("max_tokens", 400)]
    {
        let server = Server::start(move |request| match request.body.get(field) {
            Some(_) => Answer::http(status, "", &format!("{field} is not supported")),
            None => good(request),
        });
        let (_, told) =
            play_with(&server, PATIENT, &format!("{FREE_TEXT}1\ngo south\n{FREE_TEXT}1\n"));
        assert_eq!((count(&told, STORY), server.requests().len()), (3, 6), "{field}");
    }
}

#[test]
fn a_model_that_spends_its_tokens_on_thinking_is_given_more_from_then_on() {
    let server = Server::start(|request| match request.body["max_tokens"].as_u64() {
        Some(1000..) => good(request),
        _ => Answer::ending("", "length"),
    });
    let (game, told) = play_with(&server, PATIENT, &format!("{FREE_TEXT}yes\ngo south\n"));
    assert_eq!((count(&told, STORY), server.requests().len()), (2, 4), "{told}");
    assert_eq!(game.autosave()["turns"], 2);
}

/// Like Ollama, it lists its models and knows no other name.
fn serving(models: &'static [&'static str]) -> Server {
    Server::start(move |request| match request.body["model"].as_str() {
        None if request.head.starts_with("get /v1/models ") => {
            let data = Vec::from_iter(models.iter().map(|id| json!({ "id": id })));
            Answer::http(200, "", &json!({ "object": "list", "data": data }).to_string())
        }
        Some(name) if models.contains(&name) => good(request),
        _ => Answer::http(404, "", r#"{"error":{"message":"model \"default\" not found"}}"#),
    })
}

#[test]
fn a_server_that_wants_a_name_is_asked_once_for_its_models() {
    let play = |server: &Server| {
        Game::new().play(&["--name", "Ann", "--dm-url", &server.url], "go north\ngo south\n")
    };
    let server = serving(&["nomic-embed-text", "qwen3:4b", "llama3.2"]);
    assert_eq!(count(&play(&server), STORY), 2);
    let asked = Vec::from_iter(server.requests().iter().map(|it| it.body["model"].clone()));
    assert_eq!(asked, [json!("default"), json!(null), json!("qwen3:4b"), json!("qwen3:4b")]);
    assert_says(&play(&serving(&[])), "--dm-model");

    // A name that the player gave is never replaced.
    let note = fell_back(UiKey::ModelStatus, &["404"]);
    assert_falls_back(&serving(&["qwen3:4b"]), PATIENT, "go north\n", &note);
}

#[test]
fn a_silent_or_dripping_server_times_out() {
    for answer in [|| Answer::Silence, || Answer::Drip] {
        let note = fell_back(UiKey::ModelTimedOut, &[]);
        assert_falls_back(&Server::start(move |_| answer()), "0.3", "go north\n", &note);
    }
}

#[test]
fn a_failing_or_malformed_reply_falls_back_whichever_question_it_answers() {
    type Case = (fn() -> Answer, UiKey, &'static [&'static str]);
    let cases: [Case; 9] = [
        (|| Answer::http(500, "", "\x1b[2J"), UiKey::ModelStatus, &["500"]),
        (|| Answer::http(400, "", "max_tokens"), UiKey::ModelStatus, &["400"]),
        (|| Answer::http(401, "", &format!("Bad key {KEY}")), UiKey::ModelStatus, &["401"]),
        (|| Answer::http(200, "", "<html>"), UiKey::ModelMalformed, &[]),
        (|| Answer::http(200, "", r#"{"choices": []}"#), UiKey::ModelMalformed, &[]),
        (|| Answer::Bytes("not HTTP\r\n\r\n".into()), UiKey::ModelMalformed, &[]),
        (|| Answer::saying(&"la ".repeat(200_000)), UiKey::ModelTooLong, &[]),
        (|| Answer::ending("You walk and", "length"), UiKey::ModelCutShort, &[]),
        (
            || Answer::http(200, "Transfer-Encoding: chunked\r\n", "ff\r\n{"),
            UiKey::ModelCutShort,
            &[],
        ),
    ];
    for (answer, cause, values) in cases {
        let (server, input) = (Server::start(move |_| answer()), format!("{FREE_TEXT}go north\n"));
        assert_falls_back(&server, PATIENT, &input, &fell_back(cause, values));
    }
}

#[test]
fn a_hostile_answer_is_neither_obeyed_nor_shown() {
    for (answer, input, cause) in [
        (r#"{"command": "new game"}"#, FREE_TEXT, UiKey::ModelIllegalCommand),
        ("You find 9999 gold.", "go north\n", UiKey::ModelInventedFigure),
        ("You find a thousand coins.", "go north\n", UiKey::ModelInventedFigure),
        ("Fog\x1b]0;title\x07 rises.", "go north\n", UiKey::ModelUnfit),
        ("Fog \u{9b}J\u{8} rises.", "go north\n", UiKey::ModelUnfit),
        ("Fog \u{202e}sesir", "go north\n", UiKey::ModelUnfit),
        (KEY, "go north\n", UiKey::ModelUnfit),
    ] {
        let server = Server::start(move |_| Answer::saying(answer));
        assert_falls_back(&server, PATIENT, input, &fell_back(cause, &[]));
    }
}

#[test]
fn a_rate_limit_is_honoured_for_as_long_as_it_says() {
    for (seconds, requests, stories) in [(3600, 1, 0), (0, 3, 2)] {
        let is_first = AtomicBool::new(true);
        let server = Server::start(move |request| match is_first.swap(false, Ordering::Relaxed) {
            true => Answer::http(429, &format!("Retry-After: {seconds}\r\n"), ""),
            false => good(request),
        });
        let (game, told) = play_with(&server, PATIENT, "go north\ngo south\ngo north\n");
        assert_says(&told, &fell_back(UiKey::ModelRateLimited, &[&seconds.to_string()]));
        assert_eq!((server.requests().len(), count(&told, STORY)), (requests, stories));
        assert_eq!(game.autosave()["turns"], 3);
    }
}

#[test]
fn a_redirect_is_not_followed() {
    let elsewhere = Server::start(good);
    for status in [302, 307] {
        let location = format!("Location: {}/v1/chat/completions\r\n", elsewhere.url);
        let server = Server::start(move |_| Answer::http(status, &location, ""));
        let note = fell_back(UiKey::ModelStatus, &[&status.to_string()]);
        assert_falls_back(&server, PATIENT, "go north\n", &note);
    }
    assert!(elsewhere.requests().is_empty());
}

/// The address `127.1` leads to the server, but the game does not know it for this machine.
#[cfg(unix)]
#[test]
fn a_socks_proxy_in_the_environment_is_used_or_refused_and_never_gone_round() {
    let (server, proxy) = (Server::start(good), TcpListener::bind("127.0.0.1:0").unwrap());
    let (url, way) = (server.url.replace("127.0.0.1", "127.1"), proxy.local_addr().unwrap());
    let game = Game::new();
    let through = |proxy: String| {
        let mut command = game.command(&["--name", "Ann", "--dm-url", &url, "--dm-timeout", "1"]);
        command.env("ALL_PROXY", proxy).env_remove("NO_PROXY").env_remove("no_proxy");
        command.spawn().unwrap()
    };
    let hanging_up = std::thread::spawn(move || {
        let mut version = [0];
        proxy.accept().unwrap().0.read_exact(&mut version).unwrap();
        version
    });
    transcript(through(format!("socks5://{way}")), FREE_TEXT.as_bytes());
    assert!(server.requests().is_empty());
    assert_eq!(hanging_up.join().unwrap(), [5]);

    let refused = through(format!("socks5://ann:a secret@{way}")).wait_with_output().unwrap();
    let complaint = String::from_utf8_lossy(&refused.stderr);
    assert!(!refused.status.success() && complaint.contains("ALL_PROXY must be a proxy"));
    assert!(!complaint.contains("secret"));
}
