import type { Component, ComponentChildren } from "preact";

/**
 * A component that its parent does not draw again with the same props. Whatever a move left alone
 * in a snapshot is still the same object. Its own state, or a context that it uses, still draws it.
 *
 * The one in `preact/compat` would also change how every component handles events.
 */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return function Memo(this: unknown, props: Props) {
    (this as Component).shouldComponentUpdate ??= propsChanged;
    return draw(props);
  };
}

function propsChanged(this: Component, next: Record<string, unknown>): boolean {
  const last: Record<string, unknown> = this.props;
  for (const name in next) if (next[name] !== last[name]) return true;
  for (const name in last) if (!(name in next)) return true;
  return false;
}
