import { personOf } from "../../../core/history/schoolProfile";
import { appAddress } from "../../../platform/address";
import { profileId } from "../../../platform/storage/profiles";
import { SERVER_BEAT, type LiveMessage, type LiveNews } from "../model/live";

export type LineEvent =
  | { readonly type: "connected" | "dropped" }
  | { readonly type: "news"; readonly news: LiveNews };

export interface Socket {
  readonly send: (message: LiveMessage) => void;
  readonly hangUp: () => void;
}

/** A line that says nothing for this long is dead, though the browser may not know for minutes. */
const QUIET_FOR = 2.5 * SERVER_BEAT;

export function openSocket(report: (event: LineEvent) => void): Socket {
  const url = new URL("api/live", appAddress().replace(/^http/, "ws"));
  url.searchParams.set("person", personOf(profileId()) ?? "");
  const socket = new WebSocket(url);
  const hangingUp = new AbortController();
  const { signal } = hangingUp;
  const drop = (): void => report({ type: "dropped" });
  let heardAt = performance.now();
  const listening = setInterval(
    () => performance.now() - heardAt > QUIET_FOR && drop(),
    SERVER_BEAT,
  );
  socket.addEventListener("open", () => report({ type: "connected" }), {
    signal,
  });
  socket.addEventListener("close", drop, { signal });
  addEventListener("offline", drop, { signal });
  socket.addEventListener(
    "message",
    ({ data }: MessageEvent<string>) => {
      heardAt = performance.now();
      const news = JSON.parse(data) as LiveNews;
      if (news.kind !== "beat") report({ type: "news", news });
    },
    { signal },
  );
  return {
    send(message): void {
      if (socket.readyState === WebSocket.OPEN)
        socket.send(JSON.stringify(message));
    },
    hangUp(): void {
      hangingUp.abort();
      clearInterval(listening);
      socket.close();
    },
  };
}
