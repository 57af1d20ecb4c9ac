"""Firefox and WebKit, driven by Selenium. Each keeps its profile in the folder that it is given."""

import os
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from harness.waiting import free_port, is_listening, wait_for
from tests.support.programs import program


def environment(folder):
    """No desktop, and nothing of the developer's own."""
    folder.mkdir()
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "LANG": "C.UTF-8",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, process_group=0, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    # Loopback goes round a proxy, so one that is not there stops only Firefox's own background requests.
    nowhere = f"127.0.0.1:{free_port()}"
    options.proxy = webdriver.Proxy({"httpProxy": nowhere, "sslProxy": nowhere})
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.trr.mode", 5)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """WebKitGTK, which shares its engine with Safari. It has no headless mode, so it gets a virtual screen."""
    driver_program, screen_program = program("WebKitWebDriver"), program("Xvfb")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if browser is None:
        pytest.skip("Needs WebKit's MiniBrowser. Run .ci/install-packages.")
    own, inspector, port = environment(folder), free_port(), free_port()
    with ExitStack() as stack:
        screen_options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
        screen = stack.enter_context(running(screen_program, *screen_options, stdout=subprocess.PIPE))
        own |= {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "WEBKIT_INSPECTOR_SERVER": f"127.0.0.1:{inspector}",
        }
        stack.enter_context(running(browser, "--automation", env=own))
        wait_for(lambda: is_listening(inspector), "WebKit")
        target = f"--target=127.0.0.1:{inspector}"
        stack.enter_context(running(driver_program, f"--port={port}", target, env=own))
        wait_for(lambda: is_listening(port), "WebKit's driver")
        connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}", timeout=120))
        with webdriver.Remote(connection, options=webdriver.WebKitGTKOptions()) as driver:
            yield driver
