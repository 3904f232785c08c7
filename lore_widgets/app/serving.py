"""Starting the server, and telling the host where to find it."""

import asyncio
import multiprocessing
import os
import shutil
import sys
import threading
import webbrowser
from contextlib import suppress
from multiprocessing import forkserver, util
from tempfile import TemporaryDirectory
from typing import NoReturn
from urllib.parse import urlsplit

import segno

from lore_widgets import built
from lore_widgets.app import assets, capacity, network
from lore_widgets.app.notifier import Notifier
from lore_widgets.app.site import Site, start_logging
from lore_widgets.store.store import Store, is_postgres

BUILT_FILES = ("served/app.js", "emblems.json", "alerts-worker.js")


def serve(
    store: str,
    *,
    host: str,
    port: int,
    base_url: str,
    public_url: str | None,
    shared: bool,
    proxied: bool,
    password: str,
    most_pages: int,
    page_timeout: float,
    notify: str | None,
    notify_after: int,
    open_browser: bool,
    lessons: bytes | None = None,
) -> NoReturn:
    """Serve until SIGINT or SIGTERM, and then end this process."""
    limit = capacity.raise_file_limit(most_pages)
    urls = {
        name: assets.versioned(f"{base_url}static/{name}", built.path_of(name))
        for name in BUILT_FILES
    }
    Store(store).close()  # Whatever is wrong with it is said before anything starts.
    sockets = network.listen(host, port)
    port = sockets[0].getsockname()[1]
    bound = [each.getsockname()[0] for each in sockets]
    public = not all(map(network.is_loopback, bound))
    everywhere = any(address in network.EVERYWHERE for address in bound)
    own_url = network.url_of("127.0.0.1" if everywhere else host, port, base_url)
    lan_hosts = network.lan_addresses() if everywhere else [host] if public else []
    lan_urls = [network.url_of(each, port, base_url) for each in lan_hosts]
    lan_url = lan_urls[0] if lan_urls else None
    notifier = Notifier(notify, notify_after, public_url or lan_url) if notify else None

    with TemporaryDirectory(prefix="lore-", ignore_cleanup_errors=True) as run_folder:
        site = Site(
            store=store,
            shared=any([shared, public, proxied, password, public_url, base_url != "/"]),
            public_url=public_url,
            lan_url=lan_url,
            assets=urls,
            run_folder=run_folder,
        )
        if lessons:
            site.keep_lessons(lessons)
        site.tell_kernels()
        start_logging()
        _start_fork_server()
        # These are slow to import, so they come after the fork server is off.
        from lore_widgets.app.launching import kill_kernels
        from lore_widgets.app.server import Server

        def on_ready() -> None:
            notes = [limit.advice]
            if notifier:
                notes.append(f"The group is told when a table has waited {notify_after} s.")
            if public_url and (path := urlsplit(public_url).path) not in ("/", base_url):
                notes.append(f"To be found at the public URL, it may need --base-url {path}")
            _announce(site, own_url, lan_urls, notes)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

        server = Server(
            site,
            base_url=base_url,
            password=password,
            most_pages=limit.pages,
            page_timeout=page_timeout,
        )
        loop = asyncio.SelectorEventLoop()  # ZeroMQ cannot use Windows's usual one.
        asyncio.set_event_loop(loop)
        try:
            serving = server.serve(sockets, proxied=proxied, notifier=notifier, on_ready=on_ready)
            loop.run_until_complete(serving)
        finally:
            kill_kernels()
    shutil.rmtree(util.get_temp_dir(), ignore_errors=True)  # It held the fork server's socket.
    # Nothing is left to save. An orderly exit would wait for Jupyter's half-started kernels, whose
    # tasks ignore being cancelled, and for any thread that is stuck on the network.
    os._exit(0)


def _start_fork_server() -> None:
    """It imports what kernels need, while this process imports Voila."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        forkserver.set_forkserver_preload(["lore_widgets.app.kernel"])
        forkserver.ensure_running()


def _announce(site: Site, own_url: str, lan_urls: list[str], notes: list[str]) -> None:
    print(f"Lore Widgets is running at {own_url}")
    print(f"Games are kept in {'PostgreSQL' if is_postgres(site.store) else site.store}")
    print(*notes, sep="\n")
    if site.public_url:
        print(f"Friends can open {site.public_url}")
    elif lan_urls:
        print(f"Friends on your network can open {' or '.join(lan_urls)}")
    if link := site.public_url or site.lan_url:
        with suppress(UnicodeEncodeError):
            segno.make(link, micro=False).terminal(sys.stdout, border=2, compact=True)
    print("Press Ctrl-C to stop.", flush=True)
