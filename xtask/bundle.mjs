// Builds www/dist: one classic script and one module, each with the wasm inside it.

import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { installPackages, installWasmTarget, root } from "./shell.mjs";
import { BUNDLE, isStale, stamp, WASM } from "./stamp.mjs";

installPackages();
installWasmTarget();
// These need the packages.
const { build, transform } = await import("esbuild");
const { buildWasm } = await import("./wasm.mjs");
const { compileEssay } = await import("./essay.mjs");
const { notices } = await import("./notices.mjs");

/** Older than the browsers that can run it, so that these can still parse it and say so. Styles get their prefixes. */
const TARGET = ["safari15", "chrome91", "firefox90"];

const stylesAsText = {
  name: "styles-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: (await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: TARGET }))
        .code,
      loader: "text",
    }));
  },
};

const essaysAsData = {
  name: "essays-as-data",
  setup(bundler) {
    bundler.onLoad({ filter: /\.md$/ }, ({ path }) => ({
      contents: JSON.stringify(compileEssay(readFileSync(path, "utf8"))),
      loader: "json",
    }));
  },
};

const dist = join(root, "www/dist");
mkdirSync(dist, { recursive: true });
if (isStale(WASM)) await buildWasm(dist);
const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["www/main.ts"],
  bundle: true,
  // The licences are found by the paths of the packages, also where `node_modules` is a link.
  preserveSymlinks: true,
  minify: true,
  write: false,
  metafile: true,
  format: "iife",
  globalName: "main",
  target: TARGET,
  // Escapes are safe whatever a host takes the encoding for.
  charset: "ascii",
  legalComments: "none",
  plugins: [stylesAsText, essaysAsData],
});

const [{ inputs }] = Object.values(metafile.outputs);
const licences = notices(Object.keys(inputs));
const own = readFileSync(join(root, "LICENSE"), "utf8");
const legal = `${own}\n${licences}`
  .replace(/^/gm, "//! ")
  .replace(/[^ -~\n]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

// The code stands in one named function, whose text starts the workers and fills the baked page.
// The licences are inside it, so that they go with each copy.
const banner = `/*! queens2n, generated from ${stamp(BUNDLE)}. The licences are at the end. */`;
const program = `(function queens2n(){${banner}\n${outputFiles[0].text}return main.start(queens2n)\n${legal}\n})()`;
writeFileSync(join(dist, "queens2n.js"), `globalThis.Queens2N??=${program};\n`);
writeFileSync(join(dist, "queens2n.mjs"), `export const{init,Run,solve,check,audit,count}=${program};\n`);
copyFileSync(join(root, "www/public.d.ts"), join(dist, "queens2n.d.mts"));
writeFileSync(join(dist, "THIRD-PARTY.txt"), licences);

const kilobytes = gzipSync(program, { level: 9 }).length / 1000;
console.log(`${BUNDLE.file}: ${kilobytes.toFixed(1)} KB gzipped`);
