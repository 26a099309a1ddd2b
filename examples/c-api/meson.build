if not get_option('tests').disabled()
  executable('call', 'call.c', dependencies: credence_dep)
  executable('mrcp', 'mrcp.c', dependencies: credence_dep)
endif
