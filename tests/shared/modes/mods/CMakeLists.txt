leyline_test(mods_tests USES leyline_modes)
