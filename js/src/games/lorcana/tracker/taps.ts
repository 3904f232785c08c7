import type { Entry } from "../../../generated/lorcana";
import type { Requests } from "../../../generated/services";
import type { SendTap } from "../../../kit/kept-record";

export type Plan = Requests["tracker.begin"][0];
export type Enter = (entry: Entry) => void;
export type Send = SendTap<"tracker">;
