ochre_tests(flagcap_bot flagcap_load)
