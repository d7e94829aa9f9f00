ochre_module(flagcap_sim sim USES ochre_world)
ochre_module(flagcap_bot bot USES flagcap_sim)
ochre_module(flagcap_load load USES flagcap_sim ochre_asset)

ochre_data(flagcap)
