//! Keeps key constants clear of rustc's warnings about names that are not ASCII, such as 士 beside 土.
//!
//! Only the root of a crate can allow those lints, so a generated file has to avoid them.

use std::collections::{HashMap, HashSet};

use unicode_security::{
    GeneralSecurityProfile, is_potential_mixed_script_confusable_char as is_confusable,
    mixed_script::AugmentedScriptSet, skeleton,
};

use crate::names;

/// Puts code points in place of whatever rustc would warn of. `fixed` has the file's other names.
pub(super) fn spell_out<'a>(names: impl Iterator<Item = &'a mut String>, fixed: &[String]) {
    let mut names = Vec::from_iter(names.filter(|name| !name.is_ascii()));
    names.sort_unstable();
    let look = |name: &str| String::from_iter(skeleton(name));
    let mut by_look: HashMap<_, _> = fixed.iter().map(|name| (look(name), name.clone())).collect();
    for name in &mut names {
        with_code_points(name, |character| !character.identifier_allowed());
        let look = look(name);
        // A name that looks like ASCII may have a double anywhere in the crate.
        if look.is_ascii() || by_look.entry(look).or_insert_with(|| name.clone()) != *name {
            with_code_points(name, |_| true);
        }
    }
    // 力 could be the Japanese カ, until some other character shows that the file has Chinese names.
    let script = AugmentedScriptSet::for_char;
    let characters = names.iter().map(|it| &**it).chain(fixed).flat_map(|name| name.chars());
    let plain: HashSet<char> = characters.filter(|&it| !is_confusable(it)).collect();
    let shown: HashSet<_> = plain.into_iter().chain(['A']).map(script).collect();
    for name in names {
        with_code_points(name, |character| !shown.contains(&script(character)));
    }
}

fn with_code_points(name: &mut String, test: impl Fn(char) -> bool) {
    let is_spelt = |character: char| !character.is_ascii() && test(character);
    if !name.contains(is_spelt) {
        return;
    }
    let spell = |it| if is_spelt(it) { format!("_U{:X}_", u32::from(it)) } else { it.to_string() };
    let spelt = String::from_iter(name.chars().map(spell));
    *name = names::legal(&Vec::from_iter(spelt.split('_').filter(|it| !it.is_empty())).join("_"));
}
