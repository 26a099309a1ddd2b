sources = files(
  'arena.cpp',
  'cores.cpp',
  'files.cpp',
  'json_text.cpp',
  'quoting.cpp',
  'setting.cpp',
  'table.cpp',
  'text.cpp',
  'unwinder.cpp',
  'utf8.cpp',
  'yaml_tree.cpp',
)
core_libraries += [
  dependency('dl'),
  dependency('libutf8proc'),
  dependency('libxxhash'),
  dependency('simdjson'),
  dependency('yaml-cpp'),
  cpp.find_library('csv', has_headers: 'csv.h'),
]
