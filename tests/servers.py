"""Notebook servers on loopback, each with folders of its own."""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

START_TIMEOUT = 90
# The one setting that is not the host's default, since these would reach for the network.
NO_NEWS = {"fetchNews": "false", "checkForUpdates": False}
FOLDERS = {
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
    "IPYTHONDIR": "ipython",
    "IPYPUZZLES_HOME": "home",
    "XDG_CONFIG_HOME": "config",
    "XDG_STATE_HOME": "state",
}


def own_folders(folder):
    """Environment variables that keep a program's settings and files in this folder."""
    return os.environ | {name: str(folder / part) for name, part in FOLDERS.items()}


@contextmanager
def running(folder, program, *options, ready=""):
    """Runs a program of this environment, or a path. Fills in `{port}`, and yields the address.

    It is waited for until it listens, and has logged the words `ready`.
    """
    port = free_port()
    command = [
        Path(sys.executable).parent / program,
        *(str(word).format(port=port) for word in options),
    ]
    environment = own_folders(folder) | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + START_TIMEOUT
        while not (_listens(port) and ready in log.read_text()):
            assert server.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            with suppress(subprocess.TimeoutExpired):
                server.wait(0.1)
        yield f"http://127.0.0.1:{port}/"
    finally:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(10)
        with suppress(ProcessLookupError):  # it sometimes lingers, and code-server's children do
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _listens(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def jupyter(folder, *command, page="", app="IdentityProvider"):
    """Yields the address of a page on a Jupyter server, with its token."""
    settings = folder / "settings" / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text(json.dumps(NO_NEWS))
    token = secrets.token_hex()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port={port}"]
    with running(folder, *command, *options, f"--{app}.token={token}") as url:
        yield f"{url}{page}?token={token}"


def jupyterlab(folder, command="ipypuzzles"):
    """JupyterLab as the `ipypuzzles` command starts it."""
    options = ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
    return jupyter(folder, command, folder / "lessons", *options)
