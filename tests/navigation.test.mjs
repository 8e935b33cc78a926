// The page and the browser's history, in every order in which their events can come.

import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./support/source.mjs";

/** A page in a browser that tells it of a new address late. What the page shows is just its link. */
class Tab {
  entries = [{ address: "first", isMarked: false }];
  at = 0;
  shown = "first";
  followed = [];
  isRefused = false;
  takesWrites = true;
  state = { seen: "first", addsEntry: false };

  handle(event) {
    const { state, effect } = source.navigate(this.state, { ...event, entry: this.entries[this.at] });
    this.state = state;
    if (effect?.kind === "follow") {
      this.shown = effect.address;
      this.followed.push(`${effect.address}${effect.isRevisit ? " again" : ""}`);
      this.redraw();
    } else if (effect) {
      const entry = { address: effect.address, isMarked: true };
      if (this.takesWrites && effect.kind === "pushState") this.add(entry);
      else if (this.takesWrites) this.entries[this.at] = entry;
      this.handle({ kind: "written", address: this.entries[this.at].address });
    }
  }

  add(entry) {
    this.at++;
    this.entries.splice(this.at, Infinity, entry);
  }

  redraw() {
    this.handle({ kind: "drawn", link: this.shown, isRefused: this.isRefused });
  }

  /** The reader goes to another view. */
  show(link) {
    this.handle({ kind: "leaving" });
    this.shown = link;
    this.redraw();
  }

  get addresses() {
    return this.entries.map(({ address }) => address);
  }
}

/** It has been to three views, and is back at the second. */
function usedTab() {
  const tab = new Tab();
  tab.redraw();
  tab.show("second");
  tab.show("third");
  tab.at--;
  tab.handle({ kind: "moved" });
  tab.followed = [];
  return tab;
}

const MOVES = {
  back: (tab) => tab.at--,
  forward: (tab) => tab.at++,
  link: (tab) => tab.add({ address: "linked", isMarked: false }),
};

const EVENTS = {
  ...MOVES,
  popstate: (tab) => tab.handle({ kind: "moved" }),
  hashchange: (tab) => tab.handle({ kind: "moved" }),
  redraw: (tab) => tab.redraw(),
};

function orders(items) {
  if (items.length === 0) return [[]];
  const firsts = [...new Set(items)];
  return firsts.flatMap((first) =>
    orders(items.toSpliced(items.indexOf(first), 1)).map((rest) => [first, ...rest]),
  );
}

function after(order) {
  const tab = usedTab();
  for (const event of order) EVENTS[event](tab);
  return tab;
}

test("Back, Forward and a link are each followed once, in any order of the events and two redraws", () => {
  for (const [move, followed, addresses] of [
    ["back", "first again", ["first", "second", "third"]],
    ["forward", "third again", ["first", "second", "third"]],
    ["link", "linked", ["first", "second", "linked"]],
  ]) {
    const all = orders(["popstate", "hashchange", "redraw", "redraw"]);
    assert.equal(all.length, 12);
    for (const order of all) {
      const tab = after([move, ...order]);
      assert.deepEqual([tab.followed, tab.addresses], [[followed], addresses], `${move}, ${order}`);
    }
  }
});

test("after two quick moves the page shows the last address, and no entry is written over", () => {
  const told = ["popstate", "hashchange"];
  for (const [first, second, shown, addresses] of [
    ["back", "forward", "second", ["first", "second", "third"]],
    ["forward", "back", "second", ["first", "second", "third"]],
    ["back", "link", "linked", ["first", "linked"]],
    ["link", "back", "second", ["first", "second", "linked"]],
  ]) {
    // The browser tells of the second move only after it has made it.
    const all = orders([second, ...told, ...told, "redraw", "redraw"]).filter((order) =>
      told.every((event) => order.lastIndexOf(event) > order.indexOf(second)),
    );
    assert.ok(all.length > 200);
    for (const order of all) {
      const tab = after([first, ...order]);
      assert.deepEqual([tab.shown, tab.addresses], [shown, addresses], `${first}, ${order}`);
    }
  }
});

test("a change replaces its entry, and only leaving adds one", () => {
  const tab = usedTab();
  tab.shown = "changed";
  tab.redraw();
  assert.deepEqual(tab.addresses, ["first", "changed", "third"]);
  tab.show("changed");
  tab.shown = "changed twice";
  tab.redraw();
  assert.deepEqual(tab.addresses, ["first", "changed twice", "third"]);
  tab.show("another");
  assert.deepEqual([tab.addresses, tab.followed], [["first", "changed twice", "another"], []]);
});

test("a link with an error stays in the address, also once the reader has left it", () => {
  const tab = new Tab();
  tab.shown = "its good part";
  tab.isRefused = true;
  tab.redraw();
  tab.show("second");
  assert.deepEqual(tab.addresses, ["first", "second"]);
});

test("an address that the browser would not change is not taken for a new link", () => {
  const tab = usedTab();
  tab.takesWrites = false;
  tab.show("unwritten");
  tab.redraw();
  assert.deepEqual([tab.shown, tab.followed], ["unwritten", []]);
});

test("Back finds a view as it was left only from elsewhere, and with the same settings", () => {
  const watch = { view: "watch", present: false };
  const settings = [["n", "8"]];
  for (const [from, kept, expected] of [
    [{ view: "compare", present: false }, settings, true],
    [{ view: "watch", present: true }, settings, true],
    [watch, settings, false],
    [{ view: "compare", present: false }, [["n", "9"]], false],
    [{ view: "compare", present: false }, undefined, false],
  ]) {
    assert.equal(source.isAsLeft(from, watch, kept, settings), expected);
  }
});
