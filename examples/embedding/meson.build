if not get_option('tests').disabled()
  executable('many-calls', 'many_calls.c', dependencies: gstreamer)
endif
