//! Settings: text in, and out comes something that a run can trust.

pub mod number;
pub mod table;

use std::rc::Rc;

use crate::message::{Message, Result, message};
use crate::queens::Square;
use crate::solvers::{ALGORITHMS, Algorithm, FOR_HUGE_BOARDS, Limits};
use table::{COMMON, Choose, Setting, TABLE};

/// Names with their values, as a link, the attributes or the flags give them.
pub type Pairs = Vec<(String, String)>;

/// Declares a setting that takes one of a few names. The first is the default.
macro_rules! choices {
    ($($type:ident { $($variant:ident = $name:literal),* })*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $type {
            #[default]
            $($variant),*
        }

        impl Choose for $type {
            fn names(&self) -> Vec<&'static str> {
                vec![$($name),*]
            }

            fn name(&self) -> &'static str {
                [$($name),*][*self as usize]
            }

            fn choose(&mut self, index: usize) {
                *self = [$(Self::$variant),*][index];
            }
        }
    )*};
}

choices! {
    White { Symmetry = "symmetry", Search = "search", None = "none" }
    MoveKind { Swap = "swap", Shift = "shift" }
    Pick { Attacked = "attacked", Any = "any" }
    Scoring { Incremental = "incremental", Rescan = "rescan" }
    Choice { First = "first", Steepest = "steepest", Stochastic = "stochastic" }
    Schedule { Geometric = "geometric", Linear = "linear", Logarithmic = "logarithmic" }
    Ordering { Rows = "rows", Mrv = "mrv" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Shuffle,
    Random,
    Diagonals,
    Greedy,
    Given(Rc<[u32]>),
}

#[derive(Clone)]
pub struct Settings {
    pub n: u32,
    pub algorithm: &'static Algorithm,
    pub seed: u64,
    pub white: White,
    pub moves: MoveKind,
    pub start: Start,
    pub pick: Pick,
    pub scoring: Scoring,
    /// `u64::MAX` for unlimited.
    pub restarts: u64,
    pub choice: Choice,
    pub sideways: u64,
    pub schedule: Schedule,
    pub temperature: f64,
    pub cooling: f64,
    pub tenure: u64,
    pub width: u64,
    pub population: u64,
    pub mutation: f64,
    pub ordering: Ordering,
    pub max_steps: u64,
    /// Sorted, from `blocked` and `board` together.
    pub blocked: Rc<[Square]>,
    pub board_size: Option<u32>,
    /// The names that the user set.
    pub given: Vec<&'static str>,
}

impl Default for Settings {
    /// Zeroes stand where the default depends on other settings.
    fn default() -> Self {
        Self {
            n: 8,
            algorithm: ALGORITHMS[0],
            seed: 0,
            white: White::default(),
            moves: MoveKind::default(),
            start: Start::Shuffle,
            pick: Pick::default(),
            scoring: Scoring::default(),
            restarts: u64::MAX,
            choice: Choice::default(),
            sideways: 0,
            schedule: Schedule::default(),
            temperature: 0.0,
            cooling: 0.0,
            tenure: 0,
            width: 8,
            population: 48,
            mutation: 0.8,
            ordering: Ordering::default(),
            max_steps: 0,
            blocked: Rc::default(),
            board_size: None,
            given: Vec::new(),
        }
    }
}

/// Looks a setting up by its name.
pub fn find(name: &str) -> Result<&'static Setting> {
    let wanted = number::tidy(name);
    let found = TABLE.iter().find(|setting| setting.name == wanted);
    found.ok_or_else(|| message!("error.unknown", name = name))
}

/// Refuses any name that is not among `names`.
pub fn allow_only(pairs: &[(String, String)], names: &[&str]) -> Result<()> {
    match pairs.iter().find(|(name, _)| !names.contains(&name.as_str())) {
        Some((name, _)) => Err(message!(
            "error.not-option",
            name = name.as_str(),
            names = names.join(", ").as_str()
        )),
        None => Ok(()),
    }
}

/// A seed that is short enough to read out in a lecture.
pub fn fresh_seed() -> Result<u64> {
    getrandom::u32().map(|bits| u64::from(bits % 1_000_000)).map_err(|_| message!("error.no-seed"))
}

impl Settings {
    pub fn parse(pairs: &[(String, String)]) -> Result<Self> {
        let settings = Self::parse_any_size(pairs)?;
        settings.too_large().map_or(Ok(settings), Err)
    }

    /// As `parse`, but N may be past the algorithm's limit.
    pub fn parse_any_size(pairs: &[(String, String)]) -> Result<Self> {
        let mut settings = Self::read(pairs)?;
        let algorithm = settings.algorithm;
        if let Some(&name) = settings.given.iter().find(|name| !settings.honours(name)) {
            let key = if name == "blocked" || name == "board" {
                "error.no-blocks"
            } else {
                "error.unused"
            };
            return Err(message!(key, name = name, algorithm = algorithm.name));
        }
        (algorithm.complete)(&mut settings)?;
        settings.complete()?;
        settings.check_start()?;
        Ok(settings)
    }

    /// Reads each value on its own.
    pub fn read_values(pairs: &[(String, String)]) -> Result<Self> {
        let mut settings = Self::default();
        for (name, text) in pairs {
            let setting = find(name)?;
            (setting.slot)(&mut settings).read(setting.name, text)?;
            settings.given.push(setting.name);
        }
        Ok(settings)
    }

    /// Reads the values and works out N, but does not ask whether they suit the algorithm.
    pub fn read(pairs: &[(String, String)]) -> Result<Self> {
        let mut settings = Self::read_values(pairs)?;
        if settings.blocked.is_empty() {
            settings.given.retain(|&name| name != "blocked" && name != "board");
        }
        match (settings.board_size, &settings.start, settings.is_given("n")) {
            (Some(size), _, true) if size != settings.n => {
                return Err(message!("error.board-size", size = size, n = settings.n));
            }
            (Some(size), ..) => settings.n = size,
            (None, Start::Given(columns), false) => settings.n = columns.len() as u32,
            _ => {}
        }
        let n = settings.n;
        match settings.blocked.iter().find(|square| square.row >= n || square.column >= n) {
            Some(off) => {
                Err(message!("error.off-board", row = off.row + 1, column = off.column + 1, n = n))
            }
            None => Ok(settings),
        }
    }

    fn complete(&mut self) -> Result<()> {
        if !self.is_given("seed") {
            self.seed = fresh_seed()?;
        }
        if !self.is_given("start") {
            self.start = Start::default_for(self.moves);
        }
        if !self.is_given("max-steps") {
            self.max_steps = self.limits().max_steps;
        }
        if !self.blocked.is_empty() && self.white == White::Symmetry {
            if self.is_given("white") {
                return Err(message!("error.blocked-symmetry"));
            }
            self.white = White::Search;
        }
        Ok(())
    }

    fn check_start(&self) -> Result<()> {
        let swaps = self.moves == MoveKind::Swap;
        let columns = match &self.start {
            Start::Random if swaps => return Err(message!("error.random-needs-shift")),
            Start::Given(columns) => columns,
            _ => return Ok(()),
        };
        if columns.len() != self.n as usize {
            return Err(message!("error.start-length", count = columns.len(), n = self.n));
        }
        let mut used = vec![false; columns.len()];
        for &column in columns.iter() {
            let key = match used.get_mut(column as usize).map(|used| std::mem::replace(used, true))
            {
                None => "error.start-range",
                Some(true) if swaps => "error.start-repeats",
                Some(_) => continue,
            };
            return Err(message!(key, column = column + 1, n = self.n));
        }
        Ok(())
    }

    /// The complaint, if N is past the algorithm's limit.
    pub fn too_large(&self) -> Option<Message> {
        let (largest, algorithm) = (self.limits().largest, self.algorithm.name);
        let fits = FOR_HUGE_BOARDS.name;
        (self.n > largest).then(|| {
            message!(
                "error.too-large",
                n = self.n,
                algorithm = algorithm,
                max = largest,
                fits = fits
            )
        })
    }

    pub fn is_given(&self, name: &str) -> bool {
        self.given.contains(&name)
    }

    pub fn honours(&self, name: &str) -> bool {
        COMMON.contains(&name) || self.algorithm.settings.contains(&name)
    }

    pub fn limits(&self) -> Limits {
        (self.algorithm.limits)(self)
    }

    /// About how much memory a checked run takes, in bytes.
    pub fn memory(&self) -> u64 {
        let searches = if self.white == White::Search { 2 } else { 1 };
        let n = u64::from(self.n);
        n * u64::from(self.limits().bytes_a_row) * searches + n * 5 / 8
    }
}
