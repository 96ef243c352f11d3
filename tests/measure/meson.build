test_programs += {'name': 'measure-memory', 'sources': files('test_memory.c')}
test_programs += {'name': 'measure-core', 'sources': files('test_core.c')}
test_programs += {'name': 'measure-pages', 'sources': files('test_pages.c')}
