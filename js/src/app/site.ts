import { useTrait } from "../kit/kernel";

/** The snapshot of the "app" service. */
export interface Site {
  shared: boolean;
  public_url: string | null;
  lan_url: string | null;
  emblems_url: string | null;
}

export const useSite = () => useTrait<Site>("app");
