executable('element-delay', 'element_delay.cpp', dependencies: [core_dep, gstreamer])
