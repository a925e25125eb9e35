import { t } from "@lingui/core/macro";
import { Check, Lock } from "lucide-react";
import type { ReactElement } from "react";
import { hasPin } from "../../../platform/storage/lock";
import { profileId, profiles } from "../../../platform/storage/profiles";
import { useAtom } from "@xstate/store-react";
import { Action } from "../../../ui/Action";
import styles from "./Profiles.module.css";
import { usePerson } from "./usePerson";

/** A button to switch to each person. The current one is there only if staying does something. */
export function People({
  onStay,
}: {
  readonly onStay?: () => void;
}): ReactElement {
  const person = usePerson();
  const people = useAtom(profiles).filter(
    ({ id }) => onStay ?? id !== profileId(),
  );
  return (
    <div className={styles.choices}>
      {people.map(({ id, name }) => (
        <Action
          key={id}
          onClick={
            id === profileId()
              ? onStay
              : (): void => person.send({ type: "switch", to: id })
          }
        >
          {id === profileId() ? (
            <Check
              size={18}
              aria-label={t({ message: "Now", context: "the profile in use" })}
            />
          ) : (
            hasPin(id) && <Lock size={16} aria-hidden />
          )}
          <bdi>{name}</bdi>
        </Action>
      ))}
    </div>
  );
}
