headless_sources += files()
