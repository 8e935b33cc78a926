//! What the page needs to know about settings before it starts a run.

use serde::Serialize;
use tsify::Tsify;

use super::algorithms::{FOR_HUGE_BOARDS, FOR_PROOFS};
use super::fields::{self, Field};
use super::{Entry, Given, Value, offers, resolve};
use crate::analysis::{crowd, landscape};
use crate::board::MoveKind;
use crate::problem::{Formulation, Problem, Symmetry, White};
use crate::run::Setup;
use crate::search::Walk;
use crate::solvers::{Advice, Algorithm};
use crate::text::{Blank, Message, Result, message};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The settings that bring this very run back. They begin with N, the algorithm and the seed.
    pub settings: Vec<(String, String)>,
    pub n: u32,
    pub seed: String,
    pub formulation: Formulation,
    pub white: White,
    /// How white comes from black, if it does.
    pub symmetry: Symmetry,
    pub algorithm: Algorithm,
    /// How it goes from board to board, if it keeps one full board.
    pub walk: Option<Walk>,
    pub keeps_several_boards: bool,
    /// Whether it gets its candidates in a way that is tuned for huge boards.
    pub tuned: bool,
    /// Whether it may try again when it is stuck.
    pub restarts: bool,
    /// Every setting that the algorithm uses, but for the seed.
    pub fields: Vec<Field>,
    /// About how many bytes a run takes.
    pub memory: u64,
    /// How many runs may go with it as a crowd.
    pub largest_crowd: u32,
    /// What there is of its landscape. Blocked squares, and a board of another size, have none.
    pub landscape: Option<LandscapeKind>,
    pub notice: Option<Notice>,
    /// The algorithm that can prove a board impossible, if it takes this board.
    pub prover: Option<&'static str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LandscapeKind {
    Picture,
    Figures,
}

/// Advice, with the change of a setting that follows it.
#[derive(Serialize, Tsify)]
pub struct Notice {
    pub advice: Advice,
    pub message: Message,
    pub remedy: Option<Remedy>,
}

#[derive(Serialize, Tsify)]
pub struct Remedy {
    pub setting: &'static str,
    pub choice: &'static str,
}

impl Plan {
    pub fn new(entries: &[Entry]) -> Result<Self> {
        let read = Given::read(entries)?;
        let resolve::Resolved { problem, method, algorithm, values } =
            resolve::within_limits(&read)?;
        let setup = Setup { problem, method, seed: read.seed()? };
        let Setup { problem, method, seed } = &setup;

        let mut given = Given::default();
        given.set("n", Value::Whole(problem.n.into()));
        given.set("algorithm", Value::Name(algorithm));
        given.set("seed", Value::Whole(*seed));
        read.iter().for_each(|(name, value)| given.set(name, value.clone()));

        let walk = walk(&values);
        // Advice is about the schedule, which a held temperature replaces.
        let advice = method.algorithm.advice(problem.n).filter(|_| method.heat.0.is_empty());
        Ok(Self {
            settings: given.entries(),
            n: problem.n,
            seed: seed.to_string(),
            formulation: problem.formulation,
            white: problem.white,
            symmetry: Symmetry::of(problem.n),
            algorithm: method.algorithm.clone(),
            keeps_several_boards: method.algorithm.keeps_several_boards(),
            tuned: method.algorithm.is_tuned_for(problem.n),
            restarts: method.algorithm.can_get_stuck(),
            fields: fields::of(&given, &values),
            memory: setup.memory(),
            largest_crowd: crowd::largest(&setup),
            landscape: walk.as_ref().and_then(|walk| landscape_kind(problem, walk.moves)),
            walk,
            notice: notice(advice, &given, problem.n),
            prover: Some(FOR_PROOFS)
                .filter(|name| offers::obstacle(&given, "algorithm", name).is_none()),
        })
    }
}

fn walk(values: &Given) -> Option<Walk> {
    Some(Walk {
        moves: values.get("move")?,
        start: values.get("start")?,
        scoring: values.get("scoring")?,
    })
}

fn landscape_kind(problem: &Problem, moves: MoveKind) -> Option<LandscapeKind> {
    let is_known = (landscape::SMALLEST..=landscape::LARGEST).contains(&problem.n)
        && problem.blocked.is_empty();
    let is_drawn = landscape::has_picture(problem.n, moves) && problem.white != White::Search;
    is_known.then_some(if is_drawn { LandscapeKind::Picture } else { LandscapeKind::Figures })
}

fn notice(advice: Option<Advice>, given: &Given, n: u32) -> Option<Notice> {
    let advice = advice.or(given.lacks_for_book().map(|_| Advice::NotTheBooks))?;
    let says = |key| message!(key, n = n, algorithm = Blank::algorithm(given.algorithm()));
    let (message, remedy) = match advice {
        Advice::Slow => (says("notice.slow"), Some(("algorithm", FOR_HUGE_BOARDS))),
        Advice::ShiftsRunOut => (says("notice.runs-out"), Some(("move", "swap"))),
        Advice::StringsRunOut => {
            (says("notice.strings-run-out"), Some(("breeding", "permutation")))
        }
        Advice::StaysHot => (says("notice.stays-hot"), None),
        Advice::StartGreedily => (says("notice.start-greedily"), Some(("start", "greedy"))),
        Advice::NotTheBooks => {
            let book = given.lacks_for_book()?;
            (book.remark(), Some((book.setting, book.choice)))
        }
    };
    let remedy =
        remedy.filter(|(setting, choice)| offers::obstacle(given, setting, choice).is_none());
    Some(Notice {
        advice,
        message,
        remedy: remedy.map(|(setting, choice)| Remedy { setting, choice }),
    })
}
