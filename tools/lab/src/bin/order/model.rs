//! The solver's move order in floating point, with the gradient steps that fit it.

use four_engine::Rng;
use four_engine::solver::training::{
    COUNTS, Choice, HIDDEN, OUTPUT, PLANES, ROLES, SCALE, WEIGHT_BYTES,
};

const CELLS: usize = 64;
/// The largest weight that a stored byte can hold.
const LIMIT: f32 = 127.0 / SCALE as f32;

/// Weights that share one Adagrad step size.
#[derive(Clone, Copy)]
struct Row<const N: usize> {
    weights: [f32; N],
    squares: f32,
}

impl<const N: usize> Row<N> {
    fn new(weight: impl FnMut(usize) -> f32) -> Self {
        Self { weights: std::array::from_fn(weight), squares: 1.0 }
    }

    /// `square` is the mean square of `gradient`.
    fn descend(&mut self, gradient: &[f32; N], square: f32, rate: f32) {
        self.squares += square;
        let step = rate / self.squares.sqrt();
        for (weight, slope) in self.weights.iter_mut().zip(gradient) {
            *weight -= step * slope;
        }
    }
}

pub struct Model {
    /// By role, without the network and then with it: a weight for each count, then for each cell.
    linear: Vec<[Row<1>; COUNTS + CELLS]>,
    /// By side: a row for each input, with the output rows among them.
    rows: [Vec<Row<HIDDEN>>; 2],
}

/// What the model makes of one choice.
pub struct Guess {
    /// For each move, if the network was used.
    hidden: Vec<[f32; HIDDEN]>,
    pub ratings: Vec<f32>,
}

/// Calls `visit` with the row of each input that is on in `planes`.
fn each_input(planes: [u64; PLANES + 1], mut visit: impl FnMut(usize)) {
    for (index, mut plane) in planes.into_iter().enumerate() {
        while plane != 0 {
            visit(index * CELLS + plane.trailing_zeros() as usize);
            plane &= plane - 1;
        }
    }
}

/// The inputs that every move of `choice` has, and then the rest of each move's.
fn split_inputs(choice: &Choice) -> ([u64; PLANES + 1], impl Iterator<Item = [u64; PLANES + 1]>) {
    let shared = std::array::from_fn(|index| match index {
        0 => choice.question,
        _ => choice.moves.iter().fold(u64::MAX, |all, option| all & option.planes[index - 1]),
    });
    let own = choice.moves.iter().map(move |option| {
        std::array::from_fn(|index| match index {
            0 => 0,
            _ => option.planes[index - 1] & !shared[index],
        })
    });
    (shared, own)
}

fn add(sums: &mut [f32; HIDDEN], terms: &[f32; HIDDEN], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// Sums in eight strands, which the compiler may not do to floats by itself.
fn dot(left: &[f32; HIDDEN], right: &[f32; HIDDEN]) -> f32 {
    let mut strands = [0.0; 8];
    for unit in 0..HIDDEN {
        strands[unit % 8] += left[unit] * right[unit];
    }
    strands.iter().sum()
}

fn mean_square(row: &[f32; HIDDEN]) -> f32 {
    dot(row, row) / HIDDEN as f32
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let mut row = |_| Row::new(|_| (rng.below(2001) as f32 - 1000.0) / 10_000.0);
        let rows = [(); 2].map(|()| (0..(PLANES + 1) * CELLS).map(&mut row).collect());
        Self { linear: vec![[Row::new(|_| 0.0); COUNTS + CELLS]; 2 * ROLES], rows }
    }

    pub fn guess(&self, choice: &Choice, with_network: bool) -> Guess {
        let linear = &self.linear[usize::from(with_network) * ROLES + choice.role];
        let rows = &self.rows[choice.role / 2];
        let ratings = choice.moves.iter().map(|option| {
            let counts = option.counts.iter().zip(linear);
            counts.map(|(&count, row)| f32::from(count) * row.weights[0]).sum::<f32>()
                + linear[COUNTS + usize::from(option.cell)].weights[0]
        });
        let mut guess = Guess { ratings: ratings.collect(), hidden: Vec::new() };
        if with_network {
            let (shared, own) = split_inputs(choice);
            let mut common = [0.0; HIDDEN];
            each_input(shared, |input| add(&mut common, &rows[input].weights, 1.0));
            for (planes, rating) in own.zip(&mut guess.ratings) {
                let mut sums = common;
                each_input(planes, |input| add(&mut sums, &rows[input].weights, 1.0));
                let hidden = sums.map(|sum| sum.max(0.0));
                *rating += dot(&hidden, &rows[OUTPUT + choice.role % 2].weights);
                guess.hidden.push(hidden);
            }
        }
        guess
    }

    /// `slopes` say how the loss grows with each rating of `guess`.
    pub fn descend(&mut self, choice: &Choice, guess: &Guess, slopes: &[f32], rate: f32) {
        let with_network = !guess.hidden.is_empty();
        let linear = &mut self.linear[usize::from(with_network) * ROLES + choice.role];
        let mut by_count = [0.0; COUNTS];
        for (option, &slope) in choice.moves.iter().zip(slopes) {
            linear[COUNTS + usize::from(option.cell)].descend(&[slope], slope * slope, rate);
            for (sum, count) in by_count.iter_mut().zip(option.counts) {
                *sum += slope * f32::from(count);
            }
        }
        for (row, slope) in linear.iter_mut().zip(by_count) {
            row.descend(&[slope], slope * slope, rate);
        }

        if !with_network {
            return;
        }
        let rows = &mut self.rows[choice.role / 2];
        let output = OUTPUT + choice.role % 2;
        let (shared, own) = split_inputs(choice);
        let (mut by_output, mut by_shared) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for ((planes, hidden), &slope) in own.zip(&guess.hidden).zip(slopes) {
            let weights = &rows[output].weights;
            let back =
                std::array::from_fn(
                    |unit| if hidden[unit] > 0.0 { slope * weights[unit] } else { 0.0 },
                );
            add(&mut by_output, hidden, slope);
            add(&mut by_shared, &back, 1.0);
            let square = mean_square(&back);
            each_input(planes, |input| rows[input].descend(&back, square, rate));
        }
        let square = mean_square(&by_shared);
        each_input(shared, |input| rows[input].descend(&by_shared, square, rate));
        rows[output].descend(&by_output, mean_square(&by_output), rate);
    }

    /// The weights as the solver reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let linear = self.linear.iter().flatten().map(|row| row.weights[0]);
        // A row that no sample touched still holds its random start.
        let rows = self.rows.iter().flatten();
        let rows = rows.flat_map(|row| if row.squares > 1.0 { row.weights } else { [0.0; HIDDEN] });
        let byte = |weight: f32| (weight.clamp(-LIMIT, LIMIT) * SCALE as f32).round() as i8 as u8;
        let bytes: Vec<u8> = linear.chain(rows).map(byte).collect();
        assert_eq!(bytes.len(), WEIGHT_BYTES);
        bytes
    }
}
