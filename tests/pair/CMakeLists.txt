ochre_tests(bench_pair PROGRAMS deserter)
