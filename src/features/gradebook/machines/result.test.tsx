// @vitest-environment jsdom
import { fireEvent, screen } from "@testing-library/react";
import { beforeEach, expect, vi } from "vitest";
import { walkEveryPath } from "../../../app/testing/walk";
import { sealResult, shortForm } from "../../assignments/model/resultLink";
import { openAndMark, type Opened } from "../files/readResults";
import { keptResultOf } from "../model/keptResult";
import { addResults } from "../storage/addResults";
import { ResultPage } from "../view/ResultScreen";
import { resultMachine } from "./result";
import { bookWith, ELM, from, OAK } from "./testing/samples";

vi.mock("../storage/addResults");

const opened = openAndMark(sealResult(shortForm(from("Ana Lopez")))!) as Opened;
const [without, withIt] = [
  bookWith(),
  bookWith(keptResultOf(opened, { class: OAK.id }, "default")),
];

beforeEach(() => {
  vi.clearAllMocks();
  location.hash = "";
});

walkEveryPath(resultMachine, {
  inputs: [opened],
  events: ({ context }) =>
    context.preview?.isFiled
      ? [{ type: "add" }]
      : [{ type: "chooseClass", id: ELM.id }, { type: "add" }],
  outcomes: {
    loadBook: [{ output: without }, { output: withIt }],
    loadClass: [{ output: without }],
  },
  distinguish: ({ context: { preview } }) => [
    preview?.isNew,
    preview?.group.id,
  ],
  view: (review) => <ResultPage {...opened} review={review} />,
  acts: {
    chooseClass: () =>
      void fireEvent.change(screen.getByLabelText("Class"), {
        target: { value: ELM.id },
      }),
    add() {
      const button = screen.getByText(/to the gradebook/);
      fireEvent.click(button);
      fireEvent.click(button);
    },
  },
  check({ value }, { events }) {
    const isNew = events[0]?.output === without;
    const into = events.some(({ id }) => id) ? ELM : OAK;
    expect(
      screen.queryByText(/to the gradebook/)?.firstChild?.textContent,
    ).toBe(events[0] && `${isNew ? "Add" : "Back"} to the gradebook`);
    expect(
      vi.mocked(addResults).mock.calls.map(([, , manner]) => manner),
    ).toEqual(value === "left" && isNew ? [{ into }] : []);
    expect(location.hash).toBe(value === "left" ? "#/teach/gradebook" : "");
  },
});
