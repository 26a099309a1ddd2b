# bench_capi.py loads this, and hands it the rivals' entry points.
shared_module('capi_loops', 'inputs.cpp', 'loops.cpp', dependencies: [core_dep, credence_dep])
