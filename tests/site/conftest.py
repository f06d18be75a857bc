import pytest
from playwright.sync_api import expect, sync_playwright

from tests.site.devices import PATIENCE_MS, Phone


@pytest.fixture(scope="module")  # while Playwright runs, no other test can run an event loop
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture
def faults():
    """Page errors, and requests to another host. A test that expects a fault clears it."""
    found = []
    yield found
    assert not found


@pytest.fixture
def phone(playwright, tmp_path, faults):
    device = Phone(playwright, tmp_path / "profile", faults)
    device.start()
    yield device
    device.stop()
