//! Encodings, separators and quotation marks.

use encoding_rs::{BIG5, Encoding, GB18030, SHIFT_JIS, WINDOWS_1252};
use serde_json::{Value, json};

use crate::{
    read::{Options, read, read_with, table_of, units},
    write::utf16,
};

fn encoded(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, had_errors) = encoding.encode(text);
    assert!(!had_errors);
    bytes.into()
}

fn row_with(note: &str) -> Value {
    json!([{ "id": "a", "max_hp": 1, "note": note }])
}

fn faults(text: &str) -> Vec<String> {
    read(text.as_bytes(), &units()).faults()
}

#[test]
fn unicode_is_read_by_its_mark_and_utf_8_without_one() {
    let plain = "id\tmax_hp\tnote\r\na\t1\t𠮷祥\r\n";
    let text = format!("\u{feff}{plain}");
    let big_endian = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [utf16(&text), big_endian, text.into(), plain.into()] {
        assert_eq!(read(&bytes, &units()).clean_rows(), row_with("𠮷祥"));
    }
    let unmarked = read(&utf16(plain), &units());
    assert!(unmarked.diagnostics[0].help.as_ref().unwrap().en().contains("--encoding utf-16le"));
    let options = Options { encoding: Some("utf-16le"), ..Options::default() };
    assert_eq!(read_with(&utf16(plain), &units(), options).clean_rows(), row_with("𠮷祥"));
}

#[test]
fn a_legacy_encoding_is_told_by_enough_text() {
    let cases = [
        (
            BIG5,
            "每回合開始時，若手牌點數大於十七，則獲得護甲；否則抽一張牌，並且對所有敵人造成三點傷害，直到戰鬥結束為止。",
        ),
        (
            GB18030,
            "每回合开始时，若手牌点数大于十七，则获得护甲；否则抽一张牌，并且对所有敌人造成三点伤害。",
        ),
        (
            SHIFT_JIS,
            "ターンの始めにカードを一枚引きます。手札の合計が十七より大きいときは、鎧を得て、すべての敵に三点の傷を与えます。",
        ),
    ];
    for (encoding, note) in cases {
        let bytes = encoded(encoding, &format!("id,max_hp,note\na,1,{note}\n"));
        assert_eq!(read(&bytes, &units()).clean_rows(), row_with(note));
    }
}

#[test]
fn a_few_words_tell_no_encoding_however_often_they_stand() {
    for (encoding, note) in [(BIG5, "長槍"), (GB18030, "长枪"), (WINDOWS_1252, "Général rusé")]
    {
        let rows: String = (0..200).map(|row| format!("unit_{row},1,{note}\n")).collect();
        let bytes = encoded(encoding, &format!("id,max_hp,note\n{rows}"));
        assert_eq!(read(&bytes, &units()).faults(), ["unknown-encoding"], "{note}");
    }
}

#[test]
fn an_encoding_in_doubt_is_asked_for() {
    let bytes = encoded(BIG5, "id,max_hp,note\na,1,劍\n");
    let doubt = read(&bytes, &units());
    assert_eq!(doubt.faults(), ["unknown-encoding"]);
    assert!(doubt.diagnostics[0].help.as_ref().unwrap().en().contains("--encoding"));
    let options = Options { encoding: Some("cp950"), ..Options::default() };
    assert_eq!(read_with(&bytes, &units(), options).clean_rows(), row_with("劍"));
}

#[test]
fn broken_utf_8_and_utf_32_are_not_taken_for_something_else() {
    let text = "id,max_hp,note\na,1,寧教我負天下人，休教天下人負我。說曹操，曹操就到。天下英雄";
    assert_eq!(read(&text.as_bytes()[..text.len() - 1], &units()).faults(), ["unknown-encoding"]);
    let wide = format!("\u{feff}{text}")
        .chars()
        .flat_map(|it| u32::from(it).to_le_bytes())
        .collect::<Vec<_>>();
    assert_eq!(read(&wide, &units()).faults(), ["unknown-encoding"]);
}

#[test]
fn separators_and_line_ends_are_detected() {
    for text in [
        "id;max_hp;note\ra;1;x, y\r",
        "Units, draft, v2\nid\tmax_hp\tnote\na\t1\tx, y",
        "```csv\nid,max_hp,note\na,1,\"x, y\"\n```\n",
        "sep=|\r\nid|max_hp|note\r\na|1|x, y\r\n",
        "\"id\", \"max_hp\", \"note\"\n\"a\", \"1\", \"x, y\",\n",
    ] {
        assert_eq!(read(text.as_bytes(), &units()).clean_rows(), row_with("x, y"), "{text}");
    }
}

#[test]
fn a_semicolon_file_has_decimal_commas() {
    let rows = read(b"id;max_hp;rate\na;13.544;1,5\n", &units()).clean_rows();
    assert_eq!(rows, json!([{ "id": "a", "max_hp": 13544, "rate": 1.5 }]));
    assert_eq!(faults("id;max_hp;rate\na;1;1.234\n"), ["C2 ambiguous-number"]);
    let choice = table_of(json!({ "enum": [15, 2] }));
    assert_eq!(read(b"id;value\na;2,0\n", &choice).clean_rows()[0]["value"], 2);
}

#[test]
fn a_decimal_comma_does_not_split_a_list() {
    let schema = table_of(json!({ "type": "array", "items": { "type": "number" } }));
    for cell in ["1,5", "\"1,5; 2,5\""] {
        let outcome = read(format!("id;value\na;{cell}\n").as_bytes(), &schema);
        assert_eq!(outcome.faults(), ["B2 ambiguous-number"]);
    }
    assert_eq!(read(b"id;value\na;1.5, 2\n", &schema).clean_rows()[0]["value"], json!([1.5, 2.0]));
}

#[test]
fn a_line_break_in_a_cell_does_not_shift_later_addresses() {
    assert_eq!(faults("id,max_hp,note\na,1,\"x\ny\"\n\nb,none\n"), ["B4 not-a-number"]);
}

#[test]
fn an_unclosed_quotation_mark_swallows_no_rows() {
    assert_eq!(faults("id,max_hp,note\na,1,\"x\nb,2,y\n"), ["unclosed-quote"]);
    assert_eq!(faults("id,max_hp,note\na,1,\"x\nb,2,\"y\"\n"), ["unclosed-quote"]);
    let rows = read(b"id,max_hp,note\na,1,\"Flying\" General\n", &units()).clean_rows();
    assert_eq!(rows, row_with("\"Flying\" General"));
}

#[test]
fn a_separator_too_many_is_noticed() {
    assert_eq!(faults("id,max_hp,note\na,1,x, y\n"), ["D2 extra-fields?"]);
    assert_eq!(faults("id,max_hp,rate\na,13,544,1.5\n"), ["B2 extra-fields"]);
    assert_eq!(faults("id,max_hp,rate\na,1,\nb,13,544,\n"), ["B3 extra-fields"]);
    assert_eq!(faults("id,max_hp,rate\na,1,2,\nb,13,544,\n"), [""; 0]);
}
