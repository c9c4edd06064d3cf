//! What the core's declarations mean in TypeScript: the shapes that serde gives them in JSON.

pub(crate) use macro_rules_attribute::apply;

/// An object.
macro_rules! record {
    ($item:item) => {
        #[derive(ts_rs::TS)]
        #[ts(rename_all = "camelCase")]
        $item
    };
}

/// A union of objects, told apart by their `type`.
macro_rules! variants {
    ($item:item) => {
        #[derive(ts_rs::TS)]
        #[ts(rename_all = "camelCase", rename_all_fields = "camelCase", tag = "type")]
        #[allow(clippy::large_enum_variant, reason = "no value of it is ever made")]
        $item
    };
}

// A union of strings needs nothing more than an object does.
pub(crate) use {record, record as names, variants};
