ochre_tests(deserter_shell deserter_balance ochre_app PROGRAMS deserter deserter-balance deserter-survey)
target_link_options(deserter_smooth_motion PRIVATE
    LINKER:--wrap=window_open,--wrap=window_poll,--wrap=clock_seconds,--wrap=clock_sleep)
target_link_libraries(deserter_battle PRIVATE test_stage)
target_link_libraries(deserter_boss_sight PRIVATE test_stage)
