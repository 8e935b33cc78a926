//! Many right runs from a printed run's own boards, and where that run strays from them.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::measure::PairCounts;
use super::program::{Pace, Program, Rule};
use super::walker::Walker;
use super::{Finding, Mistake, course};
use crate::board::MoveKind;

const MOST_RUNS: usize = 200;
const FEWEST_RUNS: usize = 20;
/// The work of all runs together. A longer run gets fewer, and the fewest break off at five times this.
const USUAL_WORK: usize = 16_000_000;
/// The band has about so many points.
const POINTS: usize = 200;
/// Mean costs are compared over so many parts of the run, each of at least so many boards.
const PARTS: usize = 16;
const SHORTEST_PART: usize = 3;
/// A queen that never moves is a finding if it moves so often in every right run.
const SURELY_MOVES: u32 = 4;

/// At the board `at`, 95% of the right runs have from `low` to `high` attacking pairs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct BandPoint {
    pub at: usize,
    pub low: i32,
    pub high: i32,
}

/// Some boards, and the highest mean cost that a right run has there.
type Part = (Range<usize>, f64);

pub struct RightRuns {
    pub runs: usize,
    pub band: Vec<BandPoint>,
    /// How many have met a solution. None if they broke off.
    pub solved: Option<usize>,
    /// How many steps each was given. None where the run shows only its moves.
    pub steps: Option<usize>,
    /// Whether some of them pick any queen, and not only an attacked one.
    pub picks_any: bool,
    parts: Vec<Part>,
    /// For each row, the fewest moves that its queen makes in a right run.
    fewest_moves: Vec<u32>,
}

impl RightRuns {
    /// None if there is no time for even one step of theirs.
    pub fn new(program: &Program, progress: &dyn Fn(f64)) -> Option<Self> {
        let boards = program.trace.len();
        let steps = (1..boards).map(|at| program.steps_to(at)).fold(0, usize::saturating_add);
        let steps = Some(steps).filter(|_| program.pace == Pace::Steps);
        let step_work = program.ways.iter().map(|way| way.work(program.trace.n)).max()?;
        let run_work = step_work.saturating_mul(steps.unwrap_or(0).max(boards));
        let runs = (USUAL_WORK / run_work).clamp(FEWEST_RUNS, MOST_RUNS);
        let most_work = 5 * USUAL_WORK / runs;
        if step_work > most_work {
            return None;
        }
        let walker = |(seed, &way)| Walker::new(program, way, seed);
        let mut walkers: Vec<_> = (0..runs).zip(program.ways.iter().cycle()).map(walker).collect();

        let length = boards.div_ceil(PARTS).max(SHORTEST_PART);
        let mut sums = vec![0; runs];
        let mut parts = Vec::new();
        let mut band = Vec::new();
        let mut is_whole = true;
        for at in 0..boards {
            progress(at as f64 / boards as f64);
            walkers.iter_mut().for_each(|walker| walker.follow(at, most_work));
            if walkers.iter().any(|walker| walker.work > most_work) {
                is_whole = false;
                break;
            }
            for (sum, walker) in sums.iter_mut().zip(&walkers) {
                *sum += i64::from(walker.pairs());
            }
            // The parts are counted from the end, so that the last one is whole.
            let left = boards - 1 - at;
            if left.is_multiple_of(length) {
                let highest = sums.iter().max().map_or(0.0, |&sum| sum as f64 / length as f64);
                parts.extend((at + 1).checked_sub(length).map(|first| (first..at + 1, highest)));
                sums.fill(0);
            }
            if at == 0 || left.is_multiple_of(boards.div_ceil(POINTS)) {
                band.push(band_point(at, &walkers));
            }
        }
        if band.len() < 2 {
            return None;
        }
        let fewest = |row| walkers.iter().map(|walker: &Walker| walker.moves[row]).min();
        Some(Self {
            runs,
            solved: is_whole.then(|| walkers.iter().filter(|walker| walker.has_solved).count()),
            steps,
            picks_any: program.ways.iter().any(|way| !way.picks_attacked),
            parts,
            fewest_moves: (0..program.trace.n).filter_map(fewest).collect(),
            band,
        })
    }

    /// The first part whose mean cost is far above that of every right run. Where the moves show a
    /// reversed sign, the part that is furthest above them will do.
    pub fn off_course(
        &self,
        program: &Program,
        tallies: &[PairCounts],
        is_reversed: bool,
    ) -> Option<Finding> {
        let mean = |boards: &Range<usize>| {
            let sum: f64 = tallies[boards.clone()].iter().map(|it| f64::from(it.pairs())).sum();
            sum / boards.len() as f64
        };
        let is_far = |&(index, (boards, highest)): &(usize, &Part)| {
            // A program that is only slower than ours is still on its way down.
            let is_falling = mean(boards) < 0.8 * mean(&self.parts[index / 2].0);
            // A right run can be the worst of some hundreds, so the margin is wide.
            mean(boards) > 1.4 * highest + 1.5 && !is_falling
        };
        let excess = |(boards, highest): &Part| mean(boards) - highest;
        let furthest = self.parts.iter().max_by(|one, other| excess(one).total_cmp(&excess(other)));
        let far = self.parts.iter().enumerate().find(is_far).map(|(_, part)| part);
        let (boards, highest) = far.or(furthest.filter(|part| is_reversed && excess(part) > 0.2))?;
        let random = random_pairs(program.trace.n, program.ways[0].moves);
        let mistake = Mistake::OffCourse {
            last: boards.end - 1,
            mean: mean(boards),
            highest: *highest,
            is_reversed: is_reversed || mean(&(boards.start..tallies.len())) > 1.5 * random,
        };
        Some(Finding::once(boards.start, mistake))
    }

    pub fn unmoved_queen(&self, program: &Program) -> Option<Finding> {
        // A scan may break its ties in any order, and `not-best` shows what it leaves out.
        if program.ways.iter().any(|way| way.rule == Rule::Steepest) {
            return None;
        }
        let mut has_moved = vec![false; program.trace.n];
        for row in course::moves(program.changes).flat_map(|at| program.trace.changed_rows(at)) {
            has_moved[row] = true;
        }
        let mut rows = self.fewest_moves.iter().enumerate();
        let (row, &fewest) =
            rows.find(|&(row, &fewest)| !has_moved[row] && fewest >= SURELY_MOVES)?;
        Some(Finding::once(0, Mistake::UnmovedQueen { row, fewest }))
    }
}

fn band_point(at: usize, walkers: &[Walker]) -> BandPoint {
    let mut pairs: Vec<_> = walkers.iter().map(Walker::pairs).collect();
    pairs.sort_unstable();
    let outside = pairs.len() / 40;
    BandPoint { at, low: pairs[outside], high: pairs[pairs.len() - 1 - outside] }
}

/// The mean attacking pairs of all the boards that these moves can reach.
fn random_pairs(n: usize, moves: MoveKind) -> f64 {
    let n = n as f64;
    match moves {
        MoveKind::Swap => (2.0 * n - 1.0) / 3.0,
        MoveKind::Shift => (n - 1.0) / 2.0 + (n - 1.0) * (2.0 * n - 1.0) / (3.0 * n),
    }
}
