ochre_tests(ochre_asset)
