//! The decks of lords, and the edits that the market sells.

use super::{skill::named, *};

pub(super) fn check(content: &Content) -> Vec<Finding> {
    let fewest = content.settings.first().map_or(0, |it| it.fewest_cards.into());
    let lords = content.lords.iter().enumerate().filter_map(|(position, lord)| {
        let message = wrong_size(lord.cards().count(), FEWEST_CARDS.max(fewest))?;
        Some(column_of!(Lord, ranks).finding::<Lord>(position, message))
    });
    let edits = content.edits.iter().enumerate().flat_map(|(position, edit)| {
        let cells = [
            (column_of!(edit.value), wrong_value(edit)),
            (column_of!(edit.suit), wrong_suit(edit)),
        ];
        cells.map(|(column, message)| Some(column.finding::<Edit>(position, message?)))
    });
    lords.chain(edits.flatten()).chain(locked_first_lord(content)).collect()
}

fn wrong_size(cards: usize, fewest: usize) -> Option<Message> {
    (!(fewest..=MOST_CARDS).contains(&cards)).then(|| {
        message!(
            "these ranks and suits make {cards} cards, and a deck holds from {fewest} to {MOST_CARDS}",
            "這些點數與花色共有 {cards} 張牌，而整副牌必須是 {fewest} 到 {MOST_CARDS} 張",
        )
    })
}

fn wrong_value(edit: &Edit) -> Option<Message> {
    let is_in = |least, most| edit.value.is_some_and(|it| (least..=most).contains(&it) && it != 0);
    let (fits, wanted, wanted_zh) = match edit.action {
        EditAction::Duplicate => (is_in(1, 13), "a count of 1 or more", "1 以上的整數"),
        EditAction::Remake => {
            (is_in(1, 13), "a rank from 1 (ace) to 13 (king)", "1（A）到 13（K）的整數")
        }
        EditAction::Shift => (is_in(-12, 12), "a step such as 1 or -2", "增減量，例如 1 或 -2"),
        EditAction::Burn | EditAction::Dye | EditAction::Split => {
            (edit.value.is_none(), "blank", "空白")
        }
    };
    let action = named(edit.action);
    (!fits).then(|| {
        let wanted = Message::fixed(wanted, wanted_zh);
        message!(
            "for the action {action}, the value must be {wanted}",
            "動作{action}的數值必須是：{wanted}"; action, wanted
        )
    })
}

fn wrong_suit(edit: &Edit) -> Option<Message> {
    let dye = named(EditAction::Dye);
    match (edit.action == EditAction::Dye, edit.suit) {
        (false, Some(_)) => Some(message!(
            "only the action {dye} takes a suit: leave this blank",
            "只有動作{dye}需要花色，請留空"; dye
        )),
        (true, None) if edit.spread != Spread::Rank => Some(message!(
            "these cards have the picked card's suit already, so name the new one",
            "這些牌本來就是選中那張牌的花色，請填上新的花色",
        )),
        _ => None,
    }
}

fn locked_first_lord(content: &Content) -> Option<Finding> {
    let id = content.lords_in_order().first().filter(|lord| lord.locked)?.id;
    let message = message!(
        "{id} is the first lord, with whom a new player starts, and cannot be locked",
        "{id} 是第一位主公，新玩家由他開局，不能設為「需解鎖」",
    );
    Some(column_of!(Lord, locked).finding::<Lord>(content.lords.position(&id.key())?, message))
}
