find_package(X11 REQUIRED)
leyline_test(client_desktop_tests USES leyline_content leyline_test_desktop leyline_test_networks X11::X11
             RUNS leyline leyline-server leyline-admin leyline_fault_shim leyline_test_names)
