//! 商店價目表: what each shop asks and pays, and the coins.

use rpg_schema::{Npc, Shop};

use crate::prelude::*;

pub const SUBJECT: Subject = Subject {
    title: ("商店價目表", "Shops"),
    english_file: "shops.md",
    workbook: Some("items.xlsx"),
    write,
};

fn write(page: &mut Page, content: &Content) {
    page.say((
        "價格的單位是金幣，尚未計入魅力、特性與殺價。",
        "Prices are in gold, before charisma, traits and haggling.",
    ));
    for shop in content.shops {
        price_list(page, content, shop);
    }
    let mut coins = Vec::from_iter(content.coins);
    coins.sort_by_key(|coin| coin.value);
    page.section(page.pick(("錢幣", "Coins")));
    table!(page, coins, |coin| {
        Text("錢幣", "Coin") => page.name_and_id(coin.name, coin.id),
        Number("價值", "Value") => coin.value.to_string(),
    });
}

fn price_list(page: &mut Page, content: &Content, shop: &Shop) {
    let keeper = |npc: &Npc| {
        format!("{} ({})", page.text(npc.name), names(page, content.places, &[npc.place]))
    };
    let keepers = content.npcs.iter().filter(|npc| npc.shop == Some(shop.id)).map(keeper);
    let facts = [
        labelled(page, ("店主", "Kept by"), page.list(keepers)),
        labelled(page, ("售價倍率", "Share of the list price"), percent(shop.multiplier as f32)),
    ];
    page.section(&page.name_and_id(shop.name, shop.id));
    page.block(page.list(facts.into_iter().flatten()));
    table!(page, shop.stock.iter().filter_map(|&id| content.items.get(id)), |item| {
        Text("物品", "Item") => page.text(item.name),
        Number("標價", "List price") => decimal(item.price),
        Number("售價", "Costs") => decimal(item.price * shop.multiplier),
        Number("收購價", "Sells for") =>
            page.list(content.settings.first().map(|it| decimal(item.price * it.sell_share))),
    });
}
