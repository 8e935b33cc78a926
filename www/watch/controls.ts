// The controls above and below the board.

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button, type Content, iconButton, notice, select, shareButton } from "../ui/parts";
import { exportMenu } from "./figures";
import type { Watch } from "./watch";

const QUICK_PICKS = [8, 25, 100, 1000, 1_000_000];
const SPEEDS = [1, 4, 15, 60, 1000];

export function toolbar(watch: Watch): TemplateResult {
  const { t, number } = watch.host.words;
  const { drafts } = watch;
  const algorithms = watch.catalogue.algorithms.map(([name]): [string, string] => [
    name,
    t(`algorithm.${name}`),
  ]);
  const reseed = (seed: string) => watch.change({ seed: seed.trim() || undefined });
  return html`<div class="toolbar">
    <div class="size">
      <label>N ${drafts.field("n", watch.value("n"), (n) => watch.resize(n))}</label>
      ${QUICK_PICKS.map((n) => button(number(n), () => watch.resize(`${n}`), "link"))}
    </div>
    ${select(t("setting.algorithm"), watch.value("algorithm"), algorithms, (name) => watch.switchTo(name))}
    <div class="seed">
      <label>${t("setting.seed")} ${drafts.field("seed", watch.value("seed"), reseed)}</label>
      ${iconButton("↻", t("seed.new"), () => reseed(""))}
    </div>
    ${watch.host.options.controls === "full" ? html`<div class="actions">${shareButton(watch.host)} ${exportMenu(watch)}</div>` : nothing}
  </div>`;
}

/** What is wrong or slow, with the algorithm that fits one click away. */
export function notices(watch: Watch): Content {
  const { error, words } = watch.host;
  const message = error ?? (watch.player?.ended ? undefined : watch.plan?.slow);
  if (!message) return nothing;
  const { fits, n } = message.values ?? {};
  const offer = () =>
    watch.switchTo(`${fits}`, [
      ["n", `${n}`],
      ["seed", watch.value("seed")],
    ]);
  const action = fits
    ? button(words.t("offer.algorithm", { name: words.t(`algorithm.${fits}`) }), offer)
    : nothing;
  return notice(words.say(message), action, error ? "error" : "advice");
}

/** What Play showed when it was pressed. Leaving a field can start a new run before the click lands. */
let pressedAsPause: boolean | undefined;

export function transport(watch: Watch): TemplateResult {
  const { player, host } = watch;
  const { t } = host.words;
  const playing = Boolean(player?.playing || (player?.goal ?? 0) > (player?.steps ?? 0) + 1);
  const toggle = (event: MouseEvent) =>
    ((event.detail > 0 ? pressedAsPause : undefined) ?? playing) ? watch.pause() : watch.play();
  const play = html`<button type="button" class="primary" @pointerdown=${() => {
    pressedAsPause = playing;
  }} @click=${toggle}>
    ${t(playing ? "pause" : player?.ended ? "replay" : "play")}
  </button>`;
  if (host.options.controls === "minimal") {
    const { ending, state } = player?.snapshot ?? {};
    const status = ending
      ? host.words.say(ending)
      : state
        ? t("status", { step: state.steps, pairs: state.conflicts })
        : "";
    return html`<div class="transport">${play}<p class="muted">${status}</p></div>`;
  }

  const { speed } = host.options;
  const speeds = [...new Set(["auto", ...SPEEDS, speed, "max"])].map((value): [string, string] => [
    `${value}`,
    typeof value === "number" ? t("speed.steps", { count: value }) : t(`speed.${value}`),
  ]);
  const setSpeed = (value: string) => {
    host.options.speed = value === "auto" || value === "max" ? value : Number(value);
    host.refresh();
  };
  return html`<div class="transport">
    ${play}
    ${button(t("back"), () => watch.step(-1), "", !player?.steps)}
    ${button(t("step"), () => watch.step(1), "", !player || player.ended)}
    ${button(t("reset"), () => watch.seek(0), "", !player?.steps)}
    <input
      type="range"
      aria-label=${t("scrub")}
      max=${Math.max(player?.length ?? 0, 1)}
      .value=${live(`${player?.goal ?? player?.steps ?? 0}`)}
      @input=${(event: Event) => watch.seek((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${select(t("speed"), `${speed}`, speeds, setSpeed)}
  </div>`;
}

export function zoomBar(watch: Watch): Content {
  const { board, host, drafts } = watch;
  const { t } = host.words;
  const { movable, zoomed, x, y, span, n } = board.camera;
  if (!movable || !watch.player || host.options.controls === "minimal") return nothing;
  const goTo = (text: string) =>
    host.attempt(() => {
      if (text.trim()) board.goTo(host.engines.get().read_whole(t("zoom.row"), text, 1, n) - 1);
      drafts.clear();
    });
  const [first, last] = [
    (from: number) => Math.floor(from) + 1,
    (from: number) => Math.min(Math.ceil(from + span), n),
  ];
  const where = zoomed
    ? t("zoom.view", { top: first(y), bottom: last(y), left: first(x), right: last(x) })
    : "";
  const crowded = (span * span) / n > 2500;
  return html`<div class="row zoom">
      ${iconButton("+", t("zoom.in"), () => board.closeIn(n > 10_000 ? 8 : 2))}
      ${iconButton("−", t("zoom.out"), () => board.look((camera) => camera.zoom(n > 10_000 ? 1 / 8 : 1 / 2)))}
      ${button(t("zoom.whole"), () => board.showWhole(), "", !zoomed)}
      <label>${t("zoom.go")} ${drafts.field("row", "", goTo)}</label>
    </div>
    <p class="muted">${where} ${crowded ? t("zoom.density") : zoomed && span <= 100 ? t("zoom.arrows") : ""}</p>`;
}
