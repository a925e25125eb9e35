import { useEffect } from "react";
import { takePrimaryAction } from "../ui/Action";

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, repeat, defaultPrevented } = event;
  const isOnNoControl =
    target instanceof Element &&
    target.matches("body, main, main [type=radio]");
  if (key !== "Enter" || !isOnNoControl || repeat || defaultPrevented) return;
  // The next screen may be drawn at once, and this Enter must not be typed into it.
  event.preventDefault();
  takePrimaryAction();
}

export function useEnterForNextStep(): void {
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return (): void => removeEventListener("keydown", onKeyDown);
  }, []);
}
