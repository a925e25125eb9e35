import { Plural, Trans } from "@lingui/react/macro";
import { BookPlus } from "lucide-react";
import { useCallback, type ReactElement } from "react";
import { useStored } from "../../../platform/storage/useStored";
import { isSignedIn } from "../../../platform/storage/profiles";
import { Action, Actions } from "../../../ui/Action";
import { Notice } from "../../../ui/Notice";
import { Aside } from "../../../ui/Page";
import { NO_CLASS } from "../../gradebook/model/keptResult";
import type { HostActor } from "../machines/host";
import { loadResultsOfRound } from "../storage/results";

interface AfterRoundProps {
  readonly host: HostActor;
  readonly round: string;
}

/** The host's ways on from a round, and where its results are. */
export function AfterRound({ host, round }: AfterRoundProps): ReactElement {
  const load = useCallback(() => loadResultsOfRound(round), [round]);
  const [own] = useStored(load, ["results"]);
  const added =
    own?.filter(({ filing }) => filing.class !== NO_CLASS).length ?? 0;
  return (
    <>
      <Actions>
        <Action kind="primary" onClick={() => host.send({ type: "toLobby" })}>
          <Trans>Next round</Trans>
        </Action>
        <Action onClick={() => host.send({ type: "addToGradebook" })}>
          <BookPlus size={18} /> <Trans>Add to the gradebook</Trans>
        </Action>
      </Actions>
      {added > 0 && (
        <Notice kind="news">
          <Trans>
            Your{" "}
            <a href="#/teach/gradebook" target="_blank">
              gradebook
            </a>{" "}
            has <Plural value={added} one="# result" other="# results" /> from
            this round.
          </Trans>
        </Notice>
      )}
      {own && own.length > added && (
        <Aside>
          <Trans>
            These results are kept. You can also add them later, from the
            gradebook.
          </Trans>
        </Aside>
      )}
      {own?.length === 0 && (
        <Aside>
          {isSignedIn() ? (
            <Trans>
              Pupils who joined from their class have their results in its grid,
              under <a href="#/teach/classes">Classes</a>.
            </Trans>
          ) : (
            <Trans>No pupil played, so there is nothing to add.</Trans>
          )}
        </Aside>
      )}
    </>
  );
}
