ochre_tests(test_hands deserter_shell PROGRAMS deserter deserter-balance)
target_link_libraries(deserter_late_files PRIVATE test_late)
target_link_options(deserter_two_gunners PRIVATE LINKER:--wrap=clock_seconds,--wrap=clock_sleep,--wrap=dialler_create
    LINKER:--wrap=host_start,--wrap=host_stop,--wrap=host_invitation,--wrap=host_code,--wrap=host_carrier)
