//! Lays the tree of parts out as one bowl, with hollows in its floor.
//!
//! At the height of its cost, a part is one stretch of open air, with its hollows below it. So the
//! ground between two boards is just as high as a search has to go to get from one to the other.
//! A board with no better neighbour lies on a floor. Any other is in the air.

use super::parts::{Joiner, Member, Part};
use super::space::Space;

/// Boards that cost more lie at this height too. They are few, and would flatten all the rest.
pub const CEILING: u8 = 8;
/// More hollows than this are too narrow to see.
const MOST_HOLLOWS: usize = 16;

/// Widths, before all is scaled to fit: of a solution's hole, the narrowest floor, and a bare ridge.
const HOLE: f64 = 1.4;
const NARROWEST_FLOOR: f64 = 0.65;
const RIDGE: f64 = 0.25;
/// A floor on which every descent ended would be so many times as wide as all the holes together.
const ALL_FLOORS: f64 = 2.4;
/// From its floor to its rim, each wall of the bowl leans out by this share of the bowl's width.
const FLARE: f64 = 0.13;

/// A level stretch of ground with boards on it. Places go from 0 to 1 across the landscape.
#[derive(Clone, Copy)]
pub struct Floor {
    pub left: f64,
    pub right: f64,
    pub cost: u8,
    /// If it is the bottom of a hollow, the cost at which that opens.
    pub rim: Option<u8>,
}

pub struct Terrain {
    /// The ground from left to right, as places and costs.
    pub outline: Vec<(f64, u8)>,
    pub floors: Vec<Floor>,
    /// Whether mirror images and turns share a hollow.
    pub is_folded: bool,
    pub space: Space,
    costs: Vec<u8>,
    places: Vec<f64>,
    /// For each board, from how many boards a descent ends on it.
    descents: Vec<u32>,
    /// How many places there are for solutions.
    holes: usize,
}

/// The ground beside and between a part's hollows.
struct Gaps {
    outer: f64,
    inner: f64,
    /// Whether the outer ones are floors. If not, they slope.
    is_level: bool,
}

impl Terrain {
    pub(super) fn new(space: Space, costs: Vec<u8>, joiner: Joiner) -> Self {
        let descents = joiner.descents();
        let mut whole = joiner.finish();
        let is_folded = whole.count(|part| part.hollows.is_empty()) > MOST_HOLLOWS;
        if is_folded {
            whole.fold(space);
        }
        let places = vec![0.0; costs.len()];
        let holes = whole.count(|part| part.cost == 0);
        let mut terrain = Self {
            outline: vec![],
            floors: vec![],
            is_folded,
            space,
            costs,
            places,
            descents,
            holes,
        };
        let scale = 1.0 / terrain.width(&whole, true);
        terrain.lay_out(&whole, 0.0, scale, None);
        terrain
    }

    /// `is_bowl` says that the part is the only one of its cost.
    fn gaps(&self, part: &Part, is_bowl: bool, hollows: f64) -> Gaps {
        if part.boards.iter().all(|board| board.below.is_some()) {
            let share = part.boards.len() as f64 / self.costs.len() as f64;
            let outer = if is_bowl { FLARE * share * hollows } else { 0.0 };
            return Gaps { outer, inner: RIDGE, is_level: false };
        }
        let floor = if part.cost == 0 { HOLE } else { self.room_for(part) };
        let each = floor / (part.hollows.len() + 1) as f64;
        if each >= NARROWEST_FLOOR {
            return Gaps { outer: each, inner: each, is_level: true };
        }
        Gaps { outer: (floor / 2.0).max(NARROWEST_FLOOR), inner: RIDGE, is_level: true }
    }

    /// A part's floor is as wide as it takes to hold the descents that end on it.
    fn room_for(&self, part: &Part) -> f64 {
        let ending: u32 = part.boards.iter().map(|board| self.descents[board.index]).sum();
        ALL_FLOORS * HOLE * self.holes as f64 * f64::from(ending) / self.costs.len() as f64
    }

    fn width_of_hollows(&self, part: &Part, is_bowl: bool) -> f64 {
        let is_bowl = is_bowl && part.hollows.len() == 1;
        part.hollows.iter().map(|hollow| self.width(hollow, is_bowl)).sum()
    }

    fn width(&self, part: &Part, is_bowl: bool) -> f64 {
        let hollows = self.width_of_hollows(part, is_bowl);
        let Gaps { outer, inner, .. } = self.gaps(part, is_bowl, hollows);
        match part.hollows.len() {
            0 => outer,
            count => hollows + 2.0 * outer + (count - 1) as f64 * inner,
        }
    }

    /// Returns its right end. `rim` is the cost at which it opens, unless it is the bowl itself.
    fn lay_out(&mut self, part: &Part, left: f64, scale: f64, rim: Option<u8>) -> f64 {
        let cost = part.cost;
        let hollows = in_turns(&part.hollows);
        let gaps = self.gaps(part, rim.is_none(), self.width_of_hollows(part, rim.is_none()));
        let opens = hollows.len() > 1 || (gaps.is_level && rim.is_some());
        let rim_of_hollows = if opens { Some(cost) } else { rim };
        let mut floors = Vec::new();
        let mut x = left;
        for gap in 0..=hollows.len() {
            let is_first = gap == 0;
            let is_last = gap == hollows.len();
            let width = if is_first || is_last { gaps.outer } else { gaps.inner };
            let right = x + scale * width;
            if gaps.is_level || !is_last {
                self.outline.push((x, cost));
            }
            if gaps.is_level || !is_first {
                self.outline.push((right, cost));
            }
            if gaps.is_level && width >= NARROWEST_FLOOR {
                floors.push(Floor {
                    left: x,
                    right,
                    cost,
                    rim: rim.filter(|_| hollows.is_empty()),
                });
            }
            x = match hollows.get(gap) {
                Some(hollow) => self.lay_out(hollow, right, scale, rim_of_hollows),
                None => right,
            };
        }
        self.place_boards(part, &floors, left, x);
        self.floors.extend(floors);
        x
    }

    /// Boards in the air keep the order of those that they lead down to, so that a descent looks like a fall.
    fn place_boards(&mut self, part: &Part, floors: &[Floor], left: f64, right: f64) {
        let (mut falling, resting): (Vec<Member>, Vec<Member>) =
            part.boards.iter().partition(|board| board.below.is_some());
        let landing = |board: &Member| board.below.map_or(0.0, |below| self.places[below]);
        falling.sort_by(|one, other| landing(one).total_cmp(&landing(other)));
        let spread = |rank: usize, count: usize| (rank as f64 + 0.5) / count as f64;
        for (rank, board) in falling.iter().enumerate() {
            let share = 0.02 + 0.96 * spread(rank, falling.len());
            self.places[board.index] = left + share * (right - left);
        }
        for (rank, board) in resting.iter().enumerate() {
            let floor = floors[rank % floors.len()];
            let share = spread(rank, resting.len());
            self.places[board.index] = floor.left + share * (floor.right - floor.left);
        }
    }

    /// A board's place across the landscape, and its cost. None if the moves cannot reach it.
    pub fn place(&self, columns: &[u32]) -> Option<(f64, u8)> {
        let index = self.space.has(columns).then(|| self.space.index(columns))?;
        Some((self.places[index], self.costs[index]))
    }

    /// Among the boards that are nearest to a cost, the one that is nearest to a place.
    pub fn board_at(&self, x: f64, cost: u8) -> Vec<u32> {
        let distance = |&index: &usize| {
            2.0 * f64::from(self.costs[index].min(CEILING).abs_diff(cost))
                + (self.places[index] - x).abs()
        };
        let nearest =
            (0..self.places.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        self.space.board(nearest.unwrap_or(0)).columns().into()
    }
}

/// The hollows that have a solution, spread evenly among those that have none.
fn in_turns(hollows: &[Part]) -> Vec<&Part> {
    let mut placed = Vec::new();
    for has_solution in [true, false] {
        let kind: Vec<_> = hollows.iter().filter(|it| it.has_solution() == has_solution).collect();
        let place = |rank: usize| (1000 * rank + 500) / kind.len();
        placed.extend(kind.iter().enumerate().map(|(rank, &hollow)| (place(rank), hollow)));
    }
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, hollow)| hollow).collect()
}
