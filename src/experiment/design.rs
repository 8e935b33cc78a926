//! Reads an experiment's settings into its cells: one for each variant and size.

use serde::Serialize;

use crate::message::{Message, Result, message};
use crate::settings::number::tidy;
use crate::settings::table::{Slot, whole};
use crate::settings::{self, Pairs, Settings};

/// The settings that an experiment has beside a run's.
pub const NAMES: &[&str] = &["variant", "runs"];

type Pair = (String, String);

const DEFAULT_ALGORITHMS: &str = "annealing,hill-climbing,backtracking";
const DEFAULT_RUNS: &str = "20";
const LARGEST: u64 = 10_000_000;
const MOST_VARIANTS: usize = 12;
const MOST_SIZES: usize = 20;
const MOST_RUNS_A_CELL: u64 = 10_000;
const MOST_RUNS: usize = 100_000;
/// Each run has its settings written out, so a long list of blocked squares allows fewer runs.
const MOST_TEXT: usize = 30_000_000;

#[derive(Serialize)]
pub struct Cell {
    /// The algorithm with the settings that are its own here, as `annealing;cooling:0.9`.
    pub variant: String,
    pub algorithm: &'static str,
    pub n: u32,
    /// None, if N is past the algorithm's limit.
    pub runs: usize,
    /// That limit, if it is.
    pub limit: Option<u32>,
    /// About how many bytes a run takes.
    pub memory: u64,
    /// All but the seed, with N and the algorithm first.
    #[serde(skip)]
    pub settings: Pairs,
}

fn last<'a>(pairs: &'a [(String, String)], name: &str) -> Option<&'a str> {
    pairs.iter().rfind(|(given, _)| given == name).map(|(_, value)| value.as_str())
}

fn items(list: &str, separator: char) -> Vec<String> {
    let list = tidy(list);
    list.split(separator)
        .map(|item| item.trim().into())
        .filter(|item: &String| !item.is_empty())
        .collect()
}

fn too_many(name: &str, max: usize) -> Message {
    message!("error.too-many", name = name, max = max)
}

/// The cells, and the first seed.
pub fn read(pairs: &[(String, String)]) -> Result<(Vec<Cell>, u64)> {
    let (mut variants, mut shared, mut board_size) = (Vec::new(), Pairs::new(), None);
    for (name, text) in pairs {
        match name.as_str() {
            "algorithm" => variants.extend(items(text, ',')),
            // An attribute cannot be repeated, so one value may hold several.
            "variant" => variants.extend(items(text, '|')),
            "n" | "runs" | "seed" => shared.push((name.clone(), text.clone())),
            _ => {
                let (pair, size) = plain(name, text)?;
                shared.extend(pair);
                board_size = size.or(board_size);
            }
        }
    }
    shared.splice(..0, board_size.map(|n| ("n".into(), n.to_string())));
    if variants.is_empty() {
        if last(pairs, "variant").is_some() {
            return Err(message!("error.no-variants"));
        }
        variants = items(DEFAULT_ALGORITHMS, ',');
    }
    if variants.len() > MOST_VARIANTS {
        return Err(too_many("variant", MOST_VARIANTS));
    }
    let seed = match last(&shared, "seed") {
        Some(text) => Settings::read(&[("seed".into(), text.into())])?.seed,
        None => settings::fresh_seed()?,
    };

    let mut cells = Vec::new();
    let mut unused = Vec::from_iter(shared.iter().map(|(name, _)| name.as_str()));
    for variant in &variants {
        let settings = add_cells(&mut cells, variant, &shared)?;
        unused.retain(|name| *name != "runs" && !settings.honours(name));
    }
    if let Some(&name) = unused.first() {
        return Err(message!("error.unused-by-all", name = name));
    }
    if let Some((size, cell)) =
        board_size.and_then(|size| Some((size, cells.iter().find(|cell| cell.n != size)?)))
    {
        return Err(message!("error.board-size", size = size, n = cell.n));
    }
    let total = cells.iter().map(|cell| cell.runs).sum::<usize>();
    let length = |cell: &Cell| cell.settings.iter().map(|(_, value)| value.len()).sum::<usize>();
    let max = MOST_RUNS.min(MOST_TEXT / cells.iter().map(length).max().unwrap_or(1));
    if total > max {
        return Err(message!("error.too-many-runs", total = total, max = max));
    }
    Ok((cells, seed))
}

/// A setting in a form that is safe in a link, a name and a spreadsheet. A board becomes its
/// blocked squares, and comes with its size.
fn plain(name: &str, text: &str) -> Result<(Option<Pair>, Option<u32>)> {
    let (setting, mut read) = (settings::find(name)?, Settings::default());
    (setting.slot)(&mut read).read(setting.name, text)?;
    let (name, value) = match setting.name {
        "board" => ("blocked", Slot::Squares(&mut read.blocked).value()),
        name => (name, (setting.slot)(&mut read).value()),
    };
    let text = value
        .text()
        .unwrap_or_else(|| tidy(text).chars().filter(|mark| !" +".contains(*mark)).collect());
    Ok(((!text.is_empty()).then(|| (name.into(), text)), read.board_size))
}

/// Adds a variant's cells. It takes the shared settings that it honours, and its own come first:
/// they may include `n` and `runs`. Returns settings that name its algorithm.
fn add_cells(cells: &mut Vec<Cell>, variant: &str, shared: &Pairs) -> Result<Settings> {
    let parts = items(variant, ';');
    let base = Settings::read(&[("algorithm".into(), parts.first().cloned().unwrap_or_default())])?;
    let algorithm = base.algorithm.name;
    let (mut label, mut pairs) = (algorithm.to_owned(), shared.clone());
    // Blocked squares are part of the problem, so an algorithm that cannot avoid them has to say so.
    pairs.retain(|(name, _)| {
        ["runs", "blocked"].contains(&name.as_str()) || (name != "seed" && base.honours(name))
    });
    for part in &parts[1..] {
        let (name, text) = part
            .split_once([':', '='])
            .map(|(name, text)| (name.trim(), text))
            .filter(|(name, _)| !["seed", "algorithm", "board"].contains(name))
            .ok_or_else(|| message!("error.variant", text = part.as_str()))?;
        pairs.retain(|(given, _)| given != name);
        if name == "n" || name == "runs" {
            pairs.push((name.into(), text.into()));
            continue;
        }
        if let (Some((name, text)), _) = plain(name, text)? {
            label += &[";", &name, ":", &text].concat();
            pairs.push((name, text));
        }
    }

    let runs = whole("runs", last(&pairs, "runs").unwrap_or(DEFAULT_RUNS), 1, MOST_RUNS_A_CELL)?;
    let mut sizes = items(last(&pairs, "n").unwrap_or("8"), ',');
    if sizes.len() > MOST_SIZES {
        return Err(too_many("n", MOST_SIZES));
    }
    sizes.resize(sizes.len().max(1), String::new());
    pairs.retain(|(name, _)| name != "n" && name != "runs");
    for size in sizes {
        if size.starts_with("00") {
            return Err(message!("error.list-comma"));
        }
        let n = whole("N", &size, 1, LARGEST)? as u32;
        let mut settings =
            vec![("n".into(), n.to_string()), ("algorithm".into(), algorithm.into())];
        settings.extend_from_slice(&pairs);
        let parsed = Settings::parse_any_size(&settings)?;
        let limit = Some(parsed.limits().largest).filter(|&largest| n > largest);
        let (runs, memory) =
            if limit.is_some() { (0, 0) } else { (runs as usize, parsed.memory()) };
        match cells.iter_mut().find(|cell| cell.n == n && cell.variant == label) {
            Some(cell) => cell.runs = cell.runs.max(runs),
            None => cells.push(Cell {
                variant: label.clone(),
                algorithm,
                n,
                runs,
                limit,
                memory,
                settings,
            }),
        }
    }
    Ok(base)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::pairs;

    fn cells(text: &str) -> Vec<(String, u32, usize)> {
        let cells = read(&pairs(text)).unwrap().0.into_iter();
        cells.map(|cell| (cell.variant, cell.n, cell.runs)).collect()
    }

    #[test]
    fn variants_and_sizes_multiply() {
        assert_eq!(
            cells(
                "algorithm=backtracking variant=Annealing;Cooling:0.9;n:5;runs:1 n=8,1e3,8 runs=3"
            ),
            [
                ("backtracking".into(), 8, 3),
                ("backtracking".into(), 1000, 0),
                ("annealing;cooling:0.9".into(), 5, 1)
            ]
        );
    }

    #[test]
    fn a_shared_setting_goes_to_those_that_honour_it() {
        let (cells, seed) = read(&pairs("algorithm=annealing,tabu cooling=0.5 seed=7")).unwrap();
        assert_eq!(cells[0].settings, pairs("n=8 algorithm=annealing cooling=0.5"));
        assert_eq!((&cells[1].settings, seed), (&pairs("n=8 algorithm=tabu"), 7));
    }

    #[test]
    fn a_bad_design_is_refused_with_its_cause() {
        for (text, key) in [
            ("n=1,000", "error.list-comma"),
            ("n=,", "error.whole"),
            ("n=1e8", "error.whole"),
            ("runs=10001", "error.whole"),
            ("n=4,5,6,7,8,9 runs=10000", "error.too-many-runs"),
            ("variant=", "error.no-variants"),
            ("variant=;", "error.choice"),
            ("variant==cmd()", "error.choice"),
            ("variant=tabu;cooling:0.9", "error.unused"),
            ("variant=tabu;7", "error.variant"),
            ("algorithm=tabu,beam cooling=0.9", "error.unused-by-all"),
            ("algorithm=annealing,formula blocked=1:1", "error.no-blocks"),
            ("n=1,2 board=0", "error.board-size"),
            ("colling=1", "error.unknown"),
        ] {
            assert_eq!(read(&pairs(text)).err().map(|error| error.key), Some(key), "{text}");
        }
    }
}
