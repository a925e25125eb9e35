import { t } from "@lingui/core/macro";
import { percentCell, writeCsv } from "../../../../core/tables/writeCsv";
import { MINUTE } from "../../../../core/time";
import { accuracy, wpm } from "../../../../core/typing/figures";
import type { ClassPage } from "../../model/answers";
import { targetsOver } from "../../model/settings";
import { currentPupils } from "../class/props";
import { hardKeysInWords } from "./standing";

/** A row for each pupil. */
export function classCsv(page: ClassPage): string {
  const headings = [
    t`Pupil`,
    t`Class`,
    t`Group`,
    t`Rounds`,
    t`Minutes this week`,
    t`Lessons passed`,
    t`Stars`,
    t`WPM, last 7 days`,
    t`Accuracy (%), last 7 days`,
    t`Target WPM`,
    t`Target accuracy, %`,
    t`Hard keys`,
  ];
  const rows = currentPupils(page).map((pupil) => {
    const { tally, keys } = pupil.lately;
    const targets = targetsOver(page.settings.targets, pupil.targets);
    return [
      pupil.name,
      page.name,
      pupil.group,
      pupil.rounds,
      pupil.thisWeek / MINUTE,
      pupil.place?.passed ?? 0,
      pupil.place?.stars ?? 0,
      tally.attempts > 0 ? wpm(tally) : undefined,
      percentCell(accuracy(tally)),
      targets.wpm,
      percentCell(targets.accuracy ?? null),
      hardKeysInWords(keys),
    ];
  });
  return writeCsv([headings, ...rows], navigator.language);
}
