adjoin_layer(script adjoin_formats)
