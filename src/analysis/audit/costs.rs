//! Finds the measure that the printed costs follow, and those that do not follow it.

use std::collections::HashSet;

use super::measure::{CostMeasure, Count, PairCounts, Sense, Slip};
use super::{Change, Finding, Mistake, Trace};

/// A slip is named only if it explains the wrong costs of so many different boards, among which are
/// so many different costs.
const ENOUGH_BOARDS: usize = 4;
const ENOUGH_COSTS: usize = 3;

/// Which board the cost on a line belongs to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lag {
    Own,
    Previous,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CostCheck {
    /// No cost was printed.
    Absent,
    /// They have fractions, as a fitness such as 1 / (1 + h) has.
    Fractions,
    /// So many costs were recounted by this measure.
    Recounted { costs: usize, measure: CostMeasure, lag: Lag },
    /// Most of the costs follow no measure that is known here.
    Unknown,
}

pub struct Fit {
    pub check: CostCheck,
    /// All that the program may be using. Never empty.
    pub measures: Vec<CostMeasure>,
    pub finding: Option<Finding>,
}

struct Costs<'a> {
    trace: &'a Trace,
    tallies: &'a [PairCounts],
    changes: &'a [Change],
}

type Guess = (CostMeasure, Lag);

impl Costs<'_> {
    /// Each line's index, printed cost and recount. Where the board that a cost belongs to was not
    /// printed, the line is left out, unless the cost is that of its own board.
    fn compare(&self, (measure, lag): Guess) -> impl Iterator<Item = (usize, f32, i32)> {
        let follows = |index: usize| self.changes.get(index).is_some_and(|it| it.is_step());
        self.trace.printed.iter().enumerate().filter_map(move |(index, line)| {
            let printed = line.cost?;
            let recount = |index| measure.printed(&self.tallies[index], self.trace.n);
            let own = recount(index);
            let recount = match lag {
                Lag::Own => own,
                Lag::Previous if follows(index) && follows(index + 1) => recount(index - 1),
                // A try's last line may be a result, with a cost of its own.
                _ if !(follows(index) && follows(index + 1)) && own as f32 == printed => own,
                Lag::Previous if follows(index) => recount(index - 1),
                Lag::Next if follows(index + 1) => recount(index + 1),
                _ => return None,
            };
            Some((index, printed, recount))
        })
    }

    fn wrong(&self, guess: Guess) -> impl Iterator<Item = (usize, f32, i32)> {
        self.compare(guess).filter(|&(_, printed, recount)| printed != recount as f32)
    }

    /// Each way to print these measures. A lag counts only if it explains a cost that is otherwise
    /// wrong, and two lines can test it. For plain pairs, one line is enough, and a rare measure
    /// needs three.
    fn guesses(&self, measures: &[CostMeasure]) -> Vec<Guess> {
        let mut all = Vec::new();
        for lag in [Lag::Own, Lag::Previous, Lag::Next] {
            for sense in Sense::ALL {
                all.extend(measures.iter().map(|&measure| (CostMeasure { sense, ..measure }, lag)));
            }
        }
        all.retain(|&guess @ (measure, lag)| {
            let is_rare = measure.sense.is_complement() && measure.count != Count::Pairs;
            let needed = usize::from(measure != CostMeasure::PAIRS) + usize::from(is_rare);
            let own = |index: usize| measure.printed(&self.tallies[index], self.trace.n);
            let mends =
                |(index, printed, recount)| printed == recount as f32 && recount != own(index);
            lag == Lag::Own
                || (self.compare(guess).nth(needed).is_some() && self.compare(guess).any(mends))
        });
        all
    }

    /// The guesses that leave the fewest costs wrong, and how many those are.
    fn best(&self, guesses: Vec<Guess>) -> (Vec<Guess>, usize) {
        let mut best = Vec::new();
        let mut fewest = self.trace.len();
        for guess in guesses {
            let wrong = self.wrong(guess).take(fewest + 1).count();
            if wrong < fewest {
                best = Vec::new();
                fewest = wrong;
            }
            best.extend((wrong == fewest).then_some(guess));
        }
        (best, fewest)
    }

    /// The slips that explain every cost.
    fn slipped(&self, count: usize) -> Vec<Guess> {
        use Slip::*;
        let mut measures = Vec::new();
        for right in CostMeasure::RIGHT.into_iter().filter(|right| right.count == Count::Pairs) {
            let first = self.compare((right, Lag::Own)).next().filter(|_| count > 2);
            let offset =
                first.map(|(_, printed, recount)| Offset((printed - recount as f32) as i32));
            let slips = [NoRising, NoFalling, NoColumns, NoDiagonals, NoLastQueen, NoFirstQueen];
            let slipped = |slip| CostMeasure { count: Count::Slipped(slip), ..right };
            measures.extend(slips.into_iter().chain(offset).map(slipped));
        }
        let mut guesses = self.guesses(&measures);
        guesses.retain(|&guess| self.wrong(guess).next().is_none());
        guesses
    }

    /// The slip that these guesses agree on, if enough boards bear it out, with the guess that was meant.
    fn proven(&self, slips: &[Guess]) -> Option<(Slip, Guess)> {
        let &(measure, lag) = slips.first()?;
        let Count::Slipped(slip) = measure.count else { return None };
        let meant = (CostMeasure { count: Count::Pairs, ..measure }, lag);
        let boards: HashSet<_> = self.wrong(meant).map(|(at, ..)| self.trace.board(at)).collect();
        let costs: HashSet<_> = self.wrong(meant).map(|(.., recount)| recount).collect();
        let is_alone = slips.iter().all(|&(other, its)| its != lag || other.count == measure.count);
        (is_alone && boards.len() >= ENOUGH_BOARDS && costs.len() >= ENOUGH_COSTS)
            .then_some((slip, meant))
    }

    fn finding(&self, guess: Guess, slip: Option<Slip>) -> Option<Finding> {
        let mistake = |(at, printed, recount)| (at, Mistake::WrongCost { printed, recount, slip });
        Finding::group(self.wrong(guess).map(mistake))
    }
}

/// The explanation of the costs that finds the fewest mistakes. In a short run that may be a lag,
/// while a slip explains them too. That slip is then the second fit.
pub fn fits(trace: &Trace, tallies: &[PairCounts], changes: &[Change]) -> (Fit, Option<Fit>) {
    let costs = Costs { trace, tallies, changes };
    let printed = || trace.printed.iter().filter_map(|line| line.cost);
    let count = printed().count();
    let any = CostMeasure::RIGHT.into();
    if count == 0 || printed().any(|cost| cost.fract() != 0.0) {
        let check = if count == 0 { CostCheck::Absent } else { CostCheck::Fractions };
        return (Fit { check, measures: any, finding: None }, None);
    }
    let recounted = |guess @ (measure, lag)| CostCheck::Recounted {
        costs: costs.compare(guess).count(),
        measure,
        lag,
    };
    let (best, wrong) = costs.best(costs.guesses(&CostMeasure::RIGHT));
    let mut right = if 2 * wrong > count {
        let is_negative = 2 * printed().filter(|&cost| cost < 0.0).count() > count;
        let sense = if is_negative { Sense::Negative } else { Sense::Plain };
        let finding = costs.finding((CostMeasure { sense, ..CostMeasure::PAIRS }, Lag::Own), None);
        Fit { check: CostCheck::Unknown, measures: any, finding }
    } else {
        let measures = best.iter().map(|&(measure, _)| measure).collect();
        Fit { check: recounted(best[0]), measures, finding: costs.finding(best[0], None) }
    };
    let mut slips = costs.slipped(count);
    slips.retain(|&(_, lag)| wrong > 0 || (lag == Lag::Own && best[0].1 != lag));
    let measures: Vec<_> = slips.iter().map(|&(measure, _)| measure).collect();
    let Some((slip, meant)) = costs.proven(&slips) else {
        // A slip that is only possible gets no name, and no other finding may come of it.
        right.measures.extend(measures);
        return (right, None);
    };
    let finding = costs.finding(meant, Some(slip));
    let slipped = Fit { check: recounted(meant), measures, finding };
    if wrong > 0 { (slipped, None) } else { (right, Some(slipped)) }
}
