// Finds the browsers for the tests and the benchmark, and installs those that are missing.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { onPath, root, run, tool } from "./shell.mjs";

/** Undefined means Playwright's own. The headless shell comes first, as it opens pages much faster. */
const chromiumPath = () => onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
export const firefoxPath = () => onPath("firefox-esr", "firefox");

/** A wide one, and one with Chinese. */
const FONTS = ["fonts-dejavu-core", "fonts-wqy-microhei"];

export function installBrowsers() {
  const missing = [];
  if (!chromiumPath()) missing.push("chromium-headless-shell");
  if (!firefoxPath()) missing.push("firefox-esr");
  if (missing.length > 0 && process.getuid?.() === 0 && onPath("apt-get")) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...FONTS, ...missing], { env });
  }
  if (!chromiumPath()) tool("playwright-core", "install", "chromium");
}

/** The address that opens a link in the page of a folder. */
export const onDisk = (link, folder = root) => `${pathToFileURL(join(folder, "index.html"))}#${link}`;

export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: chromiumPath(), args });
}

/** Playwright cannot drive a stock Firefox, and Puppeteer can. */
export async function launchFirefox() {
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: firefoxPath() });
}
