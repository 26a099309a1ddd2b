exports = meson.current_source_dir() / 'exports.map'

libcredence = shared_library(
  'credence',
  'arrays.cpp',
  'call_handle.cpp',
  'credence.cpp',
  dependencies: core_dep,
  # A tap's thread may outlive the last call, so the code must stay loaded.
  link_args: ['-Wl,--version-script=' + exports, '-Wl,-z,nodelete'],
  link_depends: exports,
  version: meson.project_version(),
  soversion: 0,
  install: true,
)
credence_dep = declare_dependency(link_with: libcredence, include_directories: include_directories('.'))

install_headers('credence.h')
import('pkgconfig').generate(
  libcredence,
  name: 'credence',
  description: 'Turns a speech recognizer\'s confidences into true probabilities',
)
