//! What a misspelt choice may have been meant to be.

use serde_json::json;

use crate::read::{read, table_of};

#[test]
fn every_misspelt_choice_that_is_told_has_its_suggestion_and_the_rest_are_folded() {
    let choices: Vec<_> = (0..300).map(|number| format!("sword{number:03}")).collect();
    let schema = table_of(json!({ "type": "array", "items": { "enum": choices } }));
    let rows: String = (0..300).map(|row| format!("r{row},swrod{row:03},\n")).collect();
    let outcome =
        read(format!("id,value,value\n{rows}last,sword299,swrod299\n").as_bytes(), &schema);
    let [first, .., folded, other_column] = &outcome.diagnostics[..] else { panic!("{outcome:?}") };
    for (fault, meant) in [(first, "sword000"), (folded, "sword004"), (other_column, "sword299")] {
        let help = fault.help.as_ref().unwrap().en();
        assert!(help.starts_with(&format!("did you mean \"{meant}\"?")), "{help}");
    }
    assert_eq!(folded.also.len(), 295);
}
