import type { ReactElement } from "react";
import { addProfile, nameProfile } from "../../browser/storage/changeProfiles";
import { profileId, profiles } from "../../browser/storage/profiles";
import { useStore } from "../../browser/store";
import { Aside, Card, Page } from "../../ui/Page";
import { useKeptFocus } from "../../ui/useKeptFocus";
import { NameForm } from "./NameForm";
import { PersonRow } from "./PersonRow";
import styles from "./Profiles.module.css";

export function ProfilesScreen(): ReactElement {
  useKeptFocus();
  const people = useStore(profiles);
  const names = people.map(({ name }) => name);
  const isUnnamed = names.includes("");

  function add([first = "", second = first]: string[]): void {
    if (isUnnamed) nameProfile({ id: profileId(), name: first });
    addProfile(second);
  }

  return (
    <Page
      title="Profiles"
      lead="Each person who shares this computer has their own progress and settings. There are no passwords."
    >
      {!isUnnamed && (
        <Card>
          <ul className={styles.people}>
            {people.map((person) => (
              <PersonRow
                key={person.id}
                person={person}
                otherNames={names.filter((name) => name !== person.name)}
              />
            ))}
          </ul>
        </Card>
      )}
      <Card>
        <h2>Add a person</h2>
        {isUnnamed && (
          <Aside>All that has been typed here so far stays yours.</Aside>
        )}
        <NameForm
          labels={isUnnamed ? ["Your name", "Their name"] : ["Their name"]}
          taken={names}
          action="Add"
          onNames={add}
        />
      </Card>
    </Page>
  );
}
