//! Judges whether annealing goes uphill as often as its temperatures allow.
//!
//! A board and a temperature give the chance that the next move is uphill. Each move is then evidence
//! for or against odds that are several times lower or higher. The evidence is summed as a log
//! likelihood ratio, which may begin at any move (Page's CUSUM test). By Ville's inequality, a right
//! program reaches `ENOUGH` in fewer than one run of 5,000, however long the runs are.

use super::measure::CostMeasure;
use super::neighbours::Scanner;
use super::reversal::Reversal;
use super::{Change, Finding, Mistake, course};

const ENOUGH: f64 = 11.0;
/// The factors on the odds of going uphill that are tested for.
const COLDER: [f64; 2] = [1e-3, 1.0 / 8.0];
const HOTTER: [f64; 2] = [8.0, 1e3];
/// Too few moves uphill can be seen among the moves that were made, and also among all steps if
/// those were printed.
const BY_MOVES: usize = 0;
const BY_STEPS: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeatCheck {
    NoTemperature,
    /// Its chances cannot be worked out: it mixes swaps and shifts, or its cost is no count.
    Unknown,
    /// A program that never goes uphill, or always does, might not have shown it yet.
    TooShort,
    /// Of the moves that were looked at, so many went uphill.
    Judged {
        moves: u32,
        uphill: u32,
        /// Whether they fit a reversed sign of Δ.
        is_reversed: bool,
    },
}

/// The boards that hold the evidence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Period {
    pub first: usize,
    pub last: usize,
    pub uphill: u32,
    /// How many moves uphill its temperatures would give.
    pub expected: f64,
}

/// Tests whether the odds of going uphill are `factor` times what they should be.
#[derive(Clone, Copy, Default)]
struct Test {
    factor: f64,
    trials: f64,
    now: Evidence,
    peak: Evidence,
}

#[derive(Clone, Copy, Default)]
struct Evidence {
    sum: f64,
    period: Period,
}

impl Test {
    /// The true chance may be as low as `chance / doubt`.
    fn note(&mut self, at: usize, chance: f64, doubt: f64, is_uphill: bool) {
        // Testing from many starting points gives more chances of a false alarm, so a later one needs
        // more evidence.
        self.trials += 1.0;
        let fresh = -2.0 * libm::log(self.trials);
        if self.now.sum <= fresh {
            self.now = Evidence { sum: fresh, period: Period { first: at, ..Period::default() } };
        }
        let Evidence { sum, period } = &mut self.now;
        let likelihood = if is_uphill { self.factor } else { 1.0 };
        *sum += libm::log(likelihood / (1.0 + (self.factor - 1.0) * chance / doubt));
        period.last = at;
        period.uphill += u32::from(is_uphill);
        period.expected += chance;
        if self.now.sum > self.peak.sum {
            self.peak = self.now;
        }
    }
}

/// One way in which the program may work, and how its run looks if it does.
struct Model {
    measure: CostMeasure,
    picks_attacked: bool,
    /// Whether it is ever seen to make a level move.
    goes_sideways: bool,
    /// The weight of the proposals from the board at hand: downhill, level, and uphill by 1, 2, ….
    weights: Vec<f64>,
    /// At `BY_MOVES` and at `BY_STEPS`, as is `power`.
    cold: [[Test; 2]; 2],
    hot: [Test; 2],
    /// The evidence that there would be if no move had gone uphill.
    power: [f64; 2],
    reversal: Reversal,
}

impl Model {
    fn new(measure: CostMeasure, picks_attacked: bool, goes_sideways: bool) -> Self {
        let test = |factor| Test { factor, ..Test::default() };
        let cold = [COLDER.map(test); 2];
        let hot = HOTTER.map(test);
        Self {
            measure,
            picks_attacked,
            goes_sideways,
            weights: Vec::new(),
            cold,
            hot,
            power: [0.0; 2],
            reversal: Reversal::default(),
        }
    }

    fn begin_board(&mut self) {
        self.weights = vec![0.0; 2];
        self.reversal.begin_board();
    }

    fn add(&mut self, delta: i32, attacked: u32) {
        let index = (delta + 1).max(0) as usize;
        self.weights.resize(self.weights.len().max(index + 1), 0.0);
        let weight = if self.picks_attacked { attacked.into() } else { 1.0 };
        self.weights[index] += weight;
        if delta != 0 || self.goes_sideways {
            self.reversal.add(delta, weight);
        }
    }

    /// The weight of the uphill proposals that are taken.
    fn uphill(&self, temperature: f64) -> f64 {
        let chance = libm::exp(-1.0 / temperature);
        self.weights[2..].iter().rev().fold(0.0, |sum, weight| (sum + weight) * chance)
    }

    /// Whether a program that never goes uphill, or has a reversed sign, would have shown it.
    fn can_tell(&self) -> bool {
        self.power.iter().any(|&power| power > ENOUGH) && self.reversal.is_ruled_out()
    }

    /// A step whose temperature was somewhere from `low` to `high`, and the move that it made.
    fn note(&mut self, at: usize, (low, high): (f64, f64), delta: Option<i32>, by_steps: bool) {
        let is_uphill = delta.is_some_and(|delta| delta > 0);
        let least = self.uphill(low);
        let share = |part: f64, rest: f64| if rest > 0.0 { part / (part + rest) } else { 1.0 };
        let mut cold = |which: usize, chance: f64, doubt: f64| {
            self.cold[which].iter_mut().for_each(|test| test.note(at, chance, doubt, is_uphill));
            self.power[which] -= libm::log(1.0 - chance.min(0.9) / doubt);
        };
        let down = self.weights[0];
        let level = self.weights[1];
        let all = self.weights.iter().sum::<f64>();
        if by_steps && all > 0.0 {
            // A program may print each board twice, so a line counts as half a step.
            cold(BY_STEPS, least / all, 2.0);
        }
        if let Some(delta) = delta {
            self.reversal.note(delta, (low, high));
            cold(BY_MOVES, share(least, down + level), 1.0);
            let most =
                share(self.uphill(high), down + if self.goes_sideways { level } else { 0.0 });
            self.hot.iter_mut().for_each(|test| test.note(at, most, 1.0, is_uphill));
        }
    }
}

/// What the most lenient model's strongest test has found, if that is enough.
fn verdict(models: &[Model], tests: fn(&Model) -> &[Test]) -> Option<Period> {
    let by_evidence = |one: &Evidence, other: &Evidence| one.sum.total_cmp(&other.sum);
    let strongest = |model| tests(model).iter().map(|test| test.peak).max_by(by_evidence);
    let Evidence { sum, period } = models.iter().filter_map(strongest).min_by(by_evidence)?;
    (sum > ENOUGH).then_some(period)
}

pub fn judge(scanner: &mut Scanner, changes: &[Change]) -> (HeatCheck, Option<Finding>) {
    let trace = scanner.trace;
    let tallies = scanner.tallies;
    if !trace.has_temperatures() {
        return (HeatCheck::NoTemperature, None);
    }
    let delta = |measure: &CostMeasure, at: usize| {
        changes[at].is_move().then(|| measure.cost(&tallies[at]) - measure.cost(&tallies[at - 1]))
    };
    let mut models = Vec::new();
    for measure in scanner.measures {
        let goes_sideways = (0..trace.len()).any(|at| delta(measure, at) == Some(0));
        models.extend([false, true].map(|attacked| Model::new(*measure, attacked, goes_sideways)));
    }

    // Each stay on one board takes one scan, however many moves it rejects.
    let stays: Vec<_> = (0..trace.len()).filter(|&at| changes[at] != Change::Same).collect();
    let by_steps = course::rejects(changes);
    let mut moves = 0;
    let mut uphill = 0;
    let stride = scanner.stride(stays.len(), trace.n * models.len().div_ceil(4));
    for board in stays.into_iter().step_by(stride) {
        if scanner.is_solved(board) {
            continue;
        }
        models.iter_mut().for_each(Model::begin_board);
        scanner.each(board, scanner.all, &mut |neighbour| {
            for model in &mut models {
                let before = model.measure.cost(&tallies[board]);
                let after = model.measure.cost(&neighbour.tally);
                model.add(after - before, neighbour.attacked);
            }
            true
        });
        let is_stay = |&at: &usize| at == board + 1 || changes[at - 1] == Change::Same;
        for at in (board + 1..trace.len()).take_while(is_stay).filter(|&at| changes[at].is_step()) {
            // A line's temperature may be that of the step before it or after it.
            let (Some(one), Some(other)) =
                (trace.printed[at - 1].temperature, trace.printed[at].temperature)
            else {
                continue;
            };
            let range = (one.lowest().min(other.lowest()), one.highest().max(other.highest()));
            for model in &mut models {
                model.note(at, range, delta(&model.measure, at), by_steps);
            }
            moves += u32::from(changes[at].is_move());
            uphill += u32::from(delta(&scanner.measures[0], at).is_some_and(|delta| delta > 0));
        }
    }

    let is_reversed = models.iter().all(|model| model.reversal.is_shown());
    let hot =
        verdict(&models, |model| &model.hot).map(|it| Finding::once(it.first, Mistake::TooHot(it)));
    let cold = verdict(&models, |model| model.cold.as_flattened())
        .map(|it| Finding::once(it.first, Mistake::TooCold(it)));
    let finding = hot.or(cold);
    let is_judged = models.iter().all(Model::can_tell) || is_reversed || finding.is_some();
    let check = if is_judged {
        HeatCheck::Judged { moves, uphill, is_reversed }
    } else {
        HeatCheck::TooShort
    };
    (check, finding)
}
