import { plural, t } from "@lingui/core/macro";
import { useAtom } from "@xstate/store-react";
import { Command as Menu } from "cmdk";
import { Search, X } from "lucide-react";
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from "react";
import { useOwner } from "../../platform/actors/owner";
import { goTo } from "../../platform/address";
import { announce } from "../../platform/announce";
import { palette } from "../../platform/palette";
import { isLocked } from "../../platform/storage/lock";
import type { Command } from "../../play/commands";
import { roundOnShow } from "../../play/round/tree";
import { Action } from "../../ui/Action";
import { Dialog } from "../../ui/Dialog";
import { Await } from "../../ui/WhenReady";
import { everyCommand, isOffered, readEarlyKeys, search } from "./commands";
import { Lines } from "./Lines";
import styles from "./Palette.module.css";
import { SearchField } from "./SearchField";
import { chooseTest } from "../../platform/storage/chosenTest";

function close(): void {
  palette.set(false);
}

function take(command: Command): void {
  close();
  if ("href" in command)
    return (command.href.startsWith("#/test?") ? chooseTest : goTo)(
      command.href,
    );
  command.run();
  // The page can be heard only once the dialog has gone.
  requestAnimationFrame(() => announce(command.name));
}

/** No key is for the round underneath. */
function keepKey(event: KeyboardEvent): void {
  event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  // The second click on the button that opened this lands on whatever is now there.
  if (event.detail > 1) event.stopPropagation();
  else if (event.target instanceof HTMLDialogElement) close();
}

function Open({ all }: { readonly all: readonly Command[] }): ReactElement {
  const isShut = useAtom(isLocked);
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const offered = all.filter(isOffered);
  const found = search(offered, query);

  useLayoutEffect(() => {
    field.current?.focus();
    const keys = palette.get();
    if (!Array.isArray(keys)) return;
    const early = readEarlyKeys(keys);
    const [best] = search(all.filter(isOffered), early.query);
    palette.set(true);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- keys come until the field has the focus
    setQuery(early.query);
    if (early.isEntered && early.query.trim() && best) take(best);
  }, [all]);

  useEffect(() => {
    addEventListener("hashchange", close);
    return (): void => removeEventListener("hashchange", close);
  }, []);

  return (
    <div hidden onKeyDown={keepKey} onClickCapture={onClick}>
      <Dialog label={t`Commands`} onClose={close}>
        <Menu
          className={styles.palette}
          label={t`Search the commands`}
          shouldFilter={false}
          vimBindings={false}
          loop
        >
          <div className={styles.search}>
            <Search size={20} aria-hidden />
            <SearchField field={field} query={query} onChange={setQuery} />
            {/* Enter on the button must not take the marked line. */}
            <span onKeyDown={keepKey}>
              <Action kind="quiet" label={t`Close`} onClick={close}>
                <X size={20} />
              </Action>
            </span>
          </div>
          <Menu.List label={t`Commands`}>
            <Lines commands={found} isGrouped={!query.trim()} onTake={take} />
          </Menu.List>
          <p
            role="status"
            className={found.length > 0 ? "visually-hidden" : styles.nothing}
          >
            {isShut
              ? t`This profile is locked. Type its PIN first.`
              : plural(
                  { count: found.length },
                  {
                    0: "Nothing has that name. Try fewer letters.",
                    one: "# command",
                    other: "# commands",
                  },
                )}
          </p>
        </Menu>
      </Dialog>
    </div>
  );
}

export function Palette(): ReactElement {
  const owner = useOwner();
  const [commands] = useState(() => everyCommand(roundOnShow(owner)));
  return <Await promise={commands}>{(all) => <Open all={all} />}</Await>;
}
