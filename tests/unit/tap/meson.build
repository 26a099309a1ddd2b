sources = files('privacy_test.cpp', 'tap_test.cpp')
