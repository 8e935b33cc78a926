//! What the core has to say, as a key and its values. The words live in `www/texts/`, where the
//! page and the command line both look them up.

use serde::{Serialize, Serializer};

pub type Result<T> = std::result::Result<T, Message>;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    pub key: &'static str,
    #[serde(serialize_with = "as_map")]
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    Text(String),
}

/// `message!("error.whole", name = "n", min = 1u32)` names a text and fills its blanks.
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message::Message::new($key)$(.with(stringify!($name), $value.into()))*
    };
}
pub(crate) use message;

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: Value) -> Self {
        self.values.push((name, value));
        self
    }
}

impl Value {
    pub fn text(self) -> Option<String> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

fn as_map<S: Serializer>(
    values: &[(&'static str, Value)],
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_map(values.iter().map(|(name, value)| (name, value)))
}

/// A user's text is quoted back only so far: enough to find it, and never a whole file.
impl From<&str> for Value {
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
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers!(u32, u64, usize, i64, f64);
