import { t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import type { LandId } from "../../../../core/journey/lands";
import type { Traveller } from "../../../../core/journey/verdict";
import { landTitle } from "../../../../i18n/lands";
import { Action, Actions } from "../../../../ui/Action";
import { Page } from "../../../../ui/Page";
import { useKeptFocus } from "../../../../ui/useKeptFocus";
import { Character } from "../../../badges/view/Character";
import { LandCertificate } from "../LandCertificate";
import { Fig } from "../map/Fig";
import { Vista } from "../map/Vista";
import { ReadAloud } from "../ReadAloud";
import styles from "./Step.module.css";

interface TellingProps {
  readonly land: LandId;
  readonly text: string;
  readonly lang: string;
}

/** A part of the story that is read, under a picture of its land. */
function Telling({
  land,
  title,
  text,
  lang,
  children,
}: TellingProps & {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  useKeptFocus();
  return (
    <Page title={title} tools={<ReadAloud text={text} lang={lang} />}>
      <section className={styles.telling}>
        <div className={styles.scene}>
          <Vista land={land} />
          <div className={styles.travellers}>
            <Character />
            <Fig pose="waving" />
          </div>
        </div>
        <p role="status" lang={lang} dir="ltr">
          {text}
        </p>
        <Actions>{children}</Actions>
      </section>
    </Page>
  );
}

export function Arrival({
  onDone,
  ...telling
}: TellingProps & { readonly onDone: () => void }): ReactElement {
  return (
    <Telling {...telling} title={landTitle(telling.land)}>
      <Action kind="primary" onClick={onDone}>{t`Let’s go`}</Action>
    </Telling>
  );
}

interface FarewellProps extends TellingProps {
  readonly traveller: Traveller;
  readonly hasCertificate: boolean;
  readonly children: ReactNode;
}

export function Farewell({
  traveller,
  hasCertificate,
  children,
  ...telling
}: FarewellProps): ReactElement {
  return (
    <Telling
      {...telling}
      title={t`Goodbye, ${{ land: landTitle(telling.land) }}`}
    >
      {children}
      {hasCertificate && <LandCertificate {...traveller} land={telling.land} />}
    </Telling>
  );
}
