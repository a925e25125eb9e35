import { t } from "@lingui/core/macro";
import type { Form } from "../../../assignments/model/assignment";
import { tasksIn, type Step } from "../../../assignments/model/steps";
import { kindOfField } from "../../../../core/records/edited";
import type { FieldInWords } from "../../../../ui/Collisions";
import { formatPercent } from "../../../../i18n/format";
import { formatDay } from "../../../../i18n/phrases";
import { ownTitleOf } from "../../../assignments/view/titles";
import { optionName } from "./ruleOptions";

function stepInWords(step: Step): string {
  return tasksIn(step)
    .map((task) =>
      [
        ownTitleOf(task),
        task.kind === "typing" ? task.text : "text" in step && step.text,
      ]
        .filter(Boolean)
        .join(": "),
    )
    .join(" / ");
}

function fields(): Readonly<Record<string, FieldInWords>> {
  return {
    title: { name: t`Title`, show: String },
    note: { name: t`Note to pupils`, show: String },
    step: { name: t`A step`, show: stepInWords },
    wpm: { name: t`Target WPM`, show: String },
    kph: { name: t`Target net keystrokes an hour`, show: String },
    accuracy: {
      name: t`Target accuracy`,
      show: (share: number) => formatPercent(share),
    },
    rule: {
      name: t`At a wrong key`,
      show: (value: string) => optionName("rule", value),
    },
    keyboard: {
      name: t`Keyboard on screen`,
      show: (value: string) => optionName("keyboard", value),
    },
    blur: {
      name: t`On clicking away`,
      show: (value: string) => optionName("blur", value),
    },
    due: { name: t`Due date`, show: (day: string) => formatDay(day) },
    games: {
      name: t`Offer a game`,
      show: (isOn: boolean) => (isOn ? t`yes` : t`no`),
    },
    form: { name: t`Form`, show: ({ address }: Form) => address },
  };
}

export function fieldInWords(field: string): FieldInWords | undefined {
  return fields()[kindOfField(field)];
}
