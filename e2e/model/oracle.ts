import type { Act } from "./acts";

export interface Game {
  clock: string;
  /** Right keys, or answers, to the end. */
  length: number;
  pausesOnBlur: boolean;
  intro?: number;
  isFree?: boolean;
  isQuiz?: boolean;
  seconds?: number;
}

/**
 * What a person should see, worked out a second at a time from the written rules. The paths come
 * from the real chart, so the answers must not: a broken chart would agree with itself.
 */
export class Oracle {
  toFind = 0;
  cursor = 0;
  attempts = 0;
  errors = 0;
  active = 0;
  silence = 0;
  onQuestion = 0;
  countIn = 0;
  hasStarted = false;
  isRunning = false;
  isIdle = false;
  isReviewing = false;
  isOver = false;
  pausedBy: string | undefined;

  constructor(readonly game: Game) {
    this.toFind = game.intro ?? 0;
    if (game.clock === "countdown") this.run();
  }

  get state() {
    if (this.isOver) return "level-complete";
    if (this.toFind > 0) return "intro";
    if (this.pausedBy !== undefined) return "paused";
    return this.isIdle ? "idle" : "playing";
  }

  get clock() {
    if (this.isRunning) return "running";
    return this.hasStarted ? "stopped" : "waiting";
  }

  run() {
    [this.hasStarted, this.isRunning, this.isIdle, this.silence] = [
      true,
      true,
      false,
      0,
    ];
  }

  end() {
    [this.isOver, this.isRunning, this.countIn] = [true, false, 0];
  }

  pass(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      if (this.isRunning) {
        this.active++;
        if (++this.silence === 30 && this.game.clock === "typing")
          [this.isRunning, this.isIdle] = [false, true];
        if (++this.onQuestion === this.game.seconds) this.answer(false);
      } else if (this.countIn > 0 && --this.countIn === 0) this.run();
    }
  }

  answer(isRight: boolean) {
    this.attempts++;
    if (!isRight) this.errors++;
    if (isRight || this.game.isQuiz) this.cursor++;
    if (!this.game.isQuiz)
      return this.cursor === this.game.length ? this.end() : undefined;
    this.isReviewing = true;
    this.isRunning = this.game.clock === "shared";
    if (this.errors === 2) this.end();
  }

  key(isRight: boolean) {
    if (this.state === "intro" && isRight) return void this.toFind--;
    if (this.state !== "playing" && this.state !== "idle") return;
    if (this.isReviewing) {
      [this.isReviewing, this.onQuestion] = [false, 0];
      return this.cursor === this.game.length ? this.end() : this.run();
    }
    if (!this.isRunning && this.game.clock !== "typing") return;
    this.run();
    this.answer(isRight);
  }

  pause(cause: string) {
    if (this.pausedBy === "blur" && cause === "hide") this.pausedBy = cause;
    if (
      (this.state !== "playing" && this.state !== "idle") ||
      this.game.clock === "shared"
    )
      return;
    [this.pausedBy, this.isRunning, this.isIdle, this.countIn] = [
      cause,
      false,
      false,
      0,
    ];
  }

  comeBack(from: string | undefined) {
    if (this.pausedBy === undefined || this.pausedBy !== from) return;
    this.pausedBy = undefined;
    if (this.game.clock === "countdown" && !this.isReviewing) this.countIn = 3;
  }

  /** Gives the oracle of the round that is now on the page. */
  after(act: Act): Oracle {
    if (act === "restart")
      return new Oracle(
        this.state === "intro" ? this.game : { ...this.game, intro: 0 },
      );
    if (act === "right" || act === "sleep, then right" || act === "wrong")
      this.key(act !== "wrong");
    if (
      act === "backspace" &&
      this.game.isFree &&
      ["playing", "idle"].includes(this.state)
    ) {
      [this.cursor, this.silence] = [Math.max(0, this.cursor - 1), 0];
    }
    if (act === "skip") this.toFind = 0;
    if ((act === "blur" && this.game.pausesOnBlur) || act === "hide")
      this.pause(act);
    if (act === "escape" || act === "sleep, then escape") this.pause("escape");
    if (act === "focus") this.comeBack("blur");
    if (act === "show") this.comeBack("hide");
    if (act === "enter" || act === "click") this.comeBack(this.pausedBy);
    if (act === "start" && !this.hasStarted && !this.isOver) this.run();
    if (act === "stop") this.end();
    if (act === "restore" && !this.isOver) {
      this.pause("escape");
      this.pausedBy = "escape";
    }
    return this;
  }
}
