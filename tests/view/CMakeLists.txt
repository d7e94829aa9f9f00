ochre_tests(ochre_view PROGRAMS ochre-view)
