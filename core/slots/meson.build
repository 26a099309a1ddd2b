core_sources += files('slot_finder.cpp')
