//! Reads an experiment's settings into its cells: one for each variant and size.

mod form;
mod sweep;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::names::Settable;
use super::table;
use super::{Entry, Given, Value, resolve};
use crate::analysis::experiment::tally::FigureChoice;
use crate::analysis::experiment::{Cell, Experiment, Variant};
use crate::formats::variant;
use crate::run::Setup;
use crate::solvers::Advice;
use crate::text::{Blank, Message, Result, message, number};
pub use form::VariantForm;
use sweep::Sweep;

/// The settings that an experiment has beside a run's.
pub const NAMES: &[&str] = &["variant", "runs", "statistic", "over", "sweep"];

pub const DEFAULT_RUNS: u64 = 20;
pub const MOST_VARIANTS: usize = 12;
const DEFAULT_VARIANTS: &str = "annealing|hill-climbing|backtracking";
const LARGEST: u64 = 10_000_000;
/// Sizes, or the values of a sweep.
const MOST_IN_A_LIST: usize = 20;
const MOST_RUNS_A_CELL: u64 = 10_000;
/// A run that may take no more steps than this is not expected to be slow.
const FEW_STEPS: u64 = 1_000_000;
const MOST_RUNS: usize = 100_000;
/// Each run has its settings written out, so a long list of blocked squares allows fewer runs.
const MOST_TEXT: usize = 30_000_000;

/// An experiment as it is written, which may still be refused.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Design {
    pub variants: Vec<Variant>,
    /// Each variant takes those of these that it uses, unless it has its own.
    pub shared: Vec<(String, String)>,
    pub sweep: Option<Sweep>,
    pub figures: FigureChoice,
}

/// The settings of some runs, read.
#[derive(Clone, Default)]
struct Batch {
    sizes: Option<Vec<u32>>,
    runs: Option<u64>,
    given: Given,
}

impl Design {
    pub fn read(entries: &[Entry]) -> Result<Self> {
        let mut variants = Vec::new();
        let mut shared = Vec::new();
        let mut sweep = None;
        let mut figures = FigureChoice::default();
        for (name, text) in entries {
            match name.as_str() {
                "algorithm" => {
                    for text in variant::items(text, ",") {
                        variants.extend(variant::read_all(text)?);
                    }
                }
                "variant" => variants.extend(variant::read_all(text)?),
                "sweep" => sweep = Some(Sweep::read(text)?),
                "statistic" => figures.statistic = Some(choice(name, text)?),
                "over" => figures.over = Some(choice(name, text)?),
                _ => shared.push((name.clone(), text.clone())),
            }
        }
        if variants.is_empty() && entries.iter().all(|(name, _)| name != "variant") {
            variants = variant::read_all(DEFAULT_VARIANTS)?;
        }
        Ok(Self { variants, shared, sweep, figures })
    }

    /// With an entry for each variant, as a link has them, or with one for all, as an attribute must.
    pub fn entries(&self, repeat: bool) -> Vec<Entry> {
        let texts = match repeat && !self.variants.is_empty() {
            true => self.variants.iter().map(variant::write).collect(),
            false => vec![variant::write_all(&self.variants)],
        };
        let FigureChoice { statistic, over } = self.figures;
        let others = [
            ("sweep", self.sweep.as_ref().map(Sweep::write)),
            ("statistic", statistic.map(|it| it.to_value().to_string())),
            ("over", over.map(|it| it.to_value().to_string())),
        ];
        let others = others.into_iter().filter_map(|(name, text)| Some((name.into(), text?)));
        let variants = texts.into_iter().map(|text| ("variant".into(), text));
        variants.chain(self.shared.clone()).chain(others).collect()
    }

    pub fn experiment(&self) -> Result<Experiment> {
        let shared = Batch::read(&self.shared)?;
        if self.variants.is_empty() {
            return Err(message!("error.no-variants").about("variant"));
        }
        if self.variants.len() > MOST_VARIANTS {
            return Err(message!("error.too-many-variants", max = MOST_VARIANTS).about("variant"));
        }
        let sweep = self.sweep.as_ref().map(Sweep::values).transpose();
        let sweep = sweep.map_err(|error| error.about("sweep"))?;
        if let Some((name, _)) = sweep.as_ref().filter(|(name, _)| !self.uses(name)) {
            return Err(message!("error.unused-by-all", name = Blank::setting(name)).about("sweep"));
        }
        let mut cells = Vec::new();
        for (index, variant) in (0..).zip(&self.variants) {
            let sweep = sweep.as_ref().filter(|(name, _)| self.reaches(name, variant));
            add_variant(&mut cells, variant, &self.shared_for(variant)?, sweep)
                .map_err(|error| blame(error, variant, index))?;
        }
        if let Some((name, _)) = shared.given.iter().find(|(name, _)| !self.uses(name)) {
            return Err(message!("error.unused-by-all", name = Blank::setting(name)).about(name));
        }
        let total = cells.iter().map(|cell| cell.runs).sum::<usize>();
        let length =
            |cell: &Cell| 1 + cell.settings.iter().map(|(_, text)| text.len()).sum::<usize>();
        let max = MOST_RUNS.min(MOST_TEXT / cells.iter().map(length).max().unwrap_or(1));
        if total > max {
            return Err(message!("error.too-many-runs", total = total, max = max).about("runs"));
        }
        Ok(Experiment::new(cells, shared.given.seed()?))
    }

    /// Drops the shared settings of an algorithm that is no longer there.
    pub fn drop_unused(&mut self) {
        let mut shared = std::mem::take(&mut self.shared);
        shared.retain(|(name, _)| table::find(name).is_err() || self.uses(name));
        self.shared = shared;
        self.sweep = self.sweep.take().filter(|sweep| self.uses(&sweep.setting));
    }

    /// A shared `move` does not reach a beam search that stands beside other variants with a move,
    /// so that released links keep their runs.
    fn reaches(&self, setting: &str, variant: &Variant) -> bool {
        let takes_it = |other: &Variant| other.algorithm != "beam" && variant_uses(other, "move");
        !(setting == "move" && variant.algorithm == "beam" && self.variants.iter().any(takes_it))
    }

    fn shared_for(&self, variant: &Variant) -> Result<Batch> {
        let mut shared = Batch::read(&self.shared)?;
        shared.given.retain(|name| self.reaches(name, variant));
        Ok(shared)
    }

    fn uses(&self, name: &str) -> bool {
        let uses = |variant| variant_uses(variant, name);
        ["seed", "blocked", "board"].contains(&name) || self.variants.iter().any(uses)
    }
}

impl Batch {
    fn read(entries: &[Entry]) -> Result<Self> {
        let mut batch = Self::default();
        let mut others = Vec::new();
        for entry @ (name, text) in entries {
            match name.as_str() {
                "n" => batch.sizes = Some(sizes(text).map_err(|error| error.about("n"))?),
                "runs" => {
                    let runs = table::whole(Blank::setting("runs"), text, 1, MOST_RUNS_A_CELL);
                    batch.runs = Some(runs.map_err(|error| error.about("runs"))?);
                }
                _ => others.push(entry.clone()),
            }
        }
        Ok(Self { given: Given::read(&others)?, ..batch })
    }

    /// These shared settings, as far as a variant uses them, with its own in their place.
    fn with(&self, variant: &Variant) -> Result<Self> {
        let used = defaults(variant)?;
        let own = Self::read(&variant.own)?;
        let mut given = self.given.clone();
        // Blocked squares are part of the problem, so an algorithm that cannot avoid them has to say so.
        given.retain(|name| name == "blocked" || used.value(name).is_some());
        given.retain(|name| variant.own.iter().all(|(own, _)| own != name));
        let algorithm = used.iter().filter(|(name, _)| *name == "algorithm");
        algorithm.chain(own.given.iter()).for_each(|(name, value)| given.set(name, value.clone()));
        Ok(Self { sizes: own.sizes.or(self.sizes.clone()), runs: own.runs.or(self.runs), given })
    }
}

/// Every setting that a variant's algorithm uses.
fn defaults(variant: &Variant) -> Result<Given> {
    let given = Given::read(&[("algorithm".into(), variant.algorithm.clone())])?;
    Ok(resolve::at_any_size(&given)?.values)
}

fn variant_uses(variant: &Variant, name: &str) -> bool {
    defaults(variant).is_ok_and(|values| values.value(name).is_some())
}

fn choice<T: Settable>(name: &str, text: &str) -> Result<T> {
    let chosen = Value::Name(table::choice(name, text, T::NAMES)?);
    Ok(T::from_value(&chosen).expect("it is one of the names"))
}

/// The items of a tidy list of numbers. A space parts two, unless it could group the digits of one.
fn numbers(list: &str) -> Result<Vec<&str>> {
    let mut items = Vec::new();
    for item in variant::items(list, ",;") {
        let parts: Vec<_> = variant::items(item, " ").collect();
        // This is the end of a number such as 1,000.
        if item.starts_with("00") {
            return Err(message!("error.list-comma"));
        }
        match number::whole(item).filter(|_| parts.len() > 1) {
            Some(_) if parts[1..].iter().any(|part| part.starts_with('0')) => items.push(item),
            Some(one) => {
                return Err(message!(
                    "error.list-space",
                    text = item,
                    one = Blank::Text(one.to_string())
                ));
            }
            None => items.extend(parts),
        }
    }
    Ok(items)
}

fn sizes(list: &str) -> Result<Vec<u32>> {
    let list = number::tidy(list);
    let mut items = numbers(&list)?;
    if items.len() > MOST_IN_A_LIST {
        return Err(message!("error.too-many-sizes", max = MOST_IN_A_LIST));
    }
    if items.is_empty() {
        // An empty list gets the error of an empty number.
        items.push("");
    }
    let mut sizes = Vec::new();
    for item in items {
        let n = table::whole(Blank::setting("n"), item, 1, LARGEST)? as u32;
        if !sizes.contains(&n) {
            sizes.push(n);
        }
    }
    Ok(sizes)
}

/// An error is the variant's, unless it is about a shared setting that the variant leaves alone.
fn blame(error: Message, variant: &Variant, index: u32) -> Message {
    let is_own =
        |setting| setting == "algorithm" || variant.own.iter().any(|(own, _)| own == setting);
    let at_fault = error.setting.is_none_or(is_own);
    Message { variant: at_fault.then_some(index), instead: None, ..error }
}

fn add_variant(
    cells: &mut Vec<Cell>,
    written: &Variant,
    shared: &Batch,
    sweep: Option<&(&'static str, Vec<Value>)>,
) -> Result<()> {
    let mut batch = shared.with(written)?;
    let used = defaults(written)?;
    let is_own = |name: &str| written.own.iter().any(|(own, _)| own == name);
    let sweep = sweep.filter(|(name, _)| used.value(name).is_some() && !is_own(name));
    if let Some((name, _)) = sweep {
        batch.given.remove(name);
    }
    let mut own = batch.given.entries();
    own.retain(|(name, _)| is_own(name));
    let variant = Variant { own, ..written.clone() };
    let Some((name, values)) = sweep else { return add_cells(cells, &variant, &batch, None) };
    for value in values {
        batch.given.set(name, value.clone());
        add_cells(cells, &variant, &batch, Some((name.to_string(), value.to_string())))?;
    }
    Ok(())
}

/// One for each size.
fn add_cells(
    cells: &mut Vec<Cell>,
    variant: &Variant,
    batch: &Batch,
    swept: Option<Entry>,
) -> Result<()> {
    let Batch { sizes, runs, mut given } = batch.clone();
    let mut settings = given.entries();
    settings.retain(|(name, _)| name != "algorithm");
    let known = cells.iter().find(|cell| cell.variant == *variant).map(|cell| cell.series);
    let series = known.unwrap_or(cells.iter().map(|cell| cell.series + 1).max().unwrap_or(0));

    let is_cut_short = given.get("max-steps").is_some_and(|steps: u64| steps <= FEW_STEPS);
    let sizes = match sizes {
        Some(sizes) => sizes,
        None => vec![resolve::problem(&given)?.n],
    };
    for n in sizes {
        given.set("n", Value::Whole(n.into()));
        let resolved = resolve::at_any_size(&given)?;
        let limit = resolved.limit();
        let advice = resolved.method.algorithm.advice(n);
        let setup = Setup { problem: resolved.problem, method: resolved.method, seed: 0 };
        let (runs, memory) = match limit {
            Some(_) => (0, 0),
            None => (runs.unwrap_or(DEFAULT_RUNS) as usize, setup.memory()),
        };
        let is_same =
            |cell: &&mut Cell| cell.series == series && cell.n == n && cell.swept == swept;
        if let Some(cell) = cells.iter_mut().find(is_same) {
            cell.runs = cell.runs.max(runs);
            cell.is_repeated = true;
            continue;
        }
        cells.push(Cell {
            variant: variant.clone(),
            series,
            n,
            swept: swept.clone(),
            runs,
            limit,
            memory,
            is_repeated: false,
            is_slow: !is_cut_short && advice.is_some_and(|advice| advice != Advice::StartGreedily),
            settings: settings.clone(),
        });
    }
    Ok(())
}
