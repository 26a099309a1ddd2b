tool_sources = files(
  'ablate.cpp',
  'apply.cpp',
  'common_arguments.cpp',
  'convert.cpp',
  'evaluate.cpp',
  'explain.cpp',
  'filter.cpp',
  'index.cpp',
  'inspect.cpp',
  'main.cpp',
  'progress.cpp',
  'retrain.cpp',
  'sample.cpp',
  'search.cpp',
  'tap_watcher.cpp',
  'train.cpp',
  'training_arguments.cpp',
  'watch.cpp',
)

tool_libraries = [learn_dep, dependency('CLI11')]
# The Python package builds a copy of its own.
if not get_option('python')
  credence = executable('credence', tool_sources, dependencies: tool_libraries, install: true)
endif
