harness_sources += files(
  'allocator.c',
  'core.c',
  'counter.c',
  'heap.c',
  'mapping_calls.c',
  'mappings.c',
  'pages.c',
  'process.c',
  'stack.c',
  'static_data.c',
  'timer.c',
)

modules += {
  'name': 'timer',
  'sources': files('timer_shim.cpp'),
  'dependencies': dependency('benchmark', include_type: 'system'),
}
