// npm start: builds the bundle if its sources changed, and serves the page on this machine.

import { createServer } from "node:http";
import { installPackages, root } from "./shell.mjs";
import { bundleIfStale } from "./stamp.mjs";

installPackages();
bundleIfStale();
const { default: sirv } = await import("sirv");

const server = createServer(sirv(root, { dev: true }));
server.on("listening", () => console.log(`Open http://127.0.0.1:${server.address().port}/`));
// If the port is taken, any free one will do.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(Number(process.env.PORT ?? 8000), "127.0.0.1");
