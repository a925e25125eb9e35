import { Check, UserRound } from "lucide-react";
import { useState, type ReactElement } from "react";
import { switchProfile } from "../../browser/storage/changeProfiles";
import { profileId, profiles } from "../../browser/storage/profiles";
import { useStore } from "../../browser/store";
import { Action, Actions } from "../../ui/Action";
import { closeDialog, Dialog } from "../../ui/Dialog";
import styles from "./Profiles.module.css";

export function ProfileMenu(): ReactElement {
  const people = useStore(profiles);
  const [isOpen, setIsOpen] = useState(false);
  const current = people.find(({ id }) => id === profileId());
  return (
    <>
      <button
        type="button"
        className={styles.current}
        aria-label={`${current?.name}: switch person`}
        onClick={() => setIsOpen(true)}
      >
        <UserRound size={18} />
        <bdi>{current?.name}</bdi>
      </button>
      {isOpen && (
        <Dialog label="Who is typing?" onClose={() => setIsOpen(false)}>
          <h2>Who is typing?</h2>
          <div className={styles.choices}>
            {people.map((person) => (
              <Action
                key={person.id}
                onClick={
                  person === current
                    ? closeDialog
                    : (): void => switchProfile(person.id)
                }
              >
                {person === current && <Check size={18} aria-label="Now" />}
                <bdi>{person.name}</bdi>
              </Action>
            ))}
          </div>
          <Actions>
            <Action kind="quiet" href="#/profiles" onClick={closeDialog}>
              Add, rename or delete
            </Action>
            <Action kind="quiet" onClick={closeDialog}>
              Close
            </Action>
          </Actions>
        </Dialog>
      )}
    </>
  );
}
