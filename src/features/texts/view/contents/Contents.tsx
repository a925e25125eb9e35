import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useSelector } from "@xstate/react";
import { useMemo, type ReactElement } from "react";
import type { ActorRefFrom } from "xstate";
import { textHref } from "../../../../core/links/routes";
import { Flow } from "../../../../platform/actors/Flow";
import { Action, Actions } from "../../../../ui/Action";
import { Meter } from "../../../../ui/Meter";
import { Aside, Card, Page } from "../../../../ui/Page";
import { contentsMachine } from "../../machines/contents";
import { chaptersOf } from "../../model/chapters";
import { placesLeft } from "../../model/jump";
import { readable } from "../../model/readable";
import { wordsFrom } from "../../model/search";
import type { OpenText } from "../../storage/texts";
import { percentTyped, shareTyped } from "../shareTyped";
import { TextMissing } from "../TextMissing";
import { timeLeftIn } from "../timeLeft";
import type { BookProps } from "./book";
import { Chapters } from "./Chapters";
import styles from "./Contents.module.css";
import { Place } from "./Place";
import { Search } from "./Search";

function EarlierPlaces(book: BookProps): ReactElement | null {
  const { text, read } = book;
  const places = placesLeft(text);
  if (places.length === 0) return null;
  return (
    <Card>
      <h2>
        <Trans>Return to where you were</Trans>
      </h2>
      <ol className={styles.rows}>
        {places.map((place) => (
          <Place key={place} {...book} place={place}>
            {wordsFrom(read.text, read.indexOf(place))}
          </Place>
        ))}
      </ol>
    </Card>
  );
}

interface BookPageProps {
  readonly text: OpenText;
  readonly speed: number | undefined;
  readonly options: string;
  readonly onJump: (place: number) => void;
}

function BookPage(props: BookPageProps): ReactElement {
  const { text, speed, options, onJump } = props;
  const [read, chapters] = useMemo(
    () => [readable(text.passage), chaptersOf(text)] as const,
    [text],
  );
  const book = { text, read, chapters, onJump };
  const share = shareTyped(text.place, text);
  const onward = text.place < text.length ? undefined : text.next;
  return (
    <Page title={text.title} lead={text.author && <bdi>{text.author}</bdi>}>
      <Card>
        <p className={styles.standing}>
          <b>{t`You are ${share} of the way through`}</b>{" "}
          <span>{timeLeftIn(text, speed)}</span>
        </p>
        <Meter
          label={t`Place in the book`}
          percent={percentTyped(text.place, text)}
        />
        {text.place < text.length && (
          <Aside>
            <bdi>{wordsFrom(read.text, read.indexOf(text.place))}</bdi>
          </Aside>
        )}
        <Actions>
          {onward && (
            <Action kind="primary" href={textHref(onward) + options}>
              {t`Next volume`}
            </Action>
          )}
          <Action
            kind={onward ? "plain" : "primary"}
            href={textHref(text.id) + options}
          >
            {text.place < text.length ? t`Carry on` : t`Type it again`}
          </Action>
          <Action href="#/practise">{t`Choose another text`}</Action>
        </Actions>
      </Card>
      <Search {...book} />
      <EarlierPlaces {...book} />
      <Chapters {...book} speed={speed} />
    </Page>
  );
}

export function ContentsView({
  actor,
}: {
  readonly actor: ActorRefFrom<typeof contentsMachine>;
}): ReactElement | null {
  const { loaded, options } = useSelector(actor, ({ context }) => context);
  if (loaded === undefined) return null;
  const { text, speed } = loaded;
  if (text === undefined) return <TextMissing />;
  return (
    <BookPage
      {...{ text, speed, options }}
      onJump={(place) => actor.send({ type: "jump", place })}
    />
  );
}

export function Contents(input: {
  readonly id: string;
  readonly options: string;
}): ReactElement {
  return (
    <Flow logic={contentsMachine} input={input}>
      {(actor) => <ContentsView actor={actor} />}
    </Flow>
  );
}
