import type { Entry } from "../../../generated/lorcana";
import type { Requests } from "../../../generated/services";
import type { Arguments } from "../../../kit/kernel";

export type Plan = Requests["tracker.begin"][0];

export type Enter = (entry: Entry) => void;

/** Has Python count a tap. */
export type Send = <Name extends Tap>(request: Name, ...args: Arguments<`tracker.${Name}`>) => void;
export type Tap = "enter" | "undo" | "next_game";
