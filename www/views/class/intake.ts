// The controls that take a class's files in and clear them, and what has to be said about that.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { GivenFile } from "../../core/files";
import { droppedFiles, filePicker } from "../../ui/files";
import { button, type Content, notice } from "../../ui/parts";
import type { Classwork, Marker, Results } from "./classwork";
import { MOST_FILES } from "./pile";

export class Intake {
  /** What was on screen when Clear was pressed. Its question stands only while that does. */
  #asked: { results: Results | undefined; shown: Marker["shown"] } | undefined;

  constructor(
    private readonly work: Classwork,
    private readonly take: (files: GivenFile[], mayLack?: boolean) => void,
    private readonly clear: () => void,
  ) {}

  readonly drop = async (event: DragEvent): Promise<void> => {
    const engine = this.work.marker.host.engines.get();
    const enters = (path: string, count: number) => {
      // The folder that was dropped is entered whatever its name.
      const below = path.replace(/^[^/]*/, "");
      const isHidden = engine.up_to_hidden(`${below}/`) === below;
      return count <= MOST_FILES && !isHidden;
    };
    const { files, mayLack } = await droppedFiles(event, enters);
    if (files.length > 0) this.take(files, mayLack);
  };

  pickers(): Content {
    const { t } = this.work.marker.words;
    return html`${filePicker(t("check.files"), "many", this.take)} ${filePicker(t("check.folder"), "folder", this.take)}`;
  }

  /** It asks before it drops verdicts that were not saved. */
  clearButton(): Content {
    const press = () => (this.work.hasUnsavedTable ? this.#ask() : this.clear());
    return button(this.work.marker.words.t("check.clear"), press);
  }

  #ask(): void {
    const { results, marker } = this.work;
    this.#asked = { results, shown: marker.shown };
    marker.host.redraw();
  }

  /** For `ref`. A question that has left the page, as with its view, does not come back. */
  readonly #forgetWhenGone = (question?: Element): void => {
    if (!question) this.#asked = undefined;
  };

  #question(): Content {
    const { results, marker, hasUnsavedTable } = this.work;
    const stands = hasUnsavedTable && this.#asked?.results === results && this.#asked?.shown === marker.shown;
    if (!stands) return nothing;
    const { t } = marker.words;
    const keep = () => {
      this.#asked = undefined;
      marker.host.redraw();
    };
    const answers = [button(t("check.clear-anyway"), this.clear), button(t("check.keep"), keep)];
    return html`<div ${ref(this.#forgetWhenGone)}>${notice(t("check.unsaved"), answers)}</div>`;
  }

  #replaced(): Content {
    const { work } = this;
    const { t } = work.marker.words;
    const { replaced } = work.pile;
    if (replaced.length === 0) return nothing;
    const said = t(replaced.length === 1 ? "class.replaced" : "class.replaced-many", {
      name: replaced[0]?.name ?? "",
      count: replaced.length,
    });
    const keep = button(t("class.keep-both"), () => work.keepBoth());
    return notice(said, keep, "advice");
  }

  notices(): Content {
    const { refusal, mayLack, marker } = this.work;
    const { t, say } = marker.words;
    return html`${this.#question()} ${refusal && notice(say(refusal))}
      ${mayLack ? notice(t("class.may-lack"), nothing, "advice") : nothing} ${this.#replaced()}`;
  }
}
