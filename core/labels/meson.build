core_sources += files(
  'alignment.cpp',
  'joining.cpp',
  'labelled_log.cpp',
  'labeller.cpp',
  'reference.cpp',
  'transcript.cpp',
  'values.cpp',
)
