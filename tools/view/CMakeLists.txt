ochre_module(ochre_view . USES ochre_app)
ochre_program(ochre-view main.c ochre_view)
