ochre_module(flagcap_sim sim USES ochre_world)
ochre_module(flagcap_bot bot USES flagcap_sim)
ochre_module(flagcap_load load USES flagcap_sim ochre_asset)
ochre_module(flagcap_view view USES flagcap_load ochre_app)
ochre_module(flagcap_shell shell USES flagcap_bot flagcap_view)
ochre_program(flagcap shell/main.c flagcap_shell)

ochre_data(flagcap)
