import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useAtom } from "@xstate/store-react";
import { Download, Sheet, Upload } from "lucide-react";
import { useEffect, useRef, type ReactElement } from "react";
import type { PastRound } from "../../../core/history/past";
import { Flow } from "../../../platform/actors/Flow";
import { localTime, today } from "../../../platform/clock";
import { download } from "../../../platform/download";
import {
  isSignedIn,
  profileId,
  profiles,
} from "../../../platform/storage/profiles";
import { Action, Actions } from "../../../ui/Action";
import { FilePicker } from "../../../ui/FilePicker";
import { Notice } from "../../../ui/Notice";
import { Aside, Card } from "../../../ui/Page";
import { ignoreSecondClick } from "../../../ui/doubleClick";
import { backupMachine, type BackupActor } from "../machines/backup";
import type { ImportActor } from "../machines/import";
import { backupNews } from "./backupNews";
import styles from "./DataCard.module.css";
import { EveryonesBackup } from "./EveryonesBackup";
import { ImportNews } from "./ImportNews";
import { LastImport } from "./LastImport";
import { roundsCsv } from "./roundsCsv";
import { useImport } from "./useImport";
import type { TagBook } from "../../../core/tags/tags";

interface DataCardProps {
  /** Those that go in the CSV. */
  readonly rounds: readonly PastRound[];
  /** How many there are in all. */
  readonly known: number;
  readonly book?: TagBook;
}

interface TransfersProps extends DataCardProps {
  readonly backup: BackupActor;
  readonly importer: ImportActor;
}

function downloadRounds(rounds: readonly PastRound[], book?: TagBook): void {
  download(
    `keystride-rounds-${today()}.csv`,
    roundsCsv(rounds, localTime, book),
    "text/csv",
  );
}

export function Transfers({
  rounds,
  known,
  book,
  backup,
  importer,
}: TransfersProps): ReactElement {
  const people = useAtom(profiles);
  const news = backupNews(useSelector(backup, (now) => now));
  const phase = useSelector(importer, ({ value }) => JSON.stringify(value));
  const newsOfImport = useRef<HTMLDivElement>(null);
  // What came in lengthens the page above, and would push the news of it out of sight.
  useEffect(() => {
    if (newsOfImport.current?.hasChildNodes())
      newsOfImport.current.scrollIntoView({ block: "center" });
  }, [known, phase]);
  const own = people.filter(({ id }) => id === profileId());
  return (
    <>
      <div onClickCapture={ignoreSecondClick}>
        <Actions>
          <Action onClick={() => backup.send({ type: "backUp", people: own })}>
            <Download size={18} />
            <Trans>Download backup</Trans>
          </Action>
          {people.length > 1 && <EveryonesBackup backup={backup} />}
          <FilePicker
            onPick={([file]) => importer.send({ type: "pick", file })}
          >
            <Upload size={18} />
            <Trans>Import</Trans>
          </FilePicker>
          <Action onClick={() => downloadRounds(rounds, book)}>
            <Sheet size={18} />
            <Trans>Download CSV</Trans>
          </Action>
        </Actions>
      </div>
      <div ref={newsOfImport} className={styles.news}>
        <ImportNews importer={importer} />
      </div>
      <LastImport importer={importer} />
      {news && <Notice kind={news.kind}>{news.text}</Notice>}
    </>
  );
}

export function DataCard(props: DataCardProps): ReactElement {
  const importer = useImport();
  return (
    <Card>
      <h2>
        <Trans>Your data</Trans>
      </h2>
      <Aside>
        {isSignedIn()
          ? t`It is kept on the school’s server too.`
          : t`It is kept in this browser only.`}{" "}
        <Trans>
          A backup holds all that is yours, and adds to what is on any computer
          that you bring it to. You can also bring in your results from
          Monkeytype or keybr.
        </Trans>
      </Aside>
      <Flow logic={backupMachine}>
        {(backup) =>
          importer && <Transfers {...props} {...{ backup, importer }} />
        }
      </Flow>
      <p className={styles.note}>
        <Trans>
          The CSV lists the rounds selected above. Sharing this computer?{" "}
          <a href="#/profiles">Give each person a profile</a>.
        </Trans>
      </p>
    </Card>
  );
}
