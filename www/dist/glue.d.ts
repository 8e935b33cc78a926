/* tslint:disable */
/* eslint-disable */
/**
 * A board's cost, and every move from it.
 */
export interface Neighbours {
    cost: number;
    moves: ScoredMove[];
    /**
     * Why no move helps an unsolved board, if none does.
     */
    deadEnd: DeadEnd | undefined;
}

/**
 * A figure, and what qualifies it.
 */
export interface TableCell {
    text: string;
    detail?: string;
}

/**
 * A file, a folder or a zip that was chosen.
 */
export interface Chosen {
    name: string;
    files: Listed[];
}

/**
 * A member that may be drawn as a parent, in proportion to its fitness.
 */
export interface Parent {
    columns: number[];
    fitness: number;
    /**
     * In one draw.
     */
    chance: number;
}

/**
 * A queen that is being dragged, and how far along its row it is.
 */
export interface Held {
    row: number;
    x: number;
}

/**
 * A run as it stood when it ended or was cut short, and the time that it took.
 */
export interface Trial {
    state: State;
    milliseconds: number;
    /**
     * Whether it was too short for the clock, and is still to be timed over repeats.
     */
    isRough: boolean;
    /**
     * Its attacking pairs at each checkpoint that it passed.
     */
    convergence: number[];
}

/**
 * A schedule that solves more runs than the printed one, in as many steps.
 */
export interface BetterSchedule {
    sentences: Message[];
    /**
     * The settings of a run that it solves.
     */
    settings: [string, string][];
}

/**
 * A square part of the board, in squares from its top left corner.
 */
export interface View {
    x: number;
    y: number;
    span: number;
}

/**
 * A value, with its colour as red, green and blue.
 */
export interface Tint {
    value: number;
    colour: [number, number, number];
}

/**
 * Advice, with the change of a setting that follows it.
 */
export interface Notice {
    advice: Advice;
    message: Message;
    remedy: Remedy | undefined;
}

/**
 * All lengths are in pixels.
 */
export interface TerrainPicture {
    /**
     * What lies behind the runs, and what stands in front of them.
     */
    scenery: TerrainMark[];
    labels: TerrainMark[];
    /**
     * For each cost up to the highest that is drawn, the whole width of the landscape at that height.
     */
    levels: Shelf[];
    floors: Shelf[];
    /**
     * The corners of the ground, from left to right.
     */
    outline: [number, number][];
}

/**
 * All that there is to say of a run beside its board.
 */
export interface Snapshot {
    state: State;
    searching: Colour;
    /**
     * What happened on the way from the step before, from the first recovery on.
     */
    before: Event[];
    /**
     * The latest step, unless its board is gone.
     */
    step: Step | undefined;
    /**
     * Whether queens could stand on forbidden squares in that step, so that its costs count them.
     */
    countsTrespassers: boolean;
    /**
     * What has happened since the latest step.
     */
    after: Event[];
    /**
     * Why a climb is stuck on this board, unless the board is too large to tell.
     */
    deadEnd: DeadEnd | undefined;
    lastSetback: PastSetback | undefined;
    ending: Ending | undefined;
    /**
     * The temperature of the latest step, and else of the next.
     */
    temperature: number | undefined;
    /**
     * The temperature that the reader holds for the next step.
     */
    heldAt: number | undefined;
    uphillShare: UphillShare;
    best: BestSoFar | undefined;
    /**
     * Queens on forbidden squares.
     */
    trespassers: number;
    /**
     * Those and the attacking pairs.
     */
    cost: number;
    /**
     * The share of rows that are laid out. In backtracking, such a row may still be empty.
     */
    placed: number;
    /**
     * The share of the final check that is done, while it is under way.
     */
    checked: number | undefined;
    /**
     * How many boards the search keeps, if several.
     */
    population: number;
}

/**
 * An algorithm's name, with the settings that are its own.
 */
export interface Variant {
    algorithm: string;
    own: [string, string][];
    /**
     * What the user calls it.
     */
    name: string | undefined;
}

/**
 * An algorithm, with its parameters.
 */
export type Algorithm = ({ name: "annealing" } & Annealing) | ({ name: "hill-climbing" } & HillClimbing) | ({ name: "backtracking" } & Backtracking) | ({ name: "greedy-repair" } & GreedyRepair) | ({ name: "formula" } & Formula) | ({ name: "min-conflicts" } & MinConflicts) | ({ name: "tabu" } & Tabu) | ({ name: "beam" } & Beam) | ({ name: "genetic" } & Genetic);

/**
 * An experiment as it is written, which may still be refused.
 */
export interface Design {
    variants: Variant[];
    /**
     * Each variant takes those of these that it uses, unless it has its own.
     */
    shared: [string, string][];
    sweep: Sweep | undefined;
    figures: FigureChoice;
}

/**
 * An offer has to work at the variant's smallest N.
 */
export interface VariantForm {
    algorithms: Offer[];
    /**
     * Empty while the variant is refused.
     */
    fields: Field[];
}

/**
 * As it is written, which may still be refused.
 */
export interface Sweep {
    setting: string;
    /**
     * With commas between.
     */
    values: string;
}

/**
 * At the board `at`, 95% of the right runs have from `low` to `high` attacking pairs.
 */
export interface BandPoint {
    at: number;
    low: number;
    high: number;
}

/**
 * How a child came from its parents. `child` is as it was before its mutation.
 */
export type Birth = { kind: "order"; mother: number[]; father: number[]; start: number; end: number; child: number[]; mutation: [number, number] | undefined } | { kind: "cut"; mother: Parent; father: Parent; cut: number; child: number[]; mutation: [number, number] | undefined };

/**
 * How a cost grows with N, or why that cannot be said.
 */
export type Growth = { kind: "power"; exponent: number; from: number; to: number } | { kind: "few-sizes" } | { kind: "many-failed" } | { kind: "no-line" };

/**
 * How a neighbour's cost is found. The run is the same either way.
 */
export type Scoring = "incremental" | "rescan";

/**
 * How a search goes from board to board, whatever its rule.
 */
export interface Walk {
    moves: MoveKind;
    start: Start;
    scoring: Scoring;
}

/**
 * How a search went on after a setback.
 */
export type Recovery = { kind: "new-board" } | { kind: "reheated" } | { kind: "queen-moved"; row: number } | { kind: "queen-loosened"; row: number } | { kind: "next-solution" };

/**
 * How a trial ended.
 */
export type Finish = "solved" | "impossible" | "out-of-steps" | "out-of-time" | "stuck";

/**
 * How an answer was written.
 */
export type Form = "lines" | "lab" | "table" | "picture";

/**
 * How the latest uphill moves went.
 */
export interface UphillShare {
    taken: number;
    tried: number;
}

/**
 * How to read the picture of a census.
 */
export interface Scale {
    kind: ScaleKind;
    /**
     * Dots have none.
     */
    ramp: Tint[];
}

/**
 * How white follows from black.
 */
export type Symmetry = "mirror" | "half-turn";

/**
 * Names with their values, as text.
 */
export type Entries = [string, string][];

/**
 * One queen's part in a move.
 */
export interface Hop {
    from: Square;
    to: Square;
}

/**
 * One run of one cell.
 */
export interface Job {
    cell: number;
    run: number;
}

/**
 * One variant at one N, and at one value of a sweep.
 */
export interface Cell {
    variant: Variant;
    /**
     * The same for all the cells of a variant, and counted from 0.
     */
    series: number;
    n: number;
    /**
     * The swept setting with its value, if the variant has that setting.
     */
    swept: [string, string] | undefined;
    /**
     * 0, if N is past the algorithm's limit.
     */
    runs: number;
    /**
     * That limit, if it is.
     */
    limit: number | undefined;
    /**
     * About how many bytes a run takes.
     */
    memory: number;
    /**
     * Whether a later variant is the same at this N, and so has no cell of its own.
     */
    isRepeated: boolean;
}

/**
 * One way to read a text. Setting the option `name` to `value` selects it.
 */
export interface Way {
    form: Form;
    n: number;
    name: string;
    value: string;
    description: Message;
}

/**
 * Room for a pile of runs: from the floor to half a unit above their cost.
 */
export interface Shelf {
    cost: number;
    left: number;
    right: number;
    top: number;
    bottom: number;
}

/**
 * Rows and columns count from 0 here.
 */
export type Fault = { kind: "size"; wanted: number } | { kind: "off-board"; colour: Colour; row: number; value: number } | { kind: "no-such-row"; colour: Colour; row: number } | { kind: "empty-row"; colour: Colour; row: number } | { kind: "attack"; colour: Colour; queens: [Square, Square] } | { kind: "blocked"; colour: Colour; square: Square } | { kind: "shared"; square: Square } | { kind: "missing"; colour: Colour; alone: boolean };

/**
 * Something that happens between two steps.
 */
export type Event = { kind: "setback"; setback: Setback } | { kind: "recovery"; recovery: Recovery; temperature: number | undefined } | { kind: "white-begins" };

/**
 * The board at a place of the landscape.
 */
export interface Spot {
    x: number;
    cost: number;
    columns: number[];
    /**
     * The value of `start` that begins from it.
     */
    start: string;
}

/**
 * The lowest cost, and where it was first reached. A restart lays out a new board with no step.
 */
export interface BestSoFar {
    cost: number;
    step: number;
    restarts: number;
}

/**
 * The runs that a figure covers.
 */
export type Over = "solved" | "unsolved" | "all";

/**
 * The temperature of a step, and the chance that it gave its move.
 */
export interface Heat {
    temperature: number;
    chance: number;
}

/**
 * The text that was taken as each colour: starts and ends, as `slice` takes them.
 */
export interface Spans {
    black: [number, number][];
    white: [number, number][];
    /**
     * False if a colour has more queens than are listed here.
     */
    complete: boolean;
}

/**
 * The verdict on one answer or run, or why a file has none.
 */
export interface Mark {
    grade: Grade;
    /**
     * N, and the number of an answer's faults or of a run's steps.
     */
    figures?: [number, number];
    /**
     * The kinds of its faults or findings. With no verdict, the key of the cause.
     */
    kinds: string[];
    /**
     * The first of those in words, or a remark on a valid answer.
     */
    note: string;
}

/**
 * What a mark is drawn with. Each front end has its colours.
 */
export type TerrainInk = "ground" | "solvedAir" | "solved" | "text" | "strong";

/**
 * What a repair does. A run never starts from the answer's white.
 */
export type RepairKind = "black" | "both" | "only-white" | "white-first";

/**
 * What a row stands for.
 */
export type By = "file" | "student";

/**
 * What a run costs. Time is in milliseconds.
 */
export type Measure = "steps" | "evaluations" | "time";

/**
 * What a step was about. `before` and `after` are costs.
 */
export type Action = { kind: "move"; hops: Hop[]; before: number; after: number; made: boolean } | { kind: "place"; square: Square } | { kind: "generation"; before: number; after: number } | { kind: "stay" };

/**
 * What the page adds to the plain state.
 */
export interface Look {
    /**
     * Whether to show what each move would cost.
     */
    costs: boolean;
    /**
     * The share of their way that the queens just moved still have to go.
     */
    slide: number;
    /**
     * The angle through which white has turned out of black so far, from 0 to π.
     */
    turn?: number;
    held?: Held;
    /**
     * The reader points at the move of this row's queen to this column.
     */
    aim?: Square;
    /**
     * The target of the move that the next step will try. It is shown in place of the latest step.
     */
    coming?: Square;
    /**
     * The row that the reader has gone to.
     */
    found?: number;
}

/**
 * When a run ends.
 */
export type Until = "solved" | "steps";

/**
 * Where greedy repair found a safe column.
 */
export type Source = "shuffle" | "window" | "sweep";

/**
 * Where the white queens come from.
 */
export type White = "symmetry" | "search" | "none";

/**
 * Which better neighbour to take.
 */
export type Choice = "first" | "steepest" | "stochastic";

/**
 * Which figures the reader wants. They can be changed without making the runs again.
 */
export interface FigureChoice {
    statistic: Statistic | undefined;
    /**
     * With none, costs cover the solved runs, pairs left the unsolved, and the final cost and convergence all.
     */
    over: Over | undefined;
}

/**
 * Which queen a random move begins with.
 */
export type Pick = "attacked" | "any";

/**
 * Which row gets the next queen.
 */
export type Ordering = "rows" | "mrv";

/**
 * Whose puzzle it is.
 */
export type Formulation = "2n" | "textbook";

/**
 * Why a climb cannot go on from a board.
 */
export interface DeadEnd {
    kind: DeadEndKind;
    neighbours: number;
    /**
     * Those of them that cost just as much as the board.
     */
    level: number;
}

/**
 * Why a search has to try again.
 */
export type Setback = { kind: "dead-end"; sidewaysLeft: boolean } | { kind: "frozen" } | { kind: "stalled" } | { kind: "stagnant" } | { kind: "unrepaired" } | { kind: "collision"; square: Square; opposite: Square } | { kind: "no-partner" };

/**
 * Why a slice ended.
 */
export type Stop = "budget" | "step" | "collision" | "end";

/**
 * Why a step went as it did. `ties` counts the equally good moves, the chosen one included.
 */
export type Decision = { kind: "no-worse" } | { kind: "gamble"; draw: number } | { kind: "better" } | { kind: "no-better" } | { kind: "last-look"; misses: number } | { kind: "steepest"; scored: number; ties: number } | { kind: "stochastic"; scored: number; better: number } | { kind: "sideways"; count: number; limit: number } | { kind: "dead-end" } | { kind: "fewest-conflicts"; ties: number } | { kind: "all-worse" } | { kind: "not-tabu"; tenure: number } | { kind: "aspiration"; lowest: number } | { kind: "all-tabu" } | { kind: "beam"; scored: number; kept: number } | { kind: "offspring"; elite: number; children: number; mutants: number } | { kind: "children"; children: number; mutants: number } | { kind: "lowest-column" } | { kind: "fewest-squares" } | { kind: "lone-column" } | { kind: "take-back"; undone: number; deadEnd: boolean } | { kind: "greedy"; source: Source } | { kind: "repair"; leftovers: number } | { kind: "formula" } | { kind: "recorded" };

/**
 * Why a text gets no verdict. Where it can be read in several ways, those are the choices.
 */
export interface Unreadable {
    cause: Message;
    choices: Way[];
}

export interface Annealing {
    schedule: Schedule;
    temperature: number;
    cooling: number;
    until: Until;
    pick: Pick;
    walk: Walk;
}

export interface AuditReport {
    n: number;
    move: MoveKind;
    formulation: Formulation;
    steps: number;
    restarts: number;
    solved: boolean;
    verdict: AuditVerdict;
    headline: Message;
    findings: NamedFinding[];
    /**
     * How the run ends, and what could not be checked.
     */
    summary: Message[];
    /**
     * For a class's table: the first finding with its line, or else what could not be checked.
     */
    gist: Message[];
    schedule: BetterSchedule | undefined;
    /**
     * What was read, and what was checked.
     */
    notes: Message[];
    /**
     * Empty if there are no right runs.
     */
    band: BandPoint[];
}

export interface Backtracking {
    ordering: Ordering;
}

export interface Beam {
    width: number;
    moves: MoveKind;
}

export interface Catalogue {
    /**
     * Of all settings: a run's, an experiment's, and those for checking.
     */
    names: string[];
    ofRuns: string[];
    defaultRuns: number;
    mostVariants: number;
    largestWithCosts: number;
    /**
     * With more in view, queens are dots or are counted into cells, and a magnifier shows one of them.
     */
    mostRowsNear: number;
    largestCounted: number;
    largestByHand: number;
    /**
     * Of a landscape with shifts.
     */
    largestDrawnWithShifts: number;
    /**
     * In a view of up to so many rows, arrows point to the queens that are outside it.
     */
    mostRowsWithArrows: number;
    largestCrowd: number;
    /**
     * Of a board that is saved as SVG or TikZ.
     */
    largestFigure: number;
    largestTrace: number;
}

export interface CellRow {
    cell: Cell;
    summary: Summary;
}

export interface CurvePoint {
    evaluations: number;
    pairs: Spread;
}

export interface Enrolled {
    /**
     * The indices of its `Chosen` and its `Listed`.
     */
    place: [number, number];
    /**
     * It begins below what was chosen, if that is one folder or zip.
     */
    name: string;
    skipped?: Skipped;
    /**
     * Why it is not read, though it should be.
     */
    refusal?: Message;
}

export interface Field {
    name: string;
    value: FieldValue;
    /**
     * The text of the value, if it was given.
     */
    given: string | undefined;
    /**
     * Whether it would have the same value if it were not given.
     */
    isDefault: boolean;
    choices: Offer[];
}

export interface Figures {
    boards: number;
    solutions: number;
    /**
     * Unsolved boards whose neighbours are all worse.
     */
    minima: number;
    /**
     * Unsolved boards with no better neighbour, and at least one as good.
     */
    plateaus: number;
    /**
     * The chance that steepest descent from a random board, with ties broken at random and no
     * sideways move, ends on a solution.
     */
    success: number;
}

export interface Formula {}

export interface Genetic {
    breeding: Breeding;
    population: number;
    /**
     * The chance that a child mutates.
     */
    mutation: number;
}

export interface GreedyRepair {}

export interface HillClimbing {
    choice: Choice;
    /**
     * How many level moves may come in a row.
     */
    sideways: number;
    pick: Pick;
    walk: Walk;
}

export interface Listed {
    /**
     * Empty for a chosen file itself. Otherwise it begins with `/`, and a folder's also ends with `/`.
     */
    path: string;
    size: number;
    /**
     * Whether it could not even be listed, as a damaged zip. Reading it gives the cause.
     */
    failed: boolean;
}

export interface ListedRun {
    run: number;
    finish: Finish;
    steps: number;
}

export interface MarkedClass {
    task: Task;
    by: By;
    files: MarkedFile[];
    students: Student[];
}

export interface MarkedFile {
    name: string;
    /**
     * At least one.
     */
    marks: Mark[];
    /**
     * That of its last answer, if it has any.
     */
    fingerprint?: bigint;
}

export interface Message {
    key: string;
    values?: Record<string, Blank>;
    /**
     * The setting at fault, so that an error can stand beside its field.
     */
    setting?: string;
    /**
     * The variant at fault in an experiment, counted from 0.
     */
    variant?: number;
    /**
     * Settings that would be taken, where these were refused.
     */
    instead?: [string, string][];
}

export interface MinConflicts {
    walk: Walk;
}

export interface NamedFault {
    fact: Fault;
    sentence: Message;
}

export interface NamedFinding {
    kind: "wrong-cost" | "not-a-move" | "uphill" | "not-best" | "stopped-early" | "too-cold" | "too-hot" | "stuck" | "off-course" | "stays-hot" | "unmoved-queen" | "false-success";
    line: number;
    /**
     * The index of its board.
     */
    at: number;
    /**
     * The first of the boards where it comes again.
     */
    repeats: number[];
    sentences: Message[];
    /**
     * A better move: the index of the board that it is from, and where it takes a queen.
     */
    better: [number, Square] | undefined;
}

export interface Offer {
    name: string;
    /**
     * Why it cannot be chosen now, in a few words.
     */
    obstacle: Message | undefined;
}

export interface PastSetback {
    /**
     * The step that it followed.
     */
    step: number;
    setback: Setback;
}

export interface Plan {
    /**
     * The settings that bring this very run back. They begin with N, the algorithm and the seed.
     */
    settings: [string, string][];
    n: number;
    seed: string;
    formulation: Formulation;
    white: White;
    /**
     * How white comes from black, if it does.
     */
    symmetry: Symmetry;
    algorithm: Algorithm;
    /**
     * How it goes from board to board, if it keeps one full board.
     */
    walk: Walk | undefined;
    keepsSeveralBoards: boolean;
    /**
     * Whether it gets its candidates in a way that is tuned for huge boards.
     */
    tuned: boolean;
    /**
     * Whether it may try again when it is stuck.
     */
    restarts: boolean;
    /**
     * Every setting that the algorithm uses, but for the seed.
     */
    fields: Field[];
    /**
     * About how many bytes a run takes.
     */
    memory: number;
    /**
     * How many runs may go with it as a crowd.
     */
    largestCrowd: number;
    /**
     * What there is of its landscape. Blocked squares, and a board of another size, have none.
     */
    landscape: LandscapeKind | undefined;
    notice: Notice | undefined;
    /**
     * The algorithm that can prove a board impossible, if it takes this board.
     */
    prover: string | undefined;
}

export interface Remedy {
    setting: string;
    choice: string;
}

export interface Repair {
    settings: [string, string][];
    work: RepairKind;
    /**
     * What the run will do.
     */
    sentence: Message;
}

export interface Report {
    n: number;
    form: Form;
    base: 0 | 1;
    /**
     * The size, the form and the base in a sentence.
     */
    reading: Message;
    /**
     * What else was assumed in reading it.
     */
    remarks: Message[];
    valid: boolean;
    /**
     * The first few.
     */
    faults: NamedFault[];
    faultCount: number;
}

export interface Roll {
    by: By;
    files: Enrolled[];
    students: Student[];
    /**
     * Says how the students were found.
     */
    layout: Message;
    /**
     * For each level of folders from 1, one student that it would give.
     */
    levels: string[];
    /**
     * The files that hold the students' names. Make the roll again with their texts.
     */
    nameLists: number[];
}

export interface Row {
    grade: Grade;
    student?: number;
    /**
     * The indices of the file and the mark that it shows. A student may have no file.
     */
    shows?: [number, number];
    /**
     * What has to be said about a student's other files.
     */
    remark?: Message;
    /**
     * Somebody else who has the same queens.
     */
    twin?: string;
}

export interface Sample {
    step: number;
    evaluations: number;
    pairs: number;
    temperature: number | undefined;
}

export interface ScoredMove {
    hops: Hop[];
    /**
     * That of the board after it.
     */
    cost: number;
}

export interface Slope {
    series: number;
    growth: Growth;
    sentence: Message;
}

export interface Spread {
    low: number;
    middle: number;
    high: number;
}

export interface Square {
    row: number;
    column: number;
}

export interface State {
    status: Status;
    n: number;
    /**
     * As text, because JavaScript's numbers would round it.
     */
    seed: string;
    steps: number;
    evaluations: number;
    accepted: number;
    uphill: number;
    restarts: number;
    conflicts: number;
    /**
     * That of the next step.
     */
    temperature: number | undefined;
    /**
     * The lowest cost since the last collision or change of colour.
     */
    best: number | undefined;
}

export interface Step {
    action: Action;
    decision: Decision;
    heat: Heat | undefined;
}

export interface Student {
    name: string;
    id: string;
    files: number[];
}

export interface Summary {
    finished: number;
    solved: number;
    /**
     * It is never above 99.9 if a run has failed, so that rounding cannot hide that.
     */
    percentSolved: number | undefined;
    /**
     * How many runs ended in each other way.
     */
    failures: [Finish, number][];
    steps: Spread | undefined;
    evaluations: Spread | undefined;
    time: Spread | undefined;
    conflicts: Spread | undefined;
    /**
     * As `conflicts`, but of all runs unless the reader has chosen others.
     */
    finalCost: Spread | undefined;
    /**
     * These three are means, the first over all runs.
     */
    restarts: number | undefined;
    movesWhenSolved: number | undefined;
    movesWhenUnsolved: number | undefined;
}

export interface Table {
    rows: Row[];
    /**
     * For each file, the index of the mark that stands for it.
     */
    leading: number[];
    /**
     * How many rows have each grade.
     */
    tally: [Grade, number][];
    /**
     * The most common mistakes, with how many rows have each.
     */
    common: Message[];
    /**
     * By file, it names the students who have no row with a verdict.
     */
    unread?: Message;
}

export interface Tabu {
    tenure: number;
    walk: Walk;
}

export interface Zipped {
    /**
     * It begins with `/`.
     */
    path: string;
    size: number;
    refusal?: Message;
}

export type Advice = "slow" | "shifts-run-out" | "strings-run-out" | "stays-hot" | "start-greedily" | "not-the-books";

export type AuditVerdict = "mistakes" | "clean" | "unjudged";

export type Blank = number | string | { term: string } | { phrase: string };

export type Breeding = "permutation" | "textbook";

export type Colour = "black" | "white";

export type DeadEndKind = "minimum" | "flat-minimum" | "plateau" | "plateau-unseen";

export type Ending = { kind: "solved"; white: White } | { kind: "impossible"; proof: Impossibility } | { kind: "out-of-steps"; maybeImpossible: boolean } | { kind: "stuck"; setback: Setback };

export type FieldValue = { kind: "number"; number: number } | { kind: "unlimited" } | { kind: "choice"; name: string } | { kind: "list" };

export type FigureFormat = "svg" | "tikz";

export type Grade = "valid" | "clean" | "invalid" | "mistakes" | "mixed" | "unjudged" | "unreadable" | "nothing" | "skipped";

export type Impossibility = "only-square-blocked" | "one-square" | "too-small" | "all-tried";

export type LandscapeKind = "picture" | "figures";

export type Layout = "lines" | "lab" | "csv";

export type Markup = "markdown" | "latex";

export type MoveKind = "swap" | "shift";

export type ScaleKind = "heat" | "sample" | "density" | "pattern" | "dots";

export type Schedule = "geometric" | "linear" | "logarithmic";

export type Skipped = "archive" | "earlier" | "empty-folder" | "hidden" | "not-asked" | "not-text" | "program" | "receipt" | "replaced" | "starter";

export type Start = { kind: "shuffle" } | { kind: "random" } | { kind: "diagonals" } | { kind: "greedy" } | { kind: "columns" };

export type Statistic = "median" | "mean";

export type Status = "running" | "solved" | "stuck" | "out-of-steps" | "impossible";

export type Task = "check" | "audit";

export type TerrainMark = { kind: "shape"; path: string; ink: TerrainInk } | { kind: "line"; path: string; ink: TerrainInk; width: number } | { kind: "text"; text: string; ink: TerrainInk; x: number; y: number; anchor: TextAnchor };

export type TextAnchor = "start" | "middle" | "end";

export type Theme = "light" | "dark" | "print";


export class Answer {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * With these labels for the colours.
     */
    piece(layout: Layout, black: string, white: string, index: number): string | undefined;
    pieces(layout: Layout): number;
}

/**
 * The lists have an item for each board.
 */
export class Audited {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * N for each board.
     */
    columns(): Uint16Array;
    lines(): Uint32Array;
    constructor(text: string, entries: Entries, progress: (share: number) => void);
    /**
     * Two for each board: where its text begins and ends.
     */
    places(): Uint32Array;
    report(): AuditReport;
    /**
     * The indices of the boards that begin a try.
     */
    starts(): Uint32Array;
    /**
     * With NaN where none was printed.
     */
    temperatures(): Float32Array;
}

export class Canvas {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * `width` is in device pixels, of which `ratio` make a CSS pixel.
     */
    constructor(context: CanvasRenderingContext2D, theme: Theme, width: number, ratio: number);
}

export class Count {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does about a millisecond's work, and gives the count once there is one.
     */
    advance(): number | undefined;
    constructor(entries: Entries);
    progress(): number;
}

export class Crowd {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * True once every run is at the step, or has ended.
     */
    advance_to(step: number, units: number): boolean;
    /**
     * Those runs' boards, one after another.
     */
    boards(): Uint32Array;
    /**
     * How many have ended on a solution for black whose half turn collides with it.
     */
    collided(): number;
    /**
     * The cost of each run that has a full board.
     */
    costs(): Float64Array;
    /**
     * The step at which the last run ended, once all have.
     */
    last_step(): number | undefined;
    constructor(entries: Entries, size: number);
    /**
     * Takes the `heat` of these settings.
     */
    set_heat(entries: Entries): void;
    solved(): number;
    temperature(): number | undefined;
}

export class Experiment {
    free(): void;
    [Symbol.dispose](): void;
    cells(): Cell[];
    convergence(cell: number, figures: FigureChoice): CurvePoint[];
    /**
     * What each of a cell's solved runs cost, in rising order.
     */
    costs(cell: number, measure: Measure): Float64Array;
    csv(): string;
    constructor(design: Design);
    next_jobs(): Job[];
    /**
     * Of all of a cell's runs, in rising order.
     */
    pairs_left(cell: number): Float64Array;
    record(job: Job, trial: Trial): void;
    rows(figures: FigureChoice): CellRow[];
    runs(cell: number): ListedRun[];
    seed(): string;
    settings(job: Job): Entries;
    slopes(measure: Measure, figures: FigureChoice): Slope[];
    /**
     * Takes the names of a design, if that makes the very same runs. True if it does.
     */
    take_names(design: Design): boolean;
}

export class Landscape {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does about a millisecond's work. True once all is done.
     */
    advance(): boolean;
    figures(): Figures | undefined;
    /**
     * What its picture says. `picture` and `svg` take these as texts, in the same order. There are
     * none if it has no picture.
     */
    messages(): Message[];
    constructor(entries: Entries);
    picture(width: number, height: number, texts: string[]): TerrainPicture;
    /**
     * The place of each of some full boards, whose columns follow each other. It is NaN for a board
     * that the moves cannot reach.
     */
    places(boards: Uint32Array | number[]): Float64Array;
    progress(): number;
    spot(x: number, cost: number): Spot | undefined;
    svg(texts: string[]): string;
}

/**
 * The answers of one text with their verdicts, or why it has none.
 */
export class Marked {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The fingerprint of the last answer.
     */
    fingerprint(): bigint | undefined;
    formulation(): Formulation;
    /**
     * A reminder of `white=none`, to be shown once for the text.
     */
    hint(): Message | undefined;
    /**
     * Throws only if the options are bad.
     */
    constructor(text: string, entries: Entries);
    /**
     * `fault` is an index into the report's faults. Without it, all of them are shown.
     */
    paint(index: number, canvas: Canvas, view: View, fault?: number | null): void;
    repair(index: number): Repair | undefined;
    reports(): Report[];
    spans(index: number): Spans;
    /**
     * Why there are no reports, if there are none.
     */
    unreadable(): Unreadable | undefined;
    view_of(index: number, fault: number): View;
}

export class Run {
    free(): void;
    [Symbol.dispose](): void;
    add_to(strip: Strip, caption: string): void;
    /**
     * True while it is running.
     */
    advance(units: number): boolean;
    /**
     * Advances towards a step, and records the history on the way.
     */
    advance_to(step: number, units: number): Stop;
    /**
     * A copy of the solution, which outlasts the run.
     */
    answer(): Answer | undefined;
    /**
     * The value of `start` for black as it stands, or after a row's queen has moved to a square.
     */
    as_start(moved_to?: Square | null): string | undefined;
    /**
     * How one child of the latest generation was made.
     */
    birth(): Birth | undefined;
    /**
     * The column of a row's black queen.
     */
    column(row: number): number | undefined;
    /**
     * A copy of the first `rows` of black, or of white once it is solved.
     */
    columns(colour: Colour, rows?: number | null): Uint32Array | undefined;
    /**
     * As `advance`, and records the convergence on the way.
     */
    converge(units: number): boolean;
    convergence(): Float64Array;
    /**
     * The ending in a sentence, which the command line has too.
     */
    ending(): Message | undefined;
    evaluations(): number;
    figure(format: FigureFormat, costs: boolean): string;
    /**
     * The temperature that `heat` holds at a step, which may be past this run's end.
     */
    held_at(step: number): number | undefined;
    history(): Sample[];
    is_checking(): boolean;
    /**
     * Whether the latest picture has counted every queen.
     */
    is_painted_in_full(): boolean;
    /**
     * Paints a few squares around one queen, if the view is too wide to show any. Returns that queen's square.
     */
    magnify(canvas: Canvas, view: View, look: Look): Square | undefined;
    /**
     * The black queen that is nearest to a point of the drawn board, among so many rows around it.
     */
    nearest(view: View, x: number, y: number, rows: number): Square | undefined;
    /**
     * Every move from the board that is being searched, unless it is too large or not yet full.
     */
    neighbours(): Neighbours | undefined;
    constructor(entries: Entries, checked: boolean);
    /**
     * Works towards the first step past `after` that goes uphill, meets a setback or ends the run.
     */
    next_event(after: number, units: number): number | undefined;
    /**
     * Returns how to read the picture of a crowded view, which gets more exact with each call.
     */
    paint(canvas: Canvas, view: View, look: Look): Scale | undefined;
    /**
     * Paints what `figure` writes. A board that is too large for that is painted whole, as on the page.
     */
    paint_figure(canvas: Canvas, costs: boolean): void;
    paint_population(canvas: Canvas, most: number, across: number): void;
    /**
     * The best boards, each with its chance to be a parent in the textbook's breeding.
     */
    parents(most: number): Parent[];
    /**
     * Plays back boards of the settings' size, with a temperature or NaN for each.
     */
    static replay(entries: Entries, moves: MoveKind, columns: Uint16Array | number[], temperatures: Float32Array | number[]): Run;
    /**
     * Goes back to before the start. The history stays, as the run will be the same.
     */
    rewind(): void;
    /**
     * Takes the `heat` of these settings. It may have to go back to its start for that.
     */
    set_heat(entries: Entries): void;
    snapshot(): Snapshot;
    state(): State;
    steps(): number;
    /**
     * The value of `blocked` with one square blocked or freed.
     */
    toggled(row: number, column: number): string;
    try_again(): void;
}

export class Strip {
    free(): void;
    [Symbol.dispose](): void;
    constructor();
    /**
     * It frees the strip.
     */
    svg(): string;
}

export class Zip {
    free(): void;
    [Symbol.dispose](): void;
    items(): Zipped[];
    constructor(bytes: Uint8Array, in_folder: boolean);
    read(index: number): Uint8Array;
}

/**
 * Changes one setting, and others if they have to give way. No text means the default.
 */
export function amend(entries: Entries, name: string, text?: string | null): Entries;

/**
 * With no text, the setting goes back to its default.
 */
export function amend_variant(design: Design, index: number, name: string, text?: string | null): Variant;

/**
 * Throws if the options are bad.
 */
export function audit_options(entries: Entries): void;

export function catalogue(): Catalogue;

/**
 * The chance that annealing takes a move that adds `delta` to the cost.
 */
export function chance(delta: number, temperature: number): number;

/**
 * Throws if a file of this many bytes is too long, so that it need not be opened.
 */
export function check_length(bytes: number): void;

/**
 * Throws if the options are bad.
 */
export function check_options(entries: Entries): void;

/**
 * As bytes, because a string would lose its byte order mark on the way out.
 */
export function class_csv(_class: MarkedClass, say: (message: Message) => string): Uint8Array;

export function class_table(_class: MarkedClass): Table;

/**
 * The design without the shared settings that none of its variants uses.
 */
export function drop_unused(design: Design): Design;

/**
 * The design for another puzzle. None means the default.
 */
export function formulate_design(design: Design, formulation?: string | null): Design;

export function fresh_variant(design: Design, algorithm: string): Variant;

/**
 * The settings with a temperature held from a step on. Throws if `heat` is full.
 */
export function hold(entries: Entries, step: number, temperature: number): Entries;

export function is_wrapped(name: string): boolean;

export function is_zip(name: string, in_folder: boolean): boolean;

/**
 * The report alone, for a class's table.
 */
export function judge_run(text: string, entries: Entries): AuditReport;

/**
 * The first few thousand characters of a text are enough.
 */
export function looks_like_run(start: string): boolean;

export function numbered(name: string, copy: number): string;

/**
 * The options that are not about the class. Throws if one that is has a bad value.
 */
export function other_options(entries: Entries): Entries;

export function plan(entries: Entries): Plan;

export function read_design(entries: Entries): Design;

export function read_real(text: string): number | undefined;

/**
 * Reads a whole number for one of the page's own settings.
 */
export function read_whole(setting: string, text: string, min: number, max: number): number;

export function roll(chosen: Chosen[], entries: Entries, name_lists: string[]): Roll;

/**
 * Why a file is not marked. The first 1,000 characters of its text are enough.
 */
export function skip_by_content(start: string): Message | undefined;

/**
 * Why a file that was chosen by itself is not opened.
 */
export function skip_by_name(name: string): Message | undefined;

/**
 * What the figures of a table are.
 */
export function table_method(figures: FigureChoice): Message;

/**
 * A run's trace. It is cut off where an audit could not read it any more.
 */
export function trace(entries: Entries): Uint8Array;

/**
 * A notebook's outputs, or the words of HTML.
 */
export function unwrap(name: string, text: string): string;

/**
 * A hidden folder stands for all that is in it.
 */
export function up_to_hidden(path: string): string;

export function variant_form(design: Design, variant: Variant): VariantForm;

export function with_defaults(entries: Entries): Entries;

/**
 * `repeat` gives each variant an entry of its own, which attributes cannot have.
 */
export function write_design(design: Design, repeat: boolean): Entries;

export function write_table(cells: TableCell[], columns: number, note: string, markup: Markup): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_answer_free: (a: number, b: number) => void;
    readonly __wbg_audited_free: (a: number, b: number) => void;
    readonly __wbg_canvas_free: (a: number, b: number) => void;
    readonly __wbg_count_free: (a: number, b: number) => void;
    readonly __wbg_crowd_free: (a: number, b: number) => void;
    readonly __wbg_experiment_free: (a: number, b: number) => void;
    readonly __wbg_landscape_free: (a: number, b: number) => void;
    readonly __wbg_marked_free: (a: number, b: number) => void;
    readonly __wbg_run_free: (a: number, b: number) => void;
    readonly __wbg_strip_free: (a: number, b: number) => void;
    readonly __wbg_zip_free: (a: number, b: number) => void;
    readonly amend: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly amend_variant: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly answer_piece: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => void;
    readonly answer_pieces: (a: number, b: number) => number;
    readonly audit_options: (a: number, b: number) => void;
    readonly audited_columns: (a: number, b: number) => void;
    readonly audited_lines: (a: number, b: number) => void;
    readonly audited_new: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly audited_places: (a: number, b: number) => void;
    readonly audited_report: (a: number) => number;
    readonly audited_starts: (a: number, b: number) => void;
    readonly audited_temperatures: (a: number, b: number) => void;
    readonly canvas_new: (a: number, b: number, c: number, d: number) => number;
    readonly catalogue: () => number;
    readonly chance: (a: number, b: number) => number;
    readonly check_length: (a: number, b: number) => void;
    readonly check_options: (a: number, b: number) => void;
    readonly class_csv: (a: number, b: number, c: number) => void;
    readonly class_table: (a: number) => number;
    readonly count_advance: (a: number, b: number) => void;
    readonly count_new: (a: number, b: number) => void;
    readonly count_progress: (a: number) => number;
    readonly crowd_advance_to: (a: number, b: number, c: number) => number;
    readonly crowd_boards: (a: number, b: number) => void;
    readonly crowd_collided: (a: number) => number;
    readonly crowd_costs: (a: number, b: number) => void;
    readonly crowd_last_step: (a: number, b: number) => void;
    readonly crowd_new: (a: number, b: number, c: number) => void;
    readonly crowd_set_heat: (a: number, b: number, c: number) => void;
    readonly crowd_solved: (a: number) => number;
    readonly crowd_temperature: (a: number, b: number) => void;
    readonly drop_unused: (a: number) => number;
    readonly experiment_cells: (a: number, b: number) => void;
    readonly experiment_convergence: (a: number, b: number, c: number, d: number) => void;
    readonly experiment_costs: (a: number, b: number, c: number, d: number) => void;
    readonly experiment_csv: (a: number, b: number) => void;
    readonly experiment_new: (a: number, b: number) => void;
    readonly experiment_next_jobs: (a: number, b: number) => void;
    readonly experiment_pairs_left: (a: number, b: number, c: number) => void;
    readonly experiment_record: (a: number, b: number, c: number) => void;
    readonly experiment_rows: (a: number, b: number, c: number) => void;
    readonly experiment_runs: (a: number, b: number, c: number) => void;
    readonly experiment_seed: (a: number, b: number) => void;
    readonly experiment_settings: (a: number, b: number) => number;
    readonly experiment_slopes: (a: number, b: number, c: number, d: number) => void;
    readonly experiment_take_names: (a: number, b: number) => number;
    readonly formulate_design: (a: number, b: number, c: number) => number;
    readonly fresh_variant: (a: number, b: number, c: number) => number;
    readonly hold: (a: number, b: number, c: number, d: number) => void;
    readonly is_wrapped: (a: number, b: number) => number;
    readonly is_zip: (a: number, b: number, c: number) => number;
    readonly judge_run: (a: number, b: number, c: number, d: number) => void;
    readonly landscape_advance: (a: number) => number;
    readonly landscape_figures: (a: number) => number;
    readonly landscape_messages: (a: number, b: number) => void;
    readonly landscape_new: (a: number, b: number) => void;
    readonly landscape_picture: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly landscape_places: (a: number, b: number, c: number, d: number) => void;
    readonly landscape_progress: (a: number) => number;
    readonly landscape_spot: (a: number, b: number, c: number) => number;
    readonly landscape_svg: (a: number, b: number, c: number, d: number) => void;
    readonly looks_like_run: (a: number, b: number) => number;
    readonly marked_fingerprint: (a: number, b: number) => void;
    readonly marked_formulation: (a: number) => number;
    readonly marked_hint: (a: number) => number;
    readonly marked_new: (a: number, b: number, c: number, d: number) => void;
    readonly marked_paint: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly marked_repair: (a: number, b: number) => number;
    readonly marked_reports: (a: number, b: number) => void;
    readonly marked_spans: (a: number, b: number) => number;
    readonly marked_unreadable: (a: number) => number;
    readonly marked_view_of: (a: number, b: number, c: number) => number;
    readonly numbered: (a: number, b: number, c: number, d: number) => void;
    readonly other_options: (a: number, b: number) => void;
    readonly plan: (a: number, b: number) => void;
    readonly read_design: (a: number, b: number) => void;
    readonly read_real: (a: number, b: number, c: number) => void;
    readonly read_whole: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly roll: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly run_add_to: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly run_advance: (a: number, b: number) => number;
    readonly run_advance_to: (a: number, b: number, c: number) => number;
    readonly run_answer: (a: number, b: number) => void;
    readonly run_as_start: (a: number, b: number, c: number) => void;
    readonly run_birth: (a: number) => number;
    readonly run_column: (a: number, b: number) => number;
    readonly run_columns: (a: number, b: number, c: number) => number;
    readonly run_converge: (a: number, b: number) => number;
    readonly run_convergence: (a: number, b: number) => void;
    readonly run_ending: (a: number) => number;
    readonly run_evaluations: (a: number) => number;
    readonly run_figure: (a: number, b: number, c: number, d: number) => void;
    readonly run_held_at: (a: number, b: number, c: number) => void;
    readonly run_history: (a: number, b: number) => void;
    readonly run_is_checking: (a: number) => number;
    readonly run_is_painted_in_full: (a: number) => number;
    readonly run_magnify: (a: number, b: number, c: number, d: number) => number;
    readonly run_nearest: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly run_neighbours: (a: number) => number;
    readonly run_new: (a: number, b: number, c: number) => void;
    readonly run_next_event: (a: number, b: number, c: number, d: number) => void;
    readonly run_paint: (a: number, b: number, c: number, d: number) => number;
    readonly run_paint_figure: (a: number, b: number, c: number, d: number) => void;
    readonly run_paint_population: (a: number, b: number, c: number, d: number) => void;
    readonly run_parents: (a: number, b: number, c: number) => void;
    readonly run_replay: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly run_rewind: (a: number, b: number) => void;
    readonly run_set_heat: (a: number, b: number, c: number) => void;
    readonly run_snapshot: (a: number) => number;
    readonly run_state: (a: number) => number;
    readonly run_steps: (a: number) => number;
    readonly run_toggled: (a: number, b: number, c: number, d: number) => void;
    readonly run_try_again: (a: number) => void;
    readonly skip_by_content: (a: number, b: number) => number;
    readonly skip_by_name: (a: number, b: number) => number;
    readonly strip_new: () => number;
    readonly strip_svg: (a: number, b: number) => void;
    readonly table_method: (a: number) => number;
    readonly trace: (a: number, b: number) => void;
    readonly unwrap: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly up_to_hidden: (a: number, b: number, c: number) => void;
    readonly variant_form: (a: number, b: number, c: number) => void;
    readonly with_defaults: (a: number, b: number) => void;
    readonly write_design: (a: number, b: number) => number;
    readonly write_table: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly zip_items: (a: number, b: number) => void;
    readonly zip_new: (a: number, b: number, c: number) => void;
    readonly zip_read: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __wbindgen_add_to_stack_pointer: (a: number) => number;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
