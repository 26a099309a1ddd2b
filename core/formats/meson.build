core_sources += files(
  'draft.cpp',
  'format.cpp',
  'format_name.cpp',
  'json_scanner.cpp',
  'log_file.cpp',
  'log_filter.cpp',
  'reader.cpp',
  'splitter.cpp',
  'turns.cpp',
  'vendor_json.cpp',
  'writer.cpp',
  'xml_scanner.cpp',
)
core_libraries += [dependency('pugixml'), dependency('zlib')]
