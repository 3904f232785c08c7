import { useTrait } from "../kit/kernel";

/** The snapshot of the "app" service. */
export interface Site {
  shared: boolean;
  public_url: string | null;
  lan_url: string | null;
  emblems_url: string | null;
}

export const useSite = () => useTrait<Site>("app");

/** A form to post to the server, with the token that shows it to come from one of its pages. */
export function formOf(fields: Record<string, string> = {}): URLSearchParams {
  const _xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  return new URLSearchParams({ ...fields, _xsrf });
}
