sources = files('allocation_test.cpp', 'capi_test.cpp')
dependencies += credence_dep
depends += credence
env.set('CREDENCE_COMMAND', credence.full_path())
