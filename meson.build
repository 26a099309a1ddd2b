project(
  'credence',
  ['c', 'cpp'],
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['cpp_std=c++20', 'c_std=c11', 'warning_level=2', 'optimization=2', 'debug=false'],
)

add_project_arguments(
  '-DCREDENCE_VERSION="@0@"'.format(meson.project_version()),
  '-Wno-missing-field-initializers',
  '-fvisibility=hidden',
  language: ['c', 'cpp'],
)
add_project_arguments('-fvisibility-inlines-hidden', language: 'cpp')

cpp = meson.get_compiler('cpp')

subdir('core')
subdir('core/capi')
subdir('tools')
subdir('plugin')
subdir('packaging')
subdir('examples/c-api')
subdir('examples/embedding')
subdir('tests')
