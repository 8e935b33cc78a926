//! The landscape as a picture: its ground, its axis and its labels, laid out for any size. The page
//! puts its runs on it, and a figure is the same marks as SVG.

use serde::Serialize;
use tsify::Tsify;

use super::escaped;
use crate::analysis::landscape::{CEILING, Floor, Terrain};
use crate::board::MoveKind;
use crate::text::{Message, message};

const TYPE_SIZE: f64 = 12.0;
const LINE: f64 = 15.0;
/// Room for the axis, for the bowl's walls at their thinnest, and for the ticks below the solutions.
const AXIS: f64 = 22.0;
const WALL: f64 = 5.0;
const BEDROCK: f64 = 17.0;
/// A floor lies this far below its cost, so that a run on it is at about the height of that cost.
const SUNK: f64 = 0.15;
const ROUNDING: f64 = 3.5;

type Point = (f64, f64);

/// What a mark is drawn with. Each front end has its colours.
#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TerrainInk {
    Ground,
    SolvedAir,
    Solved,
    Text,
    Strong,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TextAnchor {
    Start,
    Middle,
    End,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum TerrainMark {
    Shape { path: String, ink: TerrainInk },
    Line { path: String, ink: TerrainInk, width: f64 },
    Text { text: String, ink: TerrainInk, x: f64, y: f64, anchor: TextAnchor },
}

/// Room for a pile of runs: from the floor to half a unit above their cost.
#[derive(Serialize, Tsify)]
pub struct Shelf {
    cost: u8,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

/// All lengths are in pixels.
#[derive(Serialize, Tsify)]
pub struct TerrainPicture {
    /// What lies behind the runs, and what stands in front of them.
    scenery: Vec<TerrainMark>,
    labels: Vec<TerrainMark>,
    /// For each cost up to the highest that is drawn, the whole width of the landscape at that height.
    levels: Vec<Shelf>,
    floors: Vec<Shelf>,
    /// The corners of the ground, from left to right.
    outline: Vec<(f64, f64)>,
}

/// All that a picture or a figure may say.
pub fn messages(terrain: &Terrain) -> [Message; 7] {
    let space = terrain.space;
    let title = match space.moves() {
        MoveKind::Swap => "landscape.title.swap",
        MoveKind::Shift => "landscape.title.shift",
    };
    [
        message!(title, n = space.n()),
        message!("landscape.cost"),
        message!("landscape.across", boards = space.boards()),
        message!("landscape.folded"),
        message!("landscape.solution"),
        message!("landscape.minimum"),
        message!("landscape.plateau"),
    ]
}

/// The `messages` in a reader's language, in their order.
pub type Wording = [String; 7];

/// Where places and costs are in the picture.
struct Frame {
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
    highest: u8,
}

impl Frame {
    fn x(&self, place: f64) -> f64 {
        self.left + place * (self.right - self.left)
    }

    /// The low costs get the most room, as that is where the hollows are.
    fn y(&self, cost: f64) -> f64 {
        let height = |cost: f64| libm::log((cost + 3.0) / (3.0 - SUNK));
        let share = height(cost) / height(f64::from(self.highest) + 0.5);
        self.bottom - share * (self.bottom - self.top)
    }

    fn ground(&self, cost: u8) -> f64 {
        self.y(f64::from(cost) - SUNK)
    }

    fn shelf(&self, cost: u8, left: f64, right: f64) -> Shelf {
        let top = self.y(f64::from(cost) + 0.5);
        Shelf { cost, left: self.x(left), right: self.x(right), top, bottom: self.ground(cost) }
    }
}

pub fn picture(terrain: &Terrain, (width, height): Point, wording: &Wording) -> TerrainPicture {
    let [_, cost, across, folded, solution, minimum, plateau] = wording;
    let mut foot = lines(across, width - AXIS);
    if terrain.is_folded {
        foot.extend(lines(folded, width - AXIS));
    }
    let base = height - LINE * foot.len() as f64 - 4.0;
    let highest = terrain.outline[0].1;
    let frame = Frame {
        left: AXIS + WALL,
        right: width - WALL,
        top: LINE + 3.0,
        bottom: base - BEDROCK,
        highest,
    };
    let corner = |&(place, cost): &(f64, u8)| (frame.x(place), frame.ground(cost));
    let outline: Vec<Point> = terrain.outline.iter().map(corner).collect();

    let mut labels = axis(&frame, cost);
    labels.extend(signposts(terrain, &frame, [solution, minimum, plateau]));
    for (row, line) in (0..).zip(&foot) {
        let at = ((AXIS + width) / 2.0, base + 4.0 + LINE * (f64::from(row) + 0.5));
        labels.push(text(line, TerrainInk::Text, at, TextAnchor::Middle));
    }
    let shelf = |floor: &Floor| frame.shelf(floor.cost, floor.left, floor.right);
    TerrainPicture {
        scenery: scenery(terrain, &frame, &outline),
        labels,
        levels: (0..=highest).map(|cost| frame.shelf(cost, 0.0, 1.0)).collect(),
        floors: terrain.floors.iter().map(shelf).collect(),
        outline,
    }
}

/// The ground. A solution's hole is tinted, and has a tick below it.
fn scenery(terrain: &Terrain, frame: &Frame, outline: &[Point]) -> Vec<TerrainMark> {
    let mut holes = String::new();
    let mut ticks = String::new();
    for floor in terrain.floors.iter().filter(|floor| floor.cost == 0) {
        let Shelf { left, right, bottom, .. } = frame.shelf(0, floor.left, floor.right);
        let rim = frame.ground(floor.rim.unwrap_or(1)) + ROUNDING;
        holes += &format!("M{left:.1} {rim:.1}H{right:.1}V{bottom:.1}H{left:.1}z");
        ticks += &format!("M{:.1} {:.1}l2.3 2.6 4.2-5.6", (left + right) / 2.0 - 3.2, bottom + 9.0);
    }
    let Frame { left, right, top, bottom, .. } = *frame;
    let base = bottom + BEDROCK;
    let before = [(left - WALL, base), (left - WALL, top), (left, top)];
    let after = [(right, top), (right + WALL, top), (right + WALL, base)];
    let ground = rounded([&before, outline, &after].concat());
    vec![
        TerrainMark::Shape { path: holes, ink: TerrainInk::SolvedAir },
        TerrainMark::Shape { path: ground, ink: TerrainInk::Ground },
        TerrainMark::Line { path: ticks, ink: TerrainInk::Solved, width: 1.5 },
    ]
}

/// A closed path with round corners.
fn rounded(mut corners: Vec<Point>) -> String {
    corners.dedup();
    let towards = |(x, y): Point, (to_x, to_y): Point| {
        let share = (ROUNDING / libm::hypot(to_x - x, to_y - y)).min(0.5);
        format!("{:.1} {:.1}", x + share * (to_x - x), y + share * (to_y - y))
    };
    let mut path = String::new();
    for (index, &(x, y)) in corners.iter().enumerate() {
        let from = towards((x, y), corners[(index + corners.len() - 1) % corners.len()]);
        let to = towards((x, y), corners[(index + 1) % corners.len()]);
        path += &format!("{}{from}Q{x:.1} {y:.1} {to}", if index == 0 { 'M' } else { 'L' });
    }
    path + "z"
}

fn axis(frame: &Frame, name: &str) -> Vec<TerrainMark> {
    let number = |cost: u8| {
        let word = if cost == CEILING { format!("{cost}+") } else { cost.to_string() };
        text(&word, TerrainInk::Text, (1.0, frame.y(cost.into())), TextAnchor::Start)
    };
    let costs = (0..=frame.highest).filter(|&cost| cost == 1 || cost % 2 == 0);
    let name = text(name, TerrainInk::Text, (1.0, LINE / 2.0), TextAnchor::Start);
    costs.map(number).chain([name]).collect()
}

/// Names one place where a descent gets stuck, and one solution on the other side.
fn signposts(terrain: &Terrain, frame: &Frame, names: [&str; 3]) -> Vec<TerrainMark> {
    let [solution, minimum, plateau] = names;
    let middle = |floor: &Floor| (floor.left + floor.right) / 2.0;
    let nearest = |place: f64, suits: fn(&Floor) -> bool| {
        let distance = |floor: &Floor| f64::from(floor.cost) + (middle(floor) - place).abs();
        let floors = terrain.floors.iter().copied().filter(suits);
        floors.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    };
    let trap = nearest(0.3, |floor| floor.cost > 0 && floor.rim.is_some()).zip(Some(minimum));
    let stuck = trap.or(nearest(0.3, |floor| floor.cost > 0).zip(Some(plateau)));
    let is_on_right = stuck.is_some_and(|(floor, _)| middle(&floor) > 0.5);
    let other_side = if is_on_right { 0.3 } else { 0.7 };
    let solved = nearest(other_side, |floor| floor.cost == 0).zip(Some(solution));
    let mut marks = Vec::new();
    for (post, cost) in [(stuck, 4.8), (solved, 3.6)] {
        let Some((floor, name)) = post else { continue };
        let x = frame.x(middle(&floor));
        let y = frame.y(cost);
        let tip = frame.y(f64::from(floor.cost) + 0.1);
        let path = format!("M{x:.1} {:.1}V{tip:.1}", y + LINE / 2.0 + 1.0);
        // Near a wall, the name leans towards the middle of the bowl.
        let (anchor, shift) = match middle(&floor) {
            ..0.27 => (TextAnchor::Start, -6.0),
            0.73.. => (TextAnchor::End, 6.0),
            _ => (TextAnchor::Middle, 0.0),
        };
        marks.push(TerrainMark::Line { path, ink: TerrainInk::Text, width: 0.8 });
        marks.push(text(name, TerrainInk::Strong, (x + shift, y), anchor));
    }
    marks
}

fn text(words: &str, ink: TerrainInk, (x, y): Point, anchor: TextAnchor) -> TerrainMark {
    TerrainMark::Text { text: words.into(), ink, x, y, anchor }
}

/// Breaks a text into lines that fit a width, even in a wide font. Chinese breaks after its punctuation.
fn lines(words: &str, width: f64) -> Vec<String> {
    let length = |words: &str| -> f64 {
        words.chars().map(|letter| if letter.is_ascii() { 0.54 } else { 1.0 } * TYPE_SIZE).sum()
    };
    let mut lines = Vec::<String>::new();
    for word in words.split_inclusive([' ', '，', '：', '。']) {
        match lines.last_mut() {
            Some(line) if length(line) + length(word.trim_end()) <= width => *line += word,
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// A figure for paper. It reads in black and white too.
pub fn svg(terrain: &Terrain, wording: &Wording) -> String {
    const SIZE: Point = (620.0, 320.0);
    const MARGIN: u32 = 14;
    const HEADING: u32 = 26;
    let TerrainPicture { scenery, labels, .. } = picture(terrain, SIZE, wording);
    let title = text(&wording[0], TerrainInk::Strong, (0.0, -17.0), TextAnchor::Start);
    let marks: String = scenery.iter().chain(&labels).chain([&title]).map(element).collect();
    let width = SIZE.0 as u32 + 2 * MARGIN;
    let height = SIZE.1 as u32 + 2 * MARGIN + HEADING;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"{TYPE_SIZE}\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n\
         <g transform=\"translate({MARGIN} {})\">\n{marks}</g>\n</svg>\n",
        MARGIN + HEADING
    )
}

fn element(mark: &TerrainMark) -> String {
    let colour = |ink: &TerrainInk| match ink {
        TerrainInk::Ground => "#ccd5da",
        TerrainInk::SolvedAir => "#d5eedd",
        TerrainInk::Solved => "#1f7f4c",
        TerrainInk::Text => "#565f67",
        TerrainInk::Strong => "#22272b",
    };
    match mark {
        TerrainMark::Shape { path, ink } => {
            format!("<path d=\"{path}\" fill=\"{}\"/>\n", colour(ink))
        }
        TerrainMark::Line { path, ink, width } => format!(
            "<path d=\"{path}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width}\"/>\n",
            colour(ink)
        ),
        TerrainMark::Text { text, ink, x, y, anchor } => {
            let anchor = match anchor {
                TextAnchor::Start => "start",
                TextAnchor::Middle => "middle",
                TextAnchor::End => "end",
            };
            format!(
                "<text x=\"{x:.1}\" y=\"{y:.1}\" dy=\".35em\" text-anchor=\"{anchor}\" fill=\"{}\">{}</text>\n",
                colour(ink),
                escaped(text)
            )
        }
    }
}
