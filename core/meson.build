core_sources = []
core_libraries = [dependency('fmt'), dependency('threads')]

# Lowest layer first: a folder includes only from those before it.
core_folders = [
  'base',
  'result',
  'io',
  'formats',
  'config',
  'search',
  'slots',
  'labels',
  'profile',
  'features',
  'model',
  'calibration',
  'tap',
  'monitoring',
  'evaluation',
  'training',
]
foreach folder : core_folders
  subdir(folder)
endforeach

root_include = include_directories('..')
core_library = static_library(
  'credence-core',
  core_sources,
  include_directories: root_include,
  dependencies: core_libraries,
  cpp_args: ['-fno-math-errno', '-ffp-contract=fast'] + (get_option('simd') ? ['-DCREDENCE_SIMD'] : []),
  pic: true,
)
core_dep = declare_dependency(
  link_with: core_library,
  include_directories: root_include,
  dependencies: core_libraries,
)
