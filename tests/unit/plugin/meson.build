sources = files('bridge_test.cpp', 'calibrate_test.cpp', 'context_test.cpp', 'rig.cpp', 'stream_test.cpp', 'tap_test.cpp')
dependencies += [gstreamer, dependency('gstreamer-check-1.0', include_type: 'system')]
depends += plugin
env.set('CREDENCE_PLUGIN', plugin.full_path())
env.set('GST_PLUGIN_PATH', '')
env.set('GST_REGISTRY', meson.current_build_dir() / 'registry.bin')
