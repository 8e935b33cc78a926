//! Lays all the boards out side by side, in valleys.
//!
//! A valley is an end of steepest descent, together with its mirror images and turns. Its width is
//! the chance of ending there. Ties give a board several ends, and it lies in the likeliest.

use serde::Serialize;
use tsify::Tsify;

use super::space::Space;

/// A prime, so that its multiples pass through every number of a board once.
const MIXER: usize = 7919;

#[derive(Clone, Serialize, Tsify)]
pub struct Valley {
    /// Its sides, from 0 to 1 across the landscape.
    pub left: f64,
    pub right: f64,
    pub solved: bool,
    /// Its outline from left to right, as places and costs.
    pub outline: Vec<(f64, u8)>,
}

pub struct Terrain {
    pub valleys: Vec<Valley>,
    space: Space,
    costs: Vec<u8>,
    /// Each board's place.
    places: Vec<f64>,
}

/// Gathers the valleys, while the boards come in from the lowest cost up.
pub(super) struct Valleys {
    space: Space,
    /// For each board, its chance of ending in each valley that it can reach.
    ends: Vec<Vec<(usize, f64)>>,
    found: Vec<Found>,
}

struct Found {
    /// The lowest number among the boards at its bottom.
    bottom: usize,
    /// In boards.
    width: f64,
    /// The boards whose likeliest end it is, from the lowest up.
    boards: Vec<usize>,
    solved: bool,
}

impl Valleys {
    pub fn new(space: Space) -> Self {
        Self { space, ends: vec![Vec::new(); space.len()], found: Vec::new() }
    }

    /// `next` are the boards that descent may go to from this one. An end has none.
    pub fn add(&mut self, index: usize, cost: u8, next: &[usize]) {
        let mut ends = Vec::<(usize, f64)>::new();
        for &(valley, chance) in next.iter().flat_map(|&neighbour| &self.ends[neighbour]) {
            let share = chance / next.len() as f64;
            match ends.iter_mut().find(|(known, _)| *known == valley) {
                Some((_, sum)) => *sum += share,
                None => ends.push((valley, share)),
            }
        }
        if next.is_empty() {
            ends.push((self.valley_of_end(index, cost), 1.0));
        }
        ends.iter().for_each(|&(valley, chance)| self.found[valley].width += chance);
        if let Some(&(likeliest, _)) = ends.iter().max_by(|one, other| one.1.total_cmp(&other.1)) {
            self.found[likeliest].boards.push(index);
        }
        self.ends[index] = ends;
    }

    fn valley_of_end(&mut self, index: usize, cost: u8) -> usize {
        let bottom = self.space.first_image(index);
        self.found.iter().position(|valley| valley.bottom == bottom).unwrap_or_else(|| {
            self.found.push(Found { bottom, width: 0.0, boards: Vec::new(), solved: cost == 0 });
            self.found.len() - 1
        })
    }

    /// The valleys stand in a mixed order, which means nothing. In each, the
    /// boards go to the left and the right in turn, from the middle outwards.
    pub fn into_terrain(self, costs: Vec<u8>) -> Terrain {
        let mut places = vec![0.0; costs.len()];
        let mut valleys = Vec::new();
        let mut left = 0.0;
        let in_order =
            (0..costs.len()).map(|index| index * MIXER % costs.len()).filter_map(|index| {
                let &[(valley, _)] = &self.ends[index][..] else { return None };
                Some(&self.found[valley]).filter(|valley| valley.bottom == index)
            });
        for Found { width, boards, solved, .. } in in_order {
            let half = width / costs.len() as f64 / 2.0;
            let reach = |rank: f64| half * rank / boards.len() as f64;
            for (rank, &board) in boards.iter().enumerate() {
                let side = if rank % 2 == 0 { 1.0 } else { -1.0 };
                places[board] = left + half + side * reach(rank as f64 + 0.5);
            }
            // The outline passes through the middle of each cost's boards.
            let mut slope = Vec::new();
            let mut rank = 0.0;
            for level in boards.chunk_by(|&one, &other| costs[one] == costs[other]) {
                slope.push((reach(rank + level.len() as f64 / 2.0), costs[level[0]]));
                rank += level.len() as f64;
            }
            slope.extend(slope.last().map(|&(_, highest)| (half, highest)));
            let side = |sign: f64| {
                slope.iter().map(move |&(reach, cost)| (left + half + sign * reach, cost))
            };
            let outline = side(-1.0).rev().chain(side(1.0)).collect();
            valleys.push(Valley { left, right: left + 2.0 * half, solved: *solved, outline });
            left += 2.0 * half;
        }
        Terrain { valleys, space: self.space, costs, places }
    }
}

impl Terrain {
    pub fn has(&self, columns: &[u32]) -> bool {
        self.space.has(columns)
    }

    /// A board's place across the landscape, and its cost.
    pub fn place(&self, columns: &[u32]) -> (f64, u8) {
        let index = self.space.index(columns);
        (self.places[index], self.costs[index])
    }

    /// The board that is nearest to a place.
    pub fn board_at(&self, x: f64) -> Vec<u32> {
        let distance = |&index: &usize| (self.places[index] - x).abs();
        let nearest =
            (0..self.places.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        self.space.board(nearest.unwrap_or(0)).columns().into()
    }
}
