import { plural, t } from "@lingui/core/macro";
import { explainCommon } from "../../../i18n/refusals";
import type { AssignmentRefusal } from "../model/assignment";

export function explainAssignment({ reason }: AssignmentRefusal): string {
  switch (reason.code) {
    case "no-steps":
      return t`This assignment has no steps yet.`;
    case "too-many-steps": {
      const { most, extra } = reason;
      return t`An assignment has ${plural(most, { one: "# step", other: "# steps" })} at most. Remove ${extra}.`;
    }
    case "nothing-to-play":
      return t`Step ${{ step: reason.step }} has nothing to play yet.`;
    case "nothing-to-type":
      return t`Step ${{ step: reason.step }} has nothing to type yet.`;
    case "file-without-assignment":
      return t`There is no assignment in this file. Choose the one that your teacher sent.`;
    case "link-to-no-lesson":
      return t`This is not a link to an assignment, a text, a test or a lesson. Copy the whole of it.`;
    default:
      return explainCommon(reason);
  }
}
