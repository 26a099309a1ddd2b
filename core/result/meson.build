core_sources += files('context.cpp', 'json_cursor.cpp', 'parse.cpp', 'result.cpp', 'write.cpp')
core_libraries += dependency('simdjson')
