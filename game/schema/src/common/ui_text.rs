//! The keys by which the shared screens ask for their words.

ui_keys! {
    Close,
}
