import "../../src/features/catalog";
import { assignmentHref } from "../../src/features/assignments/model/assignmentLink";
import { assignmentOf } from "../../src/features/assignments/model/testing/pupil";

/** The link of an assignment with a step for each text. */
export function homework(...texts: string[]) {
  const steps = texts.map(
    (text) => ({ kind: "text", title: "", text }) as const,
  );
  return assignmentHref(assignmentOf("", { steps })) as string;
}
