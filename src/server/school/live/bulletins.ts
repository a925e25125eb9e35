import type { Presence } from "@colyseus/core";
import type { Doing } from "../../../features/classes/model/live";

/** What one process tells the others, and itself, of a person or a class. */
export type Bulletin = Readonly<
  | { kind: "records"; person: string; device: string }
  /** What they may do has changed. */
  | { kind: "standing"; person: string }
  /** The first concerns only its teachers, and the second its pupils too. */
  | { kind: "page" | "timetable"; class: string }
  /** A teacher is looking; a pupil has come, and asks whether one is. */
  | { kind: "watched" | "arrived"; class: string }
  | {
      kind: "rounds";
      class: string;
      pupil: string;
      rounds: number;
      isEnded: boolean;
    }
  | {
      kind: "doing";
      class: string;
      pupil: string;
      line: string;
      doing: Doing | null;
    }
>;

type Subject = { readonly person: string } | { readonly class: string };

function topicOf(subject: Subject): string {
  return "person" in subject
    ? `keystride:person:${subject.person}`
    : `keystride:class:${subject.class}`;
}

/** Redis refuses what comes as the process stops, and unheard that would end it with an error. */
function unawaited(sending: unknown): void {
  Promise.resolve(sending).catch(() => undefined);
}

/** Nothing waits on these, so while Redis is down only the live view suffers. */
export class Bulletins {
  constructor(readonly presence: Presence) {}

  post(bulletin: Bulletin): void {
    unawaited(this.presence.publish(topicOf(bulletin), bulletin));
  }

  /** Gives the way to stop. */
  follow(subject: Subject, hear: (bulletin: Bulletin) => void): () => void {
    unawaited(this.presence.subscribe(topicOf(subject), hear));
    return () => unawaited(this.presence.unsubscribe(topicOf(subject), hear));
  }
}
