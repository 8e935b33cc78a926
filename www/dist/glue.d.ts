/* tslint:disable */
/* eslint-disable */

export class Count {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The count, once there is one.
     */
    advance(): number | undefined;
    constructor(flat: string[]);
    progress(): number;
}

export class Easel {
    free(): void;
    [Symbol.dispose](): void;
    frame(x: number, y: number, span: number): void;
    hold(row: number, x: number): void;
    /**
     * `width` is in device pixels, of which `ratio` make a CSS pixel.
     */
    constructor(context: CanvasRenderingContext2D, palette: string, width: number, ratio: number);
    style(costs: boolean, slide: number): void;
    turn(cos: number, sin: number): void;
}

export class Lab {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The steps (0), evaluations (1) or milliseconds (2) of a cell's solved runs, rising.
     */
    costs(cell: number, measure: number): Float64Array;
    csv(): string;
    /**
     * Each job's cell and run, in the order in which to make them.
     */
    jobs(): any;
    constructor(flat: string[]);
    /**
     * The figures are steps, evaluations, accepted, restarts, conflicts and milliseconds.
     */
    record(cell: number, run: number, status: string, figures: Float64Array | number[]): void;
    rows(): any;
    seed(): string;
    settings(cell: number, run: number): any;
    /**
     * The number, status and steps of each of a cell's finished runs.
     */
    trials(cell: number): any;
}

/**
 * The answers of one text, with their verdicts.
 */
export class Marked {
    free(): void;
    [Symbol.dispose](): void;
    constructor(text: string, flat: string[]);
    paint(index: number, easel: Easel): void;
    repair(index: number): any;
    verdicts(): any;
}

export class Search {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * True while it is running.
     */
    advance(units: number): boolean;
    /**
     * Advances towards a step, and records the history on the way.
     */
    advance_to(step: number, units: number): any;
    /**
     * The column of a row's black queen.
     */
    column(row: number): number | undefined;
    /**
     * A copy of the first `rows` of black, or of white once it is solved.
     */
    columns(white: boolean, rows: number): Uint32Array | undefined;
    /**
     * The value of `start` for black as it stands, but with a row's queen dragged to a column.
     */
    dragged(row: number, column: number): string | undefined;
    evaluations(): number;
    figure(tikz: boolean, costs: boolean): string;
    /**
     * Steps, attacking pairs and temperature, taking turns.
     */
    history(): Float64Array;
    is_checking(): boolean;
    /**
     * The row of the black queen in view that is nearest to a point.
     */
    nearest(x: number, y: number, span: number): number | undefined;
    constructor(flat: string[], checked: boolean);
    paint(easel: Easel): void;
    paint_population(easel: Easel, most: number, across: number, ink: string): void;
    /**
     * Goes back to before the start. The history stays, as the run will be the same.
     */
    rewind(): void;
    snapshot(): any;
    state(): any;
    steps(): number;
    /**
     * One piece of the solution's text.
     */
    text(layout: string, index: number): string | undefined;
}

/**
 * The names of all settings, and those that each algorithm honours.
 */
export function catalogue(): any;

/**
 * Throws if a file of this many bytes is too long, so that it need not be opened.
 */
export function check_length(bytes: number): void;

/**
 * Throws if the options are bad.
 */
export function check_options(flat: string[]): void;

export function fresh_seed(): string;

/**
 * The settings with their defaults filled in, and what a run of them would take.
 */
export function plan(flat: string[]): any;

export function read_real(text: string): number | undefined;

/**
 * Reads a whole number for one of the page's own settings.
 */
export function read_whole(name: string, text: string, min: number, max: number): number;

export function write_table(cells: string[], columns: number, note: string, latex: boolean): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_count_free: (a: number, b: number) => void;
    readonly __wbg_easel_free: (a: number, b: number) => void;
    readonly __wbg_lab_free: (a: number, b: number) => void;
    readonly __wbg_marked_free: (a: number, b: number) => void;
    readonly __wbg_search_free: (a: number, b: number) => void;
    readonly catalogue: () => any;
    readonly check_length: (a: number) => [number, number];
    readonly check_options: (a: number, b: number) => [number, number];
    readonly count_advance: (a: number) => [number, number];
    readonly count_new: (a: number, b: number) => [number, number, number];
    readonly count_progress: (a: number) => number;
    readonly easel_frame: (a: number, b: number, c: number, d: number) => void;
    readonly easel_hold: (a: number, b: number, c: number) => void;
    readonly easel_new: (a: any, b: number, c: number, d: number, e: number) => number;
    readonly easel_style: (a: number, b: number, c: number) => void;
    readonly easel_turn: (a: number, b: number, c: number) => void;
    readonly fresh_seed: () => [number, number, number, number];
    readonly lab_costs: (a: number, b: number, c: number) => [number, number];
    readonly lab_csv: (a: number) => [number, number];
    readonly lab_jobs: (a: number) => any;
    readonly lab_new: (a: number, b: number) => [number, number, number];
    readonly lab_record: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => void;
    readonly lab_rows: (a: number) => any;
    readonly lab_seed: (a: number) => [number, number];
    readonly lab_settings: (a: number, b: number, c: number) => any;
    readonly lab_trials: (a: number, b: number) => any;
    readonly marked_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly marked_paint: (a: number, b: number, c: number) => void;
    readonly marked_repair: (a: number, b: number) => any;
    readonly marked_verdicts: (a: number) => any;
    readonly plan: (a: number, b: number) => [number, number, number];
    readonly read_real: (a: number, b: number) => [number, number];
    readonly read_whole: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly search_advance: (a: number, b: number) => number;
    readonly search_advance_to: (a: number, b: number, c: number) => any;
    readonly search_column: (a: number, b: number) => number;
    readonly search_columns: (a: number, b: number, c: number) => any;
    readonly search_dragged: (a: number, b: number, c: number) => [number, number];
    readonly search_evaluations: (a: number) => number;
    readonly search_figure: (a: number, b: number, c: number) => [number, number, number, number];
    readonly search_history: (a: number) => [number, number];
    readonly search_is_checking: (a: number) => number;
    readonly search_nearest: (a: number, b: number, c: number, d: number) => number;
    readonly search_new: (a: number, b: number, c: number) => [number, number, number];
    readonly search_paint: (a: number, b: number) => void;
    readonly search_paint_population: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly search_rewind: (a: number) => [number, number];
    readonly search_snapshot: (a: number) => any;
    readonly search_state: (a: number) => any;
    readonly search_steps: (a: number) => number;
    readonly search_text: (a: number, b: number, c: number, d: number) => [number, number];
    readonly write_table: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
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
