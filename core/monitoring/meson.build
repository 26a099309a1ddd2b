core_sources += files(
  'display.cpp',
  'drift.cpp',
  'log_follower.cpp',
  'metrics_server.cpp',
  'monitor.cpp',
  'tally.cpp',
)
core_libraries += dependency('prometheus-cpp-pull')
