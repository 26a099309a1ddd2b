core_sources += files('table.cpp')
core_libraries += cpp.find_library('csv', has_headers: 'csv.h')
