ochre_module(deserter_sim sim USES ochre_world)
ochre_module(deserter_bot bot USES deserter_sim)
ochre_module(deserter_load load USES deserter_sim ochre_asset)
ochre_module(deserter_view view USES deserter_sim ochre_app)
ochre_module(deserter_shell shell USES deserter_bot deserter_load deserter_view)
ochre_program(deserter shell/main.c deserter_shell)

ochre_data(deserter)
