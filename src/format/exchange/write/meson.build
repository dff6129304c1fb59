format_sources += files()
