# What runs in a call. Each folder sets `sources`, and may add to `core_libraries`.
core_folders = [
  'base',
  'result',
  'language',
  'formats',
  'search',
  'slots',
  'config',
  'reference',
  'evidence',
  'model',
  'decision',
  'tap',
  'call',
]
core_libraries = [dependency('fmt'), dependency('threads')]
hot_folders = ['result', 'language', 'search', 'slots', 'evidence', 'model', 'decision', 'tap', 'call']
core_parts = []
foreach folder : core_folders
  subdir(folder)
  core_parts += static_library(
    'credence-' + folder,
    sources,
    dependencies: core_libraries,
    cpp_args: part_args + (folder in hot_folders ? hot_args : []),
    kwargs: part_options,
  )
endforeach

core_dep = declare_dependency(link_with: core_parts, include_directories: root_include, dependencies: core_libraries)
