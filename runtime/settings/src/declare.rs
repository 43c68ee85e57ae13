//! All that follows from a list of settings.

/// Makes a struct with an optional field for each `"key" => field: Type`, where the key is that of
/// game.toml and the type is a [`Setting`](crate::value::Setting).
macro_rules! settings {
    (
        $(#[$about:meta])*
        pub struct $name:ident {
            $($(#[$doc:meta])* $key:literal => $field:ident: $kind:ident,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
        #[must_use]
        pub struct $name {
            $(
                $(#[$doc])*
                #[serde(rename = $key, default, deserialize_with = "crate::value::read")]
                pub $field: Option<$kind>,
            )*
        }

        impl $name {
            pub const NONE: Self = Self { $($field: None),* };
            /// The keys in game.toml.
            pub const KEYS: &[&str] = &[$($key),*];

            $(
                $(#[$doc])*
                pub const fn $field(mut self, value: $kind) -> Self {
                    self.$field = Some(value);
                    self
                }
            )*

            /// These, with `defaults` where they are absent.
            pub fn or(self, defaults: Self) -> Self {
                Self { $($field: self.$field.or(defaults.$field)),* }
            }

            /// Each that is present: the name of the method that sets it, and its value.
            pub fn given(self) -> Vec<(&'static str, crate::value::Value)> {
                use crate::value::Setting;
                let all = [$(
                    self.$field.map(|value| (stringify!($field), value.describe(stringify!($kind))))
                ),*];
                all.into_iter().flatten().collect()
            }
        }
    };
}

pub(crate) use settings;
