//! The results of one cell, and what they come to.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::convergence::checkpoint;
use super::statistics::{Spread, Statistic, mean};
use crate::run::{State, Status};

/// A run as it stood when it ended or was cut short, and the time that it took.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Trial {
    pub state: State,
    pub milliseconds: f64,
    /// Whether it was too short for the clock, and is still to be timed over repeats.
    #[serde(rename = "isRough")]
    pub is_rough: bool,
    /// Its attacking pairs at each checkpoint that it passed.
    pub convergence: Vec<u64>,
}

/// How a trial ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Finish {
    Solved,
    Impossible,
    OutOfSteps,
    OutOfTime,
    Stuck,
}

/// What a run costs. Time is in milliseconds.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Steps,
    Evaluations,
    Time,
}

/// The runs that a figure covers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Over {
    Solved,
    Unsolved,
    All,
}

/// Which figures the reader wants. They can be changed without making the runs again.
#[derive(Clone, Copy, Default, Serialize, Deserialize, Tsify)]
pub struct FigureChoice {
    pub statistic: Option<Statistic>,
    /// With none, costs cover the solved runs, pairs left the unsolved, and the final cost and convergence all.
    pub over: Option<Over>,
}

impl Trial {
    pub fn finish(&self) -> Finish {
        match self.state.status {
            Status::Solved => Finish::Solved,
            Status::Impossible => Finish::Impossible,
            Status::OutOfSteps => Finish::OutOfSteps,
            Status::Running => Finish::OutOfTime,
            Status::Stuck => Finish::Stuck,
        }
    }

    fn cost(&self, measure: Measure) -> f64 {
        match measure {
            Measure::Steps => self.state.steps as f64,
            Measure::Evaluations => self.state.evaluations as f64,
            Measure::Time => self.milliseconds,
        }
    }

    /// Only such a search has a best cost.
    fn moves_full_boards(&self) -> bool {
        self.state.best.is_some()
    }

    /// The others place safe queens, and have no attacking pair until the board is full.
    fn has_full_board(&self) -> bool {
        self.moves_full_boards() || self.state.conflicts > 0 || self.finish() == Finish::Solved
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub finished: usize,
    pub solved: usize,
    /// It is never above 99.9 if a run has failed, so that rounding cannot hide that.
    pub percent_solved: Option<f64>,
    /// How many runs ended in each other way.
    pub failures: Vec<(Finish, usize)>,
    pub steps: Option<Spread>,
    pub evaluations: Option<Spread>,
    pub time: Option<Spread>,
    pub conflicts: Option<Spread>,
    /// As `conflicts`, but of all runs unless the reader has chosen others.
    pub final_cost: Option<Spread>,
    /// These three are means, the first over all runs.
    pub restarts: Option<f64>,
    pub moves_when_solved: Option<f64>,
    pub moves_when_unsolved: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct CurvePoint {
    pub evaluations: u64,
    pub pairs: Spread,
}

pub struct Tally(Vec<Option<Trial>>);

fn sorted(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_unstable_by(f64::total_cmp);
    values
}

impl Tally {
    pub fn new(runs: usize) -> Self {
        Self(vec![None; runs])
    }

    pub fn record(&mut self, run: usize, trial: Trial) {
        self.0[run] = Some(trial);
    }

    pub fn has(&self, run: usize) -> bool {
        self.0[run].is_some()
    }

    /// The finished runs, with their numbers.
    pub fn trials(&self) -> impl Iterator<Item = (usize, &Trial)> {
        self.0.iter().enumerate().filter_map(|(run, trial)| Some((run, trial.as_ref()?)))
    }

    fn covered(&self, over: Over) -> impl Iterator<Item = &Trial> + Clone {
        self.0.iter().flatten().filter(move |trial| {
            over == Over::All || (over == Over::Solved) == (trial.finish() == Finish::Solved)
        })
    }

    /// In rising order. There are no times while one of them is rough.
    pub fn costs(&self, measure: Measure, over: Over) -> Vec<f64> {
        if matches!(measure, Measure::Time) && self.covered(over).any(|trial| trial.is_rough) {
            return Vec::new();
        }
        sorted(self.covered(over).map(|trial| trial.cost(measure)).collect())
    }

    /// In rising order. There are none if a run has ended with queens still to place.
    pub fn pairs_left(&self, over: Over) -> Vec<f64> {
        let pairs = |trial: &Trial| trial.has_full_board().then_some(trial.state.conflicts as f64);
        sorted(self.covered(over).map(pairs).collect::<Option<_>>().unwrap_or_default())
    }

    pub fn percent_solved(&self) -> Option<f64> {
        let is_solved = |trial: &Trial| f64::from(u8::from(trial.finish() == Finish::Solved));
        let share = mean(self.covered(Over::All).map(is_solved))?;
        Some(if share < 1.0 { (100.0 * share).min(99.9) } else { 100.0 })
    }

    pub fn spread(&self, measure: Measure, figures: FigureChoice) -> Option<Spread> {
        let costs = self.costs(measure, figures.over.unwrap_or(Over::Solved));
        figures.statistic.unwrap_or_default().of(&costs)
    }

    /// A run that has ended keeps its last board. The curve goes on until all have ended.
    pub fn convergence(&self, figures: FigureChoice) -> Vec<CurvePoint> {
        let trials =
            self.covered(figures.over.unwrap_or(Over::All)).filter(|it| it.moves_full_boards());
        let point = |index: usize| {
            let pairs =
                |it: &Trial| *it.convergence.get(index).unwrap_or(&it.state.conflicts) as f64;
            let pairs = sorted(trials.clone().map(pairs).collect());
            let pairs = figures.statistic.unwrap_or_default().of(&pairs)?;
            Some(CurvePoint { evaluations: checkpoint(index), pairs })
        };
        let longest = trials.clone().map(|trial| trial.convergence.len()).max().unwrap_or(0);
        (0..=longest).map_while(point).collect()
    }

    pub fn summary(&self, figures: FigureChoice) -> Summary {
        use Finish::*;
        let count = |finish| self.covered(Over::All).filter(|it| it.finish() == finish).count();
        let failures = [Impossible, OutOfSteps, OutOfTime, Stuck].map(|it| (it, count(it)));
        let moves = |over| mean(self.covered(over).map(|trial| trial.state.accepted as f64));
        let pairs_left = |usual| {
            let pairs = self.pairs_left(figures.over.unwrap_or(usual));
            figures.statistic.unwrap_or_default().of(&pairs)
        };
        Summary {
            finished: self.covered(Over::All).count(),
            solved: count(Solved),
            percent_solved: self.percent_solved(),
            failures: failures.into_iter().filter(|&(_, count)| count > 0).collect(),
            steps: self.spread(Measure::Steps, figures),
            evaluations: self.spread(Measure::Evaluations, figures),
            time: self.spread(Measure::Time, figures),
            conflicts: pairs_left(Over::Unsolved),
            final_cost: pairs_left(Over::All),
            restarts: mean(self.covered(Over::All).map(|trial| trial.state.restarts as f64)),
            moves_when_solved: moves(Over::Solved),
            moves_when_unsolved: moves(Over::Unsolved),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::finish;

    fn tally(runs: &[(&str, usize)]) -> Tally {
        let trials = runs.iter().flat_map(|&(settings, count)| {
            let state = finish(settings).state();
            vec![
                Some(Trial { state, milliseconds: 1.0, is_rough: false, convergence: Vec::new() });
                count
            ]
        });
        Tally(trials.collect())
    }

    #[test]
    fn rounding_never_hides_a_failure() {
        let summary =
            tally(&[("seed=1", 2499), ("seed=1 max-steps=1", 1)]).summary(FigureChoice::default());
        assert_eq!(summary.percent_solved, Some(99.9));
        assert_eq!(summary.failures, [(Finish::OutOfSteps, 1)]);
    }

    #[test]
    fn a_rough_time_gives_counts_but_no_figure_of_time() {
        let mut tally = tally(&[("seed=1", 3)]);
        tally.0[1].as_mut().unwrap().is_rough = true;
        let summary = tally.summary(FigureChoice::default());
        assert_eq!((summary.steps.is_some(), summary.time), (true, None));
    }

    #[test]
    fn a_board_that_is_not_full_has_no_pairs_left() {
        let tally =
            tally(&[("algorithm=backtracking", 2), ("algorithm=backtracking max-steps=5", 1)]);
        let left = [Over::Solved, Over::Unsolved, Over::All].map(|over| tally.pairs_left(over));
        assert_eq!(left, [vec![0.0, 0.0], vec![], vec![]]);
    }
}
