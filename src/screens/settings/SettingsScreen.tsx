import type { ReactElement } from "react";
import { ownKeyboard } from "../../activities/typing/ownKeyboard";
import { Card, Page } from "../../ui/Page";
import { Choice, Doorway, FixedGoal } from "./Choice";
import { OfflineStatus } from "./OfflineStatus";

export function SettingsScreen(): ReactElement {
  return (
    <Page title="Settings">
      <Card>
        <Doorway
          label="Keyboard layout"
          help={ownKeyboard.get()?.layout.name ?? ""}
          href="#/layouts"
        >
          Change the layout
        </Doorway>
        <Choice
          name="hands"
          label="I type with"
          help="One hand has its own course and fingering."
          options={{
            both: "Both hands",
            left: "Left hand",
            right: "Right hand",
          }}
        />
        <Choice
          name="theme"
          label="Theme"
          options={{
            system: "System",
            light: "Light",
            dark: "Dark",
            contrast: "High contrast",
          }}
        />
        <Choice
          name="textSize"
          label="Text size"
          options={{ small: "Small", medium: "Medium", large: "Large" }}
        />
        <Choice
          name="caret"
          label="Caret"
          options={{ still: "Steps", gliding: "Glides" }}
        />
        <Choice
          name="keyboard"
          label="Keyboard and hands"
          help="A fading keyboard comes back when you hesitate."
          options={{
            fading: "Fade as I learn",
            shown: "Always",
            hidden: "Hidden",
          }}
        />
        <Choice
          name="goal"
          label="Pace goal"
          help="A marker moves through the text for you to keep up with."
          options={{
            adaptive: "Follows me",
            fixed: "Fixed",
            race: "Race my best",
            off: "Off",
          }}
        />
        <FixedGoal />
        <Choice name="sound" label="Sound" options={{ off: "Off", on: "On" }} />
        <Choice
          name="rule"
          label="Rule for wrong keys"
          help="Strict waits for the right key. Free moves on, and Backspace mends. Tests and Backspace lessons are free."
          options={{ strict: "Strict", free: "Free" }}
        />
        <Choice
          name="blur"
          label="Pause when I click away"
          help="Escape, or going to another tab, always pauses."
          options={{ pause: "Pause", continue: "Keep going" }}
        />
        <Doorway
          label="Profiles"
          help="For a computer that several people share. Each has their own progress and settings."
          href="#/profiles"
        >
          Add or change people
        </Doorway>
        <OfflineStatus />
      </Card>
    </Page>
  );
}
