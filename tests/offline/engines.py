"""WebKit and Firefox, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser.helpers import PATIENCE_S


def _program(name):
    found = shutil.which(name)
    assert found, f"these tests need {name}: docs/architecture.md says where to get it"
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _program("firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        driver.set_script_timeout(5 * PATIENCE_S)
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen([_program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                driver.set_script_timeout(5 * PATIENCE_S)
                yield driver
        finally:
            screen.terminate()
