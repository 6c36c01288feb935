// The page of the Table view. The server computes; this only says what is in view, and draws it.
import type { FromTable, ToTable } from "../messages.ts";
import type { Explanation, Subject, Subjects, TablePart } from "../protocol.ts";
import { Controls } from "./controls.ts";
import { Grid } from "./grid.ts";
import { button, element, Page } from "./page.ts";

const grid = new Grid(wish);
const controls = new Controls(
  () => {
    grid.highlight(controls.highlighted());
    wish();
  },
  element(
    "span",
    {},
    button("−", () => grid.zoom(-1), "Zoom out"),
    button("+", () => grid.zoom(1), "Zoom in"),
  ),
);
const strip = element("div", { className: "strip" });
const status = element("div", { className: "status", role: "status" });
const reasons = element("div", { className: "reasons" });
const content = element("main", { className: "table" }, controls.bar, grid.box, strip, status, reasons);
const page = new Page<ToTable, FromTable>(content, (message) => {
  if (message.kind === "subjects") {
    follow(message.file, message.subjects);
  } else {
    show(message.part);
  }
});

let shown: { file: string; subject: Subject } | undefined;
let wished = "";
let explained = "";
let board = "";
let title = "";

/** A value that the user has typed into a field stays, until the caret comes to other arguments. */
function follow(file: string, { atCaret, first }: Subjects): void {
  const last = shown?.file === file ? shown.subject : undefined;
  const subject = first && (atCaret ?? last ?? first);
  shown = subject && { file, subject };
  if (!subject) {
    page.say("This file has no algebra or game yet.");
    return;
  }
  const isNew = subject.name !== last?.name || subject.parameters.join() !== last.parameters.join();
  if (isNew || (!subject.isGuessed && JSON.stringify(subject) !== JSON.stringify(last))) {
    controls.show(subject, isNew);
  }
  page.reveal();
  if (isNew) {
    grid.reset();
  }
  // The same wish may now meet another text.
  wished = "";
  wish();
}

function wish(): void {
  if (shown && !content.hidden) {
    const next = { ...controls.wishFor(shown.subject), area: grid.area(), selection: grid.selection };
    const wanted = JSON.stringify([shown.file, controls.wishFor({ ...shown.subject, isGuessed: false })]);
    if (wanted !== board) {
      // Until the new cells come, the old ones must not pass for those that the fields name.
      board = wanted;
      content.classList.add("outdated");
    }
    if (JSON.stringify(next) !== wished) {
      wished = JSON.stringify(next);
      page.post({ kind: "wish", file: shown.file, wish: next });
    }
  }
}

function show(part: TablePart): void {
  if (part.state !== "working" || part.shape.title !== title) {
    title = part.shape.title;
    content.classList.remove("outdated");
  }
  controls.fit(part.shape);
  strip.replaceChildren(
    ...keyOf(part),
    ...part.properties.map(({ label, state, detail }) =>
      element("span", { className: part.state === "stale" ? "blocked" : state, title: detail }, label),
    ),
  );
  status.replaceChildren(...statusOf(part));
  const explanation = part.state === "stale" ? undefined : part.explanation;
  // The list keeps its place while the grid scrolls.
  const words = JSON.stringify([explanation?.summary, explanation?.steps]);
  if (words !== explained) {
    explained = words;
    reasons.replaceChildren(...(explanation ? reasonsOf(explanation) : []));
  }
  grid.show(part);
}

function keyOf({ shape }: TablePart): Node[] {
  const entry = (className: string, text: string) => element("span", { className }, text);
  if (shape.isScatter) {
    return [
      entry("holds-below", "● P-position"),
      ...(shape.marksMoves ? [entry("move", "● move"), entry("proved", "● both")] : []),
    ];
  }
  const layout =
    shape.heaps === 1
      ? "The heap is the row's number plus the column's."
      : "The first heap runs down, the second across.";
  return shape.heaps > 0 ? [entry("blocked", layout)] : [];
}

function statusOf({ state, note, counterexample, explanation }: TablePart): (Node | string)[] {
  switch (state) {
    case "working":
      return ["Computing… ", button("Stop", () => page.post({ kind: "stop" }))];
    case "stale":
      return [`Not up to date: ${note}`];
    case "stopped":
      return [`${note} `, button("Go on", () => page.post({ kind: "resume" }))];
    case "done": {
      const hint =
        counterexample.length > 0
          ? "Red frames mark the counterexample."
          : "Select a cell to see why it holds its value.";
      return [note || (explanation ? "" : hint)];
    }
  }
}

function reasonsOf({ summary, steps, further }: Explanation): Node[] {
  const rows = steps.map(({ value, reason, spot }) =>
    element(
      "tr",
      { onclick: () => spot && grid.scrollTo(spot) },
      element("th", {}, String(value)),
      element("td", {}, reason),
    ),
  );
  return [
    element("p", {}, summary),
    element("table", {}, ...rows),
    ...(further > 0 ? [element("p", {}, `And ${further} more.`)] : []),
  ];
}
