import { useEffect, useRef, useState } from "preact/hooks";
import { useAsk } from "../kit/kernel";
import { useNotify } from "../kit/notices";
import { useSite } from "./site";

const QUIET_ZONE = 3;

const isLocal = (url: string) =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(new URL(url).hostname);

/** The link to a place in the app, for another device. Every shared link and QR code is made here. */
export function useLink(path: string): string {
  const { public_url, lan_url } = useSite();
  const here = location.origin + location.pathname;
  return `${public_url ?? ((isLocal(here) && lan_url) || here)}#/${path}`;
}

interface InviteProps {
  code: string;
  place?: "table" | "class";
  label?: string;
}

/** Everything that someone needs in order to find a table or a class. */
export function Invite({ code, place = "table", label = "Invite friends" }: InviteProps) {
  const link = useLink(`${place}/${code}`);
  return (
    <section class="invite panel" aria-label={label}>
      <QrCode link={link} />
      <div>
        <p class="faded">Scan to join, or enter the code</p>
        <p class="invite-code">{code}</p>
        <CopyLink link={link} />
        {isLocal(link) && (
          <p class="faded">
            Only this computer can open that link. For{" "}
            {place === "table" ? "friends' phones" : "students"}, start the server with{" "}
            <code>lore-widgets --host 0.0.0.0</code>
          </p>
        )}
      </div>
    </section>
  );
}

export function QrCode({ link }: { link: string }) {
  const ask = useAsk();
  const [rows, setRows] = useState<string[]>([]);
  useEffect(() => {
    ask("app.qr_code", { link }).then((found) => setRows(found ?? []));
  }, [ask, link]);
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr-code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

export function CopyLink({ link }: { link: string }) {
  const notify = useNotify();
  const field = useRef<HTMLInputElement>(null);

  // A page on a home network has no HTTPS, and so no navigator.clipboard.
  function copy() {
    field.current?.select();
    notify(document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
  }

  return (
    <div class="copy-link">
      <input ref={field} value={link} readOnly aria-label="Link" />
      <button type="button" class="button" onClick={copy}>
        Copy
      </button>
    </div>
  );
}
