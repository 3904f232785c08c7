// For unit tests, which run with no browser.

import { vi } from "vitest";

/** Gives the globals a storage that holds these entries, and a way to make it full. */
export function stubStorage(entries: Record<string, string> = {}) {
  const methods = {
    full: false,
    getItem: (key: string) => storage[key] ?? null,
    removeItem: (key: string) => delete storage[key],
    setItem(key: string, value: string) {
      if (methods.full) throw new Error("QuotaExceededError");
      storage[key] = value;
    },
  };
  const storage: Record<string, string> = Object.assign(Object.create(methods), entries);
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("dispatchEvent", () => {});
  return { storage, fill: (full: boolean) => Object.assign(methods, { full }) };
}
