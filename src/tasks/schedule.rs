//! Looks for a schedule that does better than a printed run's, with our own annealer.

use crate::analysis::audit::{Audit, CostCheck, CostMeasure, Intent, Mistake, Reach, RightRuns};
use crate::board::MoveKind;
use crate::formats::trace::Read;
use crate::problem::Formulation;
use crate::run::{Run, Setup, Status};
use crate::search::cooling::FROZEN;
use crate::sentences::audit::{BetterSchedule, percent};
use crate::settings::{self, Entry, Settable};
use crate::text::message;

/// Each is cooled until it freezes, at the last step.
const FIRST_TEMPERATURES: [f64; 3] = [1.0, 0.5, 0.25];
/// The steps that all runs of one schedule may take together.
const MOST_STEPS: usize = 10_000_000;

struct Trial {
    temperature: f64,
    cooling: f64,
    settings: Vec<Entry>,
    /// The seeds that it solves.
    seeds: Vec<u64>,
}

/// For annealing that ends unsolved, though nothing is wrong with its rule.
pub fn better(read: &Read, audit: &Audit) -> Option<BetterSchedule> {
    let &RightRuns { runs, solved, steps, picks_any, .. } = audit.right_runs.as_ref()?;
    let solved = solved?;
    let steps = steps.filter(|steps| (1..=MOST_STEPS / runs).contains(steps))?;
    let is_rule_right = !audit.looks_reversed()
        && audit.findings.iter().all(|it| matches!(it.mistake, Mistake::StaysHot { .. }));
    let is_like_ours = audit.intent == Some(Intent::Annealing) && audit.reach == Reach::Any;
    if audit.solved || !is_rule_right || !is_like_ours || !is_clearly_more(runs, solved) {
        return None;
    }
    let shared = shared_settings(read, audit.course.moves, picks_any, steps);
    let mut trials: Vec<_> =
        FIRST_TEMPERATURES.iter().filter_map(|&it| trial(&shared, it, steps, runs)).collect();
    trials.retain(|it| is_clearly_more(it.seeds.len(), solved));
    // Of those that do about equally well, the hottest shows the most of annealing.
    let most = trials.iter().map(|it| it.seeds.len()).max()?;
    let Trial { temperature, cooling, mut settings, seeds } =
        trials.into_iter().find(|it| !is_clearly_more(most, it.seeds.len()))?;
    settings.push(("seed".into(), seeds[0].to_string()));
    let mut sentences = vec![message!(
        "audit.schedule",
        temperature = temperature,
        cooling = cooling.to_string().as_str(),
        percent = percent(seeds.len(), runs)
    )];
    if !matches!(audit.costs, CostCheck::Recounted { measure: CostMeasure::PAIRS, .. }) {
        sentences.push(message!("audit.schedule-measure"));
    }
    if 2 * seeds.len() < runs {
        sentences.push(message!("audit.schedule-longer", steps = steps));
    }
    Some(BetterSchedule { sentences, settings })
}

/// Whether one count of solved runs exceeds another by more than chance would give.
fn is_clearly_more(one: usize, other: usize) -> bool {
    one as f64 - other as f64 > 2.5 * ((one + other) as f64).sqrt()
}

fn shared_settings(read: &Read, moves: MoveKind, picks_any: bool, steps: usize) -> Vec<Entry> {
    let start: Vec<_> = read.trace.board(0).iter().map(|column| (column + 1).to_string()).collect();
    let puzzle = match read.formulation {
        Formulation::Textbook => ("formulation", "textbook".into()),
        Formulation::TwoColours => ("white", "none".into()),
    };
    let settings = [
        ("n", read.trace.n.to_string()),
        puzzle,
        ("algorithm", "annealing".into()),
        ("move", moves.to_value().to_string()),
        ("pick", if picks_any { "any" } else { "attacked" }.into()),
        ("start", start.join(",")),
        ("restarts", "0".into()),
        ("max-steps", steps.to_string()),
    ];
    settings.map(|(name, value)| (name.into(), value)).into()
}

/// None if our annealer does not take the settings.
fn trial(shared: &[Entry], temperature: f64, steps: usize, runs: usize) -> Option<Trial> {
    let cooling = rounded(libm::pow(FROZEN / temperature, 1.0 / steps as f64));
    let own = [("temperature", temperature), ("cooling", cooling)];
    let own = own.map(|(name, value)| (name.into(), value.to_string()));
    let settings = [shared, &own].concat();
    let setup = settings::setup(&settings).ok()?;
    let is_solved = |&seed: &u64| {
        Run::unchecked(&Setup { seed, ..setup.clone() })
            .is_ok_and(|mut run| run.advance(u32::MAX) == Status::Solved)
    };
    let seeds = (1..=runs as u64).filter(is_solved).collect();
    Some(Trial { temperature, cooling, settings, seeds })
}

/// With two digits after its nines, as in 0.9977.
fn rounded(cooling: f64) -> f64 {
    let scale = libm::pow(10.0, 1.0 - libm::floor(libm::log10(1.0 - cooling)));
    (cooling * scale).ceil() / scale
}
