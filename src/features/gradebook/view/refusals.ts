import { plural, t } from "@lingui/core/macro";
import { explainCommon } from "../../../i18n/refusals";
import type { Problem, ProblemReason } from "../files/readResults";
import type { RosterFileReason } from "../files/rosterFile";

export function explainRoster(reason: RosterFileReason): string {
  switch (reason.code) {
    case "roster-too-long":
      return t`A class can have ${plural({ most: reason.most }, { one: "# pupil", other: "# pupils" })} at most.`;
    case "roster-too-large":
      return t`This is too large for a roster. Keep only the columns with names and email addresses, for ${plural({ most: reason.most }, { one: "# pupil", other: "# pupils" })} at most.`;
    case "line-too-long":
      return t`One line is far too long. Put one pupil on each line.`;
    case "open-quote":
      return t`Line ${{ line: reason.line }} has a quotation mark that is never closed. Remove it.`;
    case "list-without-names":
      return t`There are no names in this list. Tick the pupils and the columns with their names, or clear the list.`;
    case "name-too-long":
      return t`“${{ start: reason.start }}…” is too long for a name. Put one pupil on each line.`;
    case "file-without-names":
      return t`There are no names in this file.`;
    case "workbook-unknown":
      return t`Keystride cannot open this kind of spreadsheet. Save it as .xlsx or “CSV UTF-8”, or copy its names and paste them here.`;
    case "workbook-broken":
      return t`This workbook could not be opened. If it has a password, save a copy without one. Or copy its names and paste them here.`;
    default:
      return explainCommon(reason);
  }
}

function causeOf(reason: ProblemReason): string {
  switch (reason.code) {
    case "holds-assignment":
      return t`this is an assignment, not a result.`;
    case "holds-no-result":
      return t`there is no result link in it.`;
    case "pile-too-large":
      return t`This is more than ${{ most: reason.megabytes }} MB. Add it in smaller parts.`;
    case "pile-too-deep":
      return t`It lies inside too many other files. Save it by itself, and add that.`;
    case "pile-not-text":
      return t`It is not UTF-8 text. Save it as “CSV UTF-8”, or paste what it holds.`;
    case "pile-unknown":
      return t`Keystride cannot open this kind of file. Save a spreadsheet as .xlsx and a mail as .eml, or paste what it holds.`;
    case "pile-unreadable":
      return t`It could not be read. Download it again.`;
    default:
      return explainCommon(reason);
  }
}

export function explainProblem({
  name,
  sheet,
  line,
  clue,
  reason,
}: Problem): string {
  const source = sheet === undefined ? name : t`${name}, sheet “${sheet}”`;
  const cause = causeOf(reason);
  if (line === undefined) return t`${source}: ${cause}`;
  return clue
    ? t`${source}, line ${line} (after “${clue}”): ${cause}`
    : t`${source}, line ${line}: ${cause}`;
}
