// Records docs/landscape.gif from the page. It needs ffmpeg.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, onDisk } from "./browsers.mjs";
import { root, run } from "./shell.mjs";

const RUN = "n=6&seed=1&until=steps&temperature=2&cooling=0.9999&max-steps=28000&crowd=200";
const LOOK = "show=board,landscape&knobs=&theme=light&lang=en";
const FRAMES = 36;
const STEPS_A_FRAME = 800;

const folder = join(root, "target/frames");
mkdirSync(folder, { recursive: true });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 860, height: 600 }, reducedMotion: "reduce" });
for (let frame = 0; frame < FRAMES; frame++) {
  const step = frame * STEPS_A_FRAME;
  await page.goto(onDisk(`${RUN}&${LOOK}&step=${step}`));
  await page.locator(".terrain").first().waitFor();
  await page.waitForFunction((step) => document.querySelector("queens-2n").state().steps === step, step);
  await page.waitForTimeout(500);
  await page.locator(".parts").screenshot({ path: join(folder, `${frame}.png`) });
}
await browser.close();

const palette = "split[a][b];[a]palettegen=max_colors=48[p];[b][p]paletteuse=dither=none";
const input = ["-y", "-loglevel", "error", "-framerate", "5", "-i", join(folder, "%d.png")];
run("ffmpeg", [...input, "-vf", palette, "-final_delay", "200", "docs/landscape.gif"]);
