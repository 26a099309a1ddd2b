sources = files('profile_test.cpp')
