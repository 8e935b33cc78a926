// Builds www/dist: one classic script and one module, each with the wasm inside it.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { installPackages, installWasmTarget, output, root, run, tool } from "./shell.mjs";
import { stamp } from "./stamp.mjs";

installPackages();
installWasmTarget();
const { build, transform } = await import("esbuild");

const TARGET = "wasm32-unknown-unknown";
const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
const work = join(metadata.target_directory, "bundle");
const dist = join(root, "www/dist");
const text = (...path) => readFileSync(join(...path), "utf8");

const xtask = (...args) => run("cargo", ["run", "-q", "-p", "xtask", "--example=xtask", ...args]);

/** The module, gzipped. */
function compileWasm() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const crates = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--filter-platform", TARGET]));
  // Panic messages name source files, and must not name the machine that built them.
  const registries = crates.packages
    .filter((crate) => crate.source)
    .map((crate) => join(crate.manifest_path, "../.."));
  const flags = [root, cargoHome, ...new Set(registries)].map((path) => `--remap-path-prefix=${path}=`);
  // Optimising for size alone would leave even indexing a call.
  flags.push("-Cllvm-args=-inline-threshold=45");
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  run("cargo", ["rustc", "--lib", "--crate-type=cdylib", "--profile=wasm", `--target=${TARGET}`], { env });
  xtask("glue", join(metadata.target_directory, TARGET, "wasm/queens2n.wasm"), work);
  const optimised = join(work, "optimised.wasm");
  tool("wasm-opt", "-Oz", "--strip-debug", join(work, "queens2n_bg.wasm"), "-o", optimised);
  xtask("gzip", optimised, `${optimised}.gz`);
  return readFileSync(`${optimised}.gz`);
}

/** wasm-bindgen's glue serves one instance. Inside a function, it serves one for each call. */
async function glueModule(wasm) {
  const source = text(work, "queens2n.js").replace(/__wbg_init as default/, "");
  const { code } = await transform(source, { format: "iife", globalName: "glue", treeShaking: true });
  return `export const packed = "${wasm.toString("base64")}";
    export function instantiate(module) {
      ${code}
      return { ...glue, memory: glue.initSync({ module }).memory };
    }`;
}

/**
 * uPlot offers every kind of series from one object, so the unused ones are unhooked for esbuild to
 * drop. It also throws as it loads if the browser's language is no valid tag, as "C" is on some Linuxes.
 */
const trimmedPlots = (source) =>
  source
    .replace(/^\s*\(?(paths\.(bars|spline|stepped)|uPlot\.(join|fmtDate|tzDate))\s*=.*$/gm, "")
    .replace("nav.language", '"en"');

/** A translation takes its keys from the English table, which saves storing them twice. */
function withoutKeys(path) {
  const english = join(path, "../../en", basename(path));
  const translated = JSON.parse(text(path));
  const values = Object.keys(JSON.parse(text(english))).map((key) => translated[key]);
  return `import english from ${JSON.stringify(english)};
    const values = ${JSON.stringify(values)};
    export default Object.fromEntries(Object.keys(english).map((key, index) => [key, values[index]]));`;
}

/** The page's styles are bundled as text. */
const plugin = (glue) => ({
  name: "queens2n",
  setup(bundler) {
    bundler.onResolve({ filter: /^#wasm$/ }, () => ({ path: "wasm", namespace: "glue" }));
    bundler.onLoad({ filter: /./, namespace: "glue" }, () => ({ contents: glue }));
    bundler.onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => ({ contents: trimmedPlots(text(path)) }));
    bundler.onLoad({ filter: /texts.zh.\w+\.json$/ }, ({ path }) => ({ contents: withoutKeys(path) }));
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(text(path), { loader: "css", minify: true })).code,
      loader: "text",
    }));
  },
});

/** The licences of the packages and crates that end up in the bundle. */
function notices(inputs) {
  const packages = inputs.flatMap((path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const scripts = [...new Set(packages)]
    .sort()
    .map((folder) => `${folder.slice(13)}\n\n${text(root, folder, "LICENSE")}`);
  const tree = [
    "tree",
    "-p",
    "queens2n",
    "--target",
    TARGET,
    "-e",
    "normal,no-proc-macro",
    "--prefix=none",
    "-f",
    "{p}",
  ];
  const used = new Set(
    output("cargo", tree)
      .split("\n")
      .map((line) => line.split(" ").slice(0, 2).join(" ")),
  );
  const { packages: crates } = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--filter-platform", TARGET]),
  );
  const linked = crates.filter((crate) => crate.source && used.has(`${crate.name} v${crate.version}`));
  const licence = (crate) => {
    const folder = join(crate.manifest_path, "..");
    const files = readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .sort();
    return text(folder, files.find((name) => /mit/i.test(name)) ?? files[0]);
  };
  const all = [...scripts, ...linked.map((crate) => `${crate.name}\n\n${licence(crate)}`)];
  return ["The bundle contains these works, under these licences.\n", ...all]
    .join(`\n${"-".repeat(80)}\n`)
    .replaceAll("\r", "");
}

mkdirSync(dist, { recursive: true });
const wasm = compileWasm();
const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["www/main.ts"],
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  format: "iife",
  globalName: "main",
  target: "es2022",
  // Escapes are safe whatever a host takes the encoding for.
  charset: "ascii",
  legalComments: "none",
  plugins: [plugin(await glueModule(wasm))],
});

// The code stands in one named function, whose text starts the workers and fills the baked page.
const banner = `/*! queens2n (MIT), generated from sources ${stamp()}. It contains Lit (BSD-3-Clause, (c) Google LLC),
uPlot (MIT, (c) Leon Sorokin) and Rust crates (MIT): see THIRD-PARTY.txt. */`;
const program = `(function queens2n(){${banner}\n${outputFiles[0].text}return main.start(queens2n)})()`;
writeFileSync(join(dist, "queens2n.js"), `globalThis.Queens2N??=${program};\n`);
writeFileSync(join(dist, "queens2n.mjs"), `export const{init,Run,solve,check,count}=${program};\n`);
copyFileSync(join(root, "www/public.d.ts"), join(dist, "queens2n.d.mts"));
copyFileSync(join(work, "queens2n.d.ts"), join(dist, "glue.d.ts"));
writeFileSync(join(dist, "THIRD-PARTY.txt"), notices(Object.keys(metafile.inputs)));

const kilobytes = (bytes) => `${(gzipSync(bytes, { level: 9 }).length / 1000).toFixed(1)} KB`;
console.log(`www/dist/queens2n.js: ${kilobytes(program)} gzipped, of which wasm ${kilobytes(wasm)}`);
