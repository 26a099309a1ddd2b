soak_sources = files('soak.cpp', 'soak_stream.cpp')
if get_option('b_sanitize') == 'thread'
  soak_sources += files('glib_locks.cpp')
endif
executable('soak', soak_sources, dependencies: [core_dep, gstreamer], export_dynamic: true)
