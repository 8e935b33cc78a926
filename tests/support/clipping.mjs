// Runs in the page: finds text that is cut off, and boxes that scroll.

/** For `before`: gives every element a wide font, and the page the function `cutOff`. */
export function lookForClipping() {
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (rules) {
    replaceSync.call(this, `${rules}.app{font-family:Verdana,"DejaVu Sans",sans-serif}`);
  };

  /** Lists of any length, and a dialog, are meant to scroll up and down. */
  const LISTS = ".tab.code, .tab.neighbours, .verdicts, .faults, .excerpt pre, dialog";
  const SMALLEST_TYPE = 10.5;
  const UNSEEN = ".unseen, .word, .typed, textarea, input, option";

  function* everything(root) {
    for (const element of root.querySelectorAll("*")) {
      yield element;
      if (element.shadowRoot) yield* everything(element.shadowRoot);
    }
  }

  function isCutInList(select) {
    const ruler = new OffscreenCanvas(1, 1).getContext("2d");
    const { font, opacity } = getComputedStyle(select);
    ruler.font = font;
    return (
      opacity !== "0" &&
      ruler.measureText(select.selectedOptions[0]?.text ?? "").width > select.clientWidth - 30
    );
  }

  function sticksOut(element) {
    const text = [...element.childNodes].filter(
      (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
    );
    const room = (
      element.closest(".plot, button, dialog") ?? element.getRootNode().host
    )?.getBoundingClientRect();
    return text.some((node) => {
      const range = new Range();
      range.selectNode(node);
      const { left, right } = range.getBoundingClientRect();
      return room && (left < room.left - 2 || right > room.right + 2);
    });
  }

  function faultOf(element) {
    if (element.closest(UNSEEN) || !element.checkVisibility({ visibilityProperty: true })) return undefined;
    if (element.matches("select")) return isCutInList(element) && "is cut";
    const { overflowX, overflowY, fontSize } = getComputedStyle(element);
    const isBox = element instanceof HTMLElement;
    if (isBox && overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1)
      return "is too narrow";
    const isTooLow = isBox && overflowY !== "visible" && element.scrollHeight > element.clientHeight + 1;
    if (isTooLow && !element.matches(LISTS)) return "is too low";
    if (element.matches("p, p > span") && Number.parseFloat(fontSize) < SMALLEST_TYPE) return "is tiny";
    return sticksOut(element) && "sticks out";
  }

  self.cutOff = () => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const faults = [...everything(document.body)].flatMap((element) => {
      const fault = faultOf(element);
      const name = element.getAttribute("class") || element.localName;
      return fault
        ? [`${name} ${fault}: ${element.textContent.trim().replace(/\s+/g, " ").slice(0, 50)}`]
        : [];
    });
    if (scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    if (self !== top && scrollHeight > innerHeight)
      faults.push(`the frame scrolls by ${scrollHeight - innerHeight}`);
    return faults;
  };
}
