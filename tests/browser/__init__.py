"""A package, so that Playwright and its event loop stop before the other tests run."""
