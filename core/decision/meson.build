sources = files('certification.cpp', 'decider.cpp', 'drift.cpp', 'drift_monitor.cpp', 'grounds.cpp', 'guard.cpp',
                'recurring_score.cpp', 'share_window.cpp')
core_libraries += [dependency('boost')]
