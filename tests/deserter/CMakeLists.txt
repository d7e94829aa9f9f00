ochre_tests(deserter_shell PROGRAMS deserter)
target_link_options(deserter_smooth_motion PRIVATE
    LINKER:--wrap=window_open,--wrap=window_poll,--wrap=clock_seconds,--wrap=clock_sleep)
