// Checks on data from outside (storage, files), each of which also gives the type that it checks.

/** Returns the value, with nothing in it but what is described, or throws a `Misshapen`. */
export type Shape<T> = (value: unknown) => T;
export type Of<S> = S extends Shape<infer T> ? T : never;

export class Misshapen extends Error {
  /** The keys and indexes that lead to the fault. */
  path: (string | number)[] = [];
}

function expect<T>(what: string, fits: (value: unknown) => boolean): Shape<T> {
  return (value) => {
    if (!fits(value)) throw new Misshapen(`should be ${what}`);
    return value as T;
  };
}

function within<T>(step: string | number, shape: Shape<T>, value: unknown): T {
  try {
    return shape(value);
  } catch (error) {
    if (error instanceof Misshapen) error.path.unshift(step);
    throw error;
  }
}

export const text = expect<string>("text", (value) => typeof value === "string");
export const number = expect<number>("a number", Number.isFinite);
export const flag = expect<boolean>("yes or no", (value) => typeof value === "boolean");

export const whole = (least: number, most: number) =>
  expect<number>(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most,
  );

export const oneOf = <T>(choices: readonly T[]) =>
  expect<T>(`one of ${choices.join(", ")}`, (value) => choices.includes(value as T));

export const orNull =
  <T>(shape: Shape<T>): Shape<T | null> =>
  (value) =>
    value === null ? null : shape(value);

export const listOf =
  <T>(shape: Shape<T>): Shape<T[]> =>
  (value) =>
    expect<unknown[]>("a list", Array.isArray)(value).map((item, at) => within(at, shape, item));

const object = expect<Record<string, unknown>>("an object", (value) => value instanceof Object);

export const anything: Shape<unknown> = (value) => value;

/** An object with any keys, whose values are all alike. */
export const mapOf =
  <T>(shape: Shape<T>): Shape<Record<string, T>> =>
  (value) =>
    Object.fromEntries(
      Object.entries(object(value)).map(([key, item]) => [key, within(key, shape, item)]),
    );

export function record<F extends Record<string, Shape<unknown>>>(fields: F) {
  return (value: unknown) => {
    const given = object(value);
    const read = Object.entries(fields).map(([key, of]) => [key, within(key, of, given[key])]);
    return Object.fromEntries(read) as { [K in keyof F]: Of<F[K]> };
  };
}

/** A further check on a value of the right shape. `fault` says what is wrong, if anything is. */
export const unless =
  <T>(shape: Shape<T>, fault: (value: T) => string | false | undefined): Shape<T> =>
  (value) => {
    const read = shape(value);
    const message = fault(read);
    if (message) throw new Misshapen(message);
    return read;
  };
