core_sources += files('arena.cpp', 'cores.cpp', 'files.cpp', 'json_text.cpp', 'text.cpp')
core_libraries += [dependency('libutf8proc'), dependency('libxxhash')]
