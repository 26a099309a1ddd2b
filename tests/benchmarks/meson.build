subdir('capi')
subdir('elements')
subdir('search')
