import { useTrait } from "../kit/kernel";

/** The snapshot of the "app" service. */
export interface Site {
  shared: boolean;
  lan_url: string | null;
  emblems_url: string | null;
}

export const useSite = () => useTrait<Site>("app");
