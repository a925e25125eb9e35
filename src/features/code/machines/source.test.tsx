// @vitest-environment jsdom
import "fake-indexeddb/auto";
import { expect } from "vitest";
import { walkEveryPath } from "../../../app/testing/walk";
import { Refusal } from "../../../core/refusal";
import { roundState } from "../../../play/typing/testing/rounds";
import { alertText, keptText } from "../../texts/testing/texts";
import { SourceView } from "../view/SourceScreen";
import { sourceMachine } from "./source";

walkEveryPath(sourceMachine, {
  inputs: [
    { id: "code-1", link: { targets: {} }, indents: "typed", isColoured: true },
  ],
  events: [],
  outcomes: {
    fetchLayout: [
      { output: undefined },
      { error: new Refusal({ code: "layout-unfetched", layout: "de" }) },
    ],
    loadText: [{ output: keptText("a()") }, { output: undefined }],
  },
  view: (actor) => <SourceView actor={actor} query="" />,
  check(now) {
    const { text } = now.context;
    expect(roundState()).toBe(text && "playing");
    if (now.matches("refused"))
      expect(alertText()).toContain("de could not be fetched");
    if (now.matches("open") && !text)
      expect(alertText()).toContain("only in the browser");
  },
});
