//! The figures that sum up many runs.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Statistic {
    /// With the quartiles.
    #[default]
    Median,
    /// With one standard deviation to each side.
    Mean,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Spread {
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

impl Statistic {
    /// The values must be in rising order.
    pub fn of(self, values: &[f64]) -> Option<Spread> {
        let last = values.len().checked_sub(1)? as f64;
        Some(match self {
            Self::Median => {
                // Between two values it interpolates, as spreadsheets and NumPy do.
                let [low, middle, high] = [0.25, 0.5, 0.75].map(|share| {
                    let place = share * last;
                    let below = values[place as usize];
                    let above = values[place.ceil() as usize];
                    below + (above - below) * place.fract()
                });
                Spread { low, middle, high }
            }
            Self::Mean => {
                let middle = mean(values.iter().copied())?;
                let squares: f64 =
                    values.iter().map(|value| (value - middle) * (value - middle)).sum();
                let deviation = (squares / last.max(1.0)).sqrt();
                Spread { low: middle - deviation, middle, high: middle + deviation }
            }
        })
    }
}

pub fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// Fewer sizes, or closer ones, fit almost any line.
const FEWEST_SIZES: usize = 3;
const LEAST_RATIO_OF_SIZES: f64 = 4.0;
const LEAST_PERCENT_SOLVED: f64 = 90.0;
/// How far a point may lie off the line, as a natural logarithm: this much for noise, and this
/// share of the line's whole rise.
const NOISE: f64 = 0.15;
const SHARE_OF_RISE: f64 = 0.03;

/// How a cost grows with N, or why that cannot be said.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Growth {
    /// Like N to this power, over this range of N.
    Power {
        exponent: f64,
        from: u32,
        to: u32,
    },
    FewSizes,
    ManyFailed,
    NoLine,
}

/// One size of a variant.
pub struct AtSize {
    pub n: u32,
    pub cost: Option<f64>,
    pub percent_solved: f64,
}

impl Growth {
    /// The least-squares line of a log-log plot.
    pub fn fit(sizes: &[AtSize]) -> Self {
        let ns = || sizes.iter().map(|size| size.n);
        let from = ns().min().unwrap_or(1);
        let to = ns().max().unwrap_or(1);
        let ratio = f64::from(to) / f64::from(from);
        if sizes.len() < FEWEST_SIZES || ratio < LEAST_RATIO_OF_SIZES {
            return Self::FewSizes;
        }
        if sizes.iter().any(|size| size.percent_solved < LEAST_PERCENT_SOLVED) {
            return Self::ManyFailed;
        }
        let point = |size: &AtSize| {
            Some((libm::log(size.n.into()), libm::log(size.cost.filter(|&cost| cost > 0.0)?)))
        };
        let Some(points) = sizes.iter().map(point).collect::<Option<Vec<_>>>() else {
            return Self::NoLine;
        };
        let average = |of: &dyn Fn(f64, f64) -> f64| {
            points.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / points.len() as f64
        };
        let mean_x = average(&|x, _| x);
        let mean_y = average(&|_, y| y);
        let exponent = average(&|x, y| (x - mean_x) * (y - mean_y))
            / average(&|x, _| (x - mean_x) * (x - mean_x));
        let allowed = NOISE + SHARE_OF_RISE * exponent.abs() * libm::log(ratio);
        let is_near =
            |&(x, y): &(f64, f64)| (y - mean_y - exponent * (x - mean_x)).abs() <= allowed;
        if points.iter().all(is_near) { Self::Power { exponent, from, to } } else { Self::NoLine }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_statistic_has_its_spread() {
        let spread = |low, middle, high| Some(Spread { low, middle, high });
        // The quartiles lie at places 0.75, 1.5 and 2.25.
        assert_eq!(Statistic::Median.of(&[10.0, 20.0, 40.0, 100.0]), spread(17.5, 30.0, 55.0));
        assert_eq!(Statistic::Mean.of(&[1.0, 3.0, 5.0]), spread(1.0, 3.0, 5.0));
        assert_eq!(Statistic::Mean.of(&[7.0]), spread(7.0, 7.0, 7.0));
        assert_eq!(Statistic::Mean.of(&[]), None);
    }

    #[test]
    fn only_a_line_over_a_wide_range_gets_a_slope() {
        let fit = |points: &[(u32, f64)], percent_solved| {
            let sized = |&(n, cost)| AtSize { n, cost: Some(cost), percent_solved };
            Growth::fit(&points.iter().map(sized).collect::<Vec<_>>())
        };
        let square = [(10, 300.0), (100, 31_000.0), (1000, 3e6)];
        let Growth::Power { exponent, from: 10, to: 1000 } = fit(&square, 100.0) else { panic!() };
        assert!((exponent - 2.0).abs() < 1e-9);
        assert_eq!(fit(&square, 80.0), Growth::ManyFailed);
        assert_eq!(fit(&square[1..], 100.0), Growth::FewSizes);
        assert_eq!(fit(&[(20, 4.0), (22, 5.0), (24, 6.0)], 100.0), Growth::FewSizes);
        // Backtracking's steps.
        assert_eq!(fit(&[(4, 8.0), (8, 113.0), (16, 10_052.0)], 100.0), Growth::NoLine);
    }
}
