import type { AppSnapshot } from "../generated/shared";
import { useSynced } from "../kit/kernel";

export const useSite = () => useSynced("app", (app: AppSnapshot) => app.site);

/** Whether the app has the page to itself, as it does not in a notebook. */
export const useOwnPage = () => useSite().emblems_url !== null;

/** A form to post to the server, with the token that shows it to come from one of its pages. */
export function formOf(fields: Record<string, string> = {}): URLSearchParams {
  const _xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  return new URLSearchParams({ ...fields, _xsrf });
}
