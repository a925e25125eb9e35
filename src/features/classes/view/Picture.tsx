import { t } from "@lingui/core/macro";
import {
  Apple,
  Banana,
  Bike,
  Bird,
  Car,
  Carrot,
  Cat,
  Crown,
  Dog,
  Fish,
  House,
  Moon,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Sun,
  TreePine,
  Turtle,
  Umbrella,
  type LucideIcon,
} from "lucide-react";
import type { ReactElement } from "react";
import { PICTURES, type Picture as Name } from "../model/people";
import styles from "./Picture.module.css";

const ART: Readonly<Record<Name, readonly [LucideIcon, () => string]>> = {
  cat: [Cat, (): string => t`Cat`],
  dog: [Dog, (): string => t`Dog`],
  fish: [Fish, (): string => t`Fish`],
  bird: [Bird, (): string => t`Bird`],
  rabbit: [Rabbit, (): string => t`Rabbit`],
  turtle: [Turtle, (): string => t`Turtle`],
  snail: [Snail, (): string => t`Snail`],
  apple: [Apple, (): string => t`Apple`],
  banana: [Banana, (): string => t`Banana`],
  carrot: [Carrot, (): string => t`Carrot`],
  car: [Car, (): string => t`Car`],
  boat: [Sailboat, (): string => t`Boat`],
  bike: [Bike, (): string => t`Bike`],
  rocket: [Rocket, (): string => t`Rocket`],
  house: [House, (): string => t`House`],
  tree: [TreePine, (): string => t`Tree`],
  sun: [Sun, (): string => t`Sun`],
  moon: [Moon, (): string => t`Moon`],
  umbrella: [Umbrella, (): string => t`Umbrella`],
  crown: [Crown, (): string => t`Crown`],
};

const TINTS = 4;

/** The same on a card as on the screen, so that a child can match the two. */
export function Picture({ name }: { readonly name: Name }): ReactElement {
  const [Icon, wordFor] = ART[name];
  return (
    <span
      className={styles.picture}
      data-tint={PICTURES.indexOf(name) % TINTS}
      role="img"
      aria-label={wordFor()}
    >
      <Icon size="62%" strokeWidth={1.6} />
    </span>
  );
}
