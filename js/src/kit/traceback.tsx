import "./traceback.css";
import { usePlay } from "./play";

/** Where a bot that the reader wrote went wrong. */
export function BotTraceback() {
  const { traceback } = usePlay().session;
  return traceback ? <pre class="traceback panel">{traceback}</pre> : null;
}
