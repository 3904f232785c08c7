import { keptRecord } from "../../../kit/kept-record";

export const useMatch = keptRecord({
  service: "tracker",
  recordKey: "lore-widgets.lorcana-tracker",
  outboxKey: "lore-widgets:tracker-taps",
  hasGame: ({ match }) => match !== null,
});
