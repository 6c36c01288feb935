// What the extension and its pages tell each other.
import type { Offer, ResultPage, Subjects, TablePart, TableWish } from "./protocol.ts";

/** It takes the place of all that a page shows, until the page gets other news. */
export interface Notice {
  kind: "notice";
  text: string;
  offersLocating: boolean;
}

/** What any page may say. */
export type Call = { kind: "ready" } | { kind: "locate" };

export type ToTable = { kind: "subjects"; file: string; subjects: Subjects } | { kind: "part"; part: TablePart };

export type FromTable = { kind: "wish"; file: string; wish: TableWish } | { kind: "stop" } | { kind: "resume" };

export type ToResult = { kind: "page"; page: ResultPage } | { kind: "unchanged" };

export type FromResult =
  { kind: "take"; offer: Offer } | { kind: "stopRuns" } | { kind: "copy"; form: "text" | "latex" };
