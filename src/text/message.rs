//! What the core has to say, as a key and the values of its blanks. The words live in `www/texts/`,
//! where the page and the command line both look them up.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::work::OutOfMemory;

pub type Result<T> = std::result::Result<T, Message>;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Message {
    pub key: &'static str,
    #[serde(serialize_with = "as_object")]
    #[tsify(optional, type = "Record<string, Blank>")]
    pub values: Vec<(&'static str, Blank)>,
    /// The setting at fault, so that an error can stand beside its field.
    #[tsify(optional)]
    pub setting: Option<&'static str>,
    /// The variant at fault in an experiment, counted from 0.
    #[tsify(optional)]
    pub variant: Option<u32>,
    /// Settings that would be taken, where these were refused.
    #[tsify(optional)]
    pub instead: Option<Vec<(String, String)>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Blank {
    Number(f64),
    Text(String),
    /// The key of a label, such as `setting.cooling`. The page shows the label, and the command
    /// line shows the name after the dot.
    Term {
        term: String,
    },
    /// The key of a text that goes into the sentence. Its own blanks take the sentence's values.
    Phrase {
        phrase: &'static str,
    },
}

/// `message!("error.whole", name = "n", min = 1u32)` names a text and fills its blanks.
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $value.into()))*
    };
}
pub(crate) use message;

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new(), setting: None, variant: None, instead: None }
    }

    pub fn with(mut self, name: &'static str, value: Blank) -> Self {
        self.values.push((name, value));
        self
    }

    pub fn about(self, setting: &'static str) -> Self {
        Self { setting: Some(setting), ..self }
    }
}

impl Blank {
    pub fn setting(name: &str) -> Self {
        // N is a symbol, and the same everywhere.
        if name == "n" { "N".into() } else { Self::Term { term: format!("setting.{name}") } }
    }

    pub fn algorithm(name: &str) -> Self {
        Self::Term { term: format!("algorithm.{name}") }
    }
}

/// As a struct, because a map would reach JavaScript as a `Map`.
fn as_object<S: Serializer>(
    values: &[(&'static str, Blank)],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    let mut object = serializer.serialize_struct("Values", values.len())?;
    values.iter().try_for_each(|(name, value)| object.serialize_field(name, value))?;
    object.end()
}

impl From<OutOfMemory> for Message {
    fn from(_: OutOfMemory) -> Self {
        message!("error.memory").about("n")
    }
}

/// A user's text is quoted back only so far: enough to find it, and never a whole file.
impl From<&str> for Blank {
    fn from(text: &str) -> Self {
        const LONGEST: usize = 120;
        match text.char_indices().nth(LONGEST) {
            Some((end, _)) => Self::Text([&text[..end], "…"].concat()),
            None => Self::Text(text.into()),
        }
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Blank {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers!(i32, u32, u64, usize, i64, f64);
