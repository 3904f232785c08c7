// Links that open a seat on another device. None is on the screen until it is asked for.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { RoomSnapshot, Ticket } from "../generated/shared";
import { useConfirm } from "../kit/confirm";
import { Dialog } from "../kit/dialog";
import { useAsk } from "../kit/kernel";
import { CopyLink, QrCode, useLink } from "./invite";

/** Its dialog opens at the tap and not at the answer, so that no secret appears unasked. */
function useSecret<T>() {
  const [open, setOpen] = useState(false);
  const [secret, setSecret] = useState<T>();
  async function show(reply: Promise<T | undefined>) {
    setOpen(true);
    setSecret(undefined);
    const given = await reply;
    setSecret(given);
    if (!given) setOpen(false);
  }
  return { open, secret, show, close: () => setOpen(false) };
}

export function PersonalLink({ room }: { room: RoomSnapshot }) {
  const send = useAsk();
  const confirm = useConfirm();
  const { open, secret, show, close } = useSecret<string>();
  const fetchKey = (renew: boolean) => show(send("app.room.personal_key", { renew }));

  async function renew() {
    const text = "Every personal link that you have made for this seat will stop working.";
    const question = { title: "Make a new link?", text, yes: "Make a new one", no: "Keep it" };
    if (await confirm(question)) await fetchKey(true);
  }

  return (
    <>
      <button type="button" class="button" onClick={() => fetchKey(false)}>
        My personal link
      </button>
      {open && (
        <SecretLink title="Your personal link" room={room} secret={secret} onClose={close}>
          <p>
            It brings your seat to any device, even if this one is lost. Send it to yourself and to
            nobody else: whoever opens it sees your cards. A rematch needs a new link.
          </p>
          <button type="button" class="button" onClick={renew}>
            Seen by someone? Make a new one
          </button>
        </SecretLink>
      )}
    </>
  );
}

/** For this visitor's own seat, or else for the free one that is given. */
export function OneTimeLink({ room, seat }: { room: RoomSnapshot; seat?: number }) {
  const send = useAsk();
  const { open, secret: issued, show, close } = useSecret<Ticket>();
  useLayoutEffect(close, [room.seat]);
  const own = seat === undefined;
  const whose = own ? "your" : `${room.seats[seat]?.name}'s`;
  return (
    <>
      <button type="button" class="button" onClick={() => show(send("app.room.ticket", { seat }))}>
        {own ? "Move my seat to another device" : "Invite someone to it"}
      </button>
      {open && (
        <SecretLink
          title={own ? "Move your seat" : `Pass on ${whose} seat`}
          room={room}
          secret={issued?.ticket}
          onClose={close}
        >
          {issued && (
            <p>
              Open this on the other device within {issued.minutes} minutes. It works once: whoever
              opens it first gets {whose} seat.
            </p>
          )}
        </SecretLink>
      )}
    </>
  );
}

interface SecretLinkProps {
  title: string;
  room: RoomSnapshot;
  /** Undefined until Python has made it. */
  secret: string | undefined;
  onClose(): void;
  children: ComponentChildren;
}

function SecretLink({ title, room, secret, onClose, children }: SecretLinkProps) {
  const link = useLink(`table/${room.code}/${secret}`);
  return (
    <Dialog title={title} class="move-seat narrow-dialog" onClose={onClose}>
      {secret ? (
        <>
          <QrCode link={link} />
          <CopyLink link={link} />
        </>
      ) : (
        <p class="faded" role="status">
          Making the link…
        </p>
      )}
      {children}
    </Dialog>
  );
}
