// A phone shows notifications only for a service worker. This one leads a tap on one to its table.

interface NotificationClick extends Event {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

declare const clients: {
  matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};

async function show(url: string) {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  await (pages.find((page) => page.url === url)?.focus() ?? clients.openWindow(url));
}

addEventListener("notificationclick", (event) => {
  const click = event as NotificationClick;
  click.notification.close();
  click.waitUntil(show(click.notification.data));
});
