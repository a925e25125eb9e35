import { t } from "@lingui/core/macro";
import type { SchoolReason } from "../model/reasons";

export function explainSchool(reason: SchoolReason): string {
  switch (reason) {
    case "unreached":
      return t`The school’s server cannot be reached. Check the network.`;
    case "database-lost":
      return t`The server cannot reach its database. Tell whoever runs it.`;
    case "disk-full":
      return t`The server’s disk is full. Tell whoever runs it.`;
    case "other-school":
      return t`The server has another database than the one that you signed in to. Tell whoever runs it.`;
    case "signed-out":
    case "erased":
      return t`You are not signed in.`;
    case "forbidden":
      return t`This is not yours to see or change, or is no longer there.`;
    case "gone":
      return t`That is no longer there.`;
    case "door-shut":
      return t`Your class’s door is shut. Ask your teacher to open it, or use your card.`;
    case "name-locked":
      return t`That was too many wrong pictures. Ask your teacher to free your name.`;
    case "wrong-picture":
      return t`That is not your picture. Try again.`;
    case "no-such-code":
      return t`No class or card has that code. Check it, or ask your teacher for a new card.`;
    case "link-spent":
      return t`This link has been used, or is too old. Ask for a new one.`;
    case "too-many-guesses":
      return t`That was too many wrong codes. Wait a minute, and try again.`;
    case "too-fast":
      return t`That was too much at once. Wait a moment, and try again.`;
    case "last-teacher":
      return t`A class needs a teacher. Share it with another first.`;
    case "too-large":
      return t`That is too large for the server to take.`;
    case "class-full":
      return t`This class has no room for more. Begin a new one.`;
    case "too-many-classes":
      return t`You have as many classes as one teacher may. Ask an administrator to erase old ones.`;
    case "other-origin":
      return t`The server does not take this page for its own. If it is behind a proxy, that must pass the Host header on.`;
    case "unreadable":
    case "no-such-route":
      return t`The server did not understand that. Reload the page, and try again.`;
  }
}
