import type { View } from "../../generated/realm";
import { RealmMap } from "./map";
import { News } from "./news";

/** The map, with what has just happened on it. */
export function Field({ view }: { view: View }) {
  return (
    <div class="realm-field">
      <RealmMap view={view} />
      <News view={view} />
    </div>
  );
}
