//! Which boards a search can pass between, at each cost.
//!
//! Take the boards that cost at most c, and join neighbours: they fall into parts. To get from one
//! part to another, a search has to go above c. Each part lies within one part of the next cost, so
//! together they make a tree.

use std::collections::BTreeMap;

use super::space::Space;

pub struct Part {
    pub cost: u8,
    /// Its boards of just that cost.
    pub boards: Vec<Member>,
    /// The parts of the cost below that it joins.
    pub hollows: Vec<Part>,
    /// One of its boards, of any cost.
    sample: usize,
}

#[derive(Clone, Copy)]
pub struct Member {
    pub index: usize,
    /// One of its best neighbours, if those are better.
    pub below: Option<usize>,
}

impl Part {
    /// How many are of a kind, among it and all the parts within it.
    pub fn count(&self, is_of_kind: fn(&Self) -> bool) -> usize {
        let within: usize = self.hollows.iter().map(|hollow| hollow.count(is_of_kind)).sum();
        within + usize::from(is_of_kind(self))
    }

    pub fn has_solution(&self) -> bool {
        self.cost == 0 || self.hollows.iter().any(Self::has_solution)
    }

    /// Merges the hollows that are mirror images or turns of each other, at every cost.
    pub fn fold(&mut self, space: Space) {
        let mut kinds = BTreeMap::<usize, Self>::new();
        for hollow in self.hollows.drain(..) {
            let kind = hollow.kind(space);
            if let Some(image) = kinds.get_mut(&kind) {
                image.boards.extend(hollow.boards);
                image.hollows.extend(hollow.hollows);
            } else {
                kinds.insert(kind, hollow);
            }
        }
        self.hollows = kinds.into_values().collect();
        self.hollows.iter_mut().for_each(|hollow| hollow.fold(space));
    }

    /// A number that it shares with its images, and with no other part of its cost.
    fn kind(&self, space: Space) -> usize {
        let of_hollows = self.hollows.iter().map(|hollow| hollow.kind(space)).min();
        let of_boards = || self.boards.iter().map(|board| space.first_image(board.index)).min();
        of_hollows.or_else(of_boards).expect("a part has a board")
    }
}

/// Builds the tree, while the boards come in from the lowest cost up.
pub struct Joiner {
    /// Each board leads to another of its part, or to itself if it stands for that part.
    leaders: Vec<u32>,
    /// Where a descent from each board ends.
    ends: Vec<u32>,
    cost: u8,
    /// The boards of that cost so far, and the parts of the cost below.
    boards: Vec<Member>,
    parts: Vec<Part>,
}

impl Joiner {
    pub fn new(boards: usize) -> Self {
        let leaders = (0..boards as u32).collect();
        Self { leaders, ends: vec![0; boards], cost: 0, boards: Vec::new(), parts: Vec::new() }
    }

    /// Says that all boards below this cost are in.
    pub fn rise_to(&mut self, cost: u8) {
        while self.cost < cost {
            self.close_cost();
        }
    }

    pub fn add(&mut self, board: Member) {
        self.ends[board.index] = board.below.map_or(board.index as u32, |below| self.ends[below]);
        self.boards.push(board);
    }

    /// For each board, from how many boards a descent ends on it.
    pub fn descents(&self) -> Vec<u32> {
        let mut counts = vec![0; self.ends.len()];
        self.ends.iter().for_each(|&end| counts[end as usize] += 1);
        counts
    }

    /// For two neighbours, neither of which is above the present cost.
    pub fn join(&mut self, one: usize, other: usize) {
        let leader = self.leader(one);
        self.leaders[leader] = self.leader(other) as u32;
    }

    /// The part that holds all boards.
    pub fn finish(mut self) -> Part {
        self.close_cost();
        self.parts.pop().expect("moves lead from any board to any other")
    }

    fn leader(&mut self, mut index: usize) -> usize {
        while self.leaders[index] as usize != index {
            self.leaders[index] = self.leaders[self.leaders[index] as usize];
            index = self.leaders[index] as usize;
        }
        index
    }

    fn close_cost(&mut self) {
        let cost = self.cost;
        let empty = |&sample: &usize| Part { cost, boards: vec![], hollows: vec![], sample };
        let mut joined = BTreeMap::new();
        for hollow in std::mem::take(&mut self.parts) {
            joined.entry(self.leader(hollow.sample)).or_insert_with_key(empty).hollows.push(hollow);
        }
        for board in std::mem::take(&mut self.boards) {
            joined.entry(self.leader(board.index)).or_insert_with_key(empty).boards.push(board);
        }
        self.parts = joined.into_values().collect();
        self.cost += 1;
    }
}
