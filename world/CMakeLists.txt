adjoin_layer(world adjoin_script)
