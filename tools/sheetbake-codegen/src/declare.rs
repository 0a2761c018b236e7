//! The structs and enums of tables that have no `x-rust-type`.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sheetbake_model::{NumberType, SchemaError};
use sheetbake_types::{Message, message};

use crate::shape::{Enum, Shape, Shapes, Struct, TableShape};

pub(crate) fn format(items: TokenStream) -> Result<String, SchemaError> {
    let file = syn::parse2(items).map_err(|cause| {
        let message = message!("is not valid Rust: {cause}", "不是有效的 Rust：{cause}");
        SchemaError::new("tables.rs", "", message)
    })?;
    Ok(prettyplease::unparse(&file))
}

pub(crate) fn types(shapes: &Shapes) -> TokenStream {
    let enums = shapes.enums.iter().filter(|shape| shape.name.is_ours).map(|shape| an_enum(shape));
    let structs =
        shapes.structs.iter().filter(|shape| shape.name.is_ours).map(|shape| a_struct(shape));
    let rows = shapes.tables.iter().filter(|table| table.row.name.is_ours).map(row_impl);
    quote! {
        #[allow(unused_imports)]
        use ::sheetbake_types::{Id, List, Row, Table, Text};
        #(#enums)* #(#structs)* #(#rows)*
    }
}

fn an_enum(shape: &Enum) -> TokenStream {
    let Enum { name, choices, variants } = shape;
    let name = &name.path;
    let docs = choices.all.iter().map(|choice| doc(&choice.title, &choice.help));
    let texts = choices.all.iter().map(|choice| choice.text());
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(dead_code, missing_docs, non_camel_case_types, clippy::all)]
        pub enum #name { #(#docs #variants,)* }

        #[allow(dead_code, clippy::all)]
        impl #name {
            /// The choice as the schema spells it.
            pub const fn as_str(self) -> &'static str {
                match self { #(Self::#variants => #texts,)* }
            }
        }
    }
}

fn a_struct(shape: &Struct) -> TokenStream {
    let name = &shape.name.path;
    let members = shape.members.iter().map(|member| {
        let (doc, name) = (doc(&member.field.title, &member.field.help), &member.name);
        let holds = rust_type(&member.shape);
        quote! { #doc pub #name: #holds }
    });
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[allow(dead_code, missing_docs, non_camel_case_types, non_snake_case, clippy::all)]
        pub struct #name { #(#members,)* }
    }
}

fn row_impl(table: &TableShape) -> TokenStream {
    let (row, name) = (&table.row.name.path, &table.schema.name);
    let (column, key_type, key) = match table.key() {
        None => (quote!(None), quote!(()), quote!()),
        Some(member) => {
            let (column, field) = (&member.field.name, &member.name);
            match &member.shape {
                Shape::Id { key, .. } => {
                    (quote!(Some(#column)), rust_type(key), quote!(self.#field.key()))
                }
                choice => (quote!(Some(#column)), rust_type(choice), quote!(self.#field)),
            }
        }
    };
    quote! {
        impl Row for #row {
            const TABLE: &'static str = #name;
            const KEY_COLUMN: Option<&'static str> = #column;
            type Key = #key_type;
            fn key(&self) -> Self::Key { #key }
        }
    }
}

fn rust_type(shape: &Shape) -> TokenStream {
    let wrapped = |outer: Ident, inner: TokenStream| quote!(#outer<#inner>);
    let path = |path: &syn::Path| quote!(#path);
    match shape {
        Shape::Text => quote!(Text),
        Shape::Boolean => quote!(bool),
        Shape::Integer(integer) => path(&format_ident!("{}", integer.rust_name()).into()),
        Shape::Number(NumberType::F32) => quote!(f32),
        Shape::Number(NumberType::F64) => quote!(f64),
        Shape::Enum(shape) => path(&shape.name.path),
        Shape::Struct(shape) => path(&shape.name.path),
        Shape::List(item) => wrapped(format_ident!("List"), rust_type(item)),
        Shape::Optional(inner) => wrapped(format_ident!("Option"), rust_type(inner)),
        Shape::Id { row, .. } => wrapped(format_ident!("Id"), path(&row.path)),
    }
}

/// One line with no markup, so that nothing in a schema can become a doctest.
fn doc(title: &Option<String>, help: &Option<Message>) -> TokenStream {
    let parts: Vec<&str> =
        title.as_deref().into_iter().chain(help.as_ref().map(Message::en)).collect();
    let is_plain = |character: char| {
        !matches!(character, '`' | '~' | '<' | '[' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            && !character.is_control()
    };
    let plain = parts.join(": ").replace(|character| !is_plain(character), " ");
    let line = format!(" {}", plain.split_whitespace().collect::<Vec<_>>().join(" "));
    if line == " " { quote!() } else { quote!(#[doc = #line]) }
}
