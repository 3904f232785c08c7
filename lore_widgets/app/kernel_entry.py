"""Where a kernel's process begins. The server can name it without importing a kernel."""

import os


def run_kernel(connection_file: str, environment: dict[str, str]) -> None:
    os.environ.update(environment)
    from lore_widgets.app import kernel

    kernel.run(connection_file)
