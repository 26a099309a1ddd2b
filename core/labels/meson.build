core_sources += files(
  'alignment.cpp',
  'joining.cpp',
  'labelled_log.cpp',
  'labeller.cpp',
  'mismatches.cpp',
  'numerals.cpp',
  'reference.cpp',
  'references_file.cpp',
  'references_table.cpp',
  'stm.cpp',
  'transcript.cpp',
  'values.cpp',
)
