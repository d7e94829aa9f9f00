ochre_tests(flagcap_shell PROGRAMS flagcap)
