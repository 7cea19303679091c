leyline_test(faults_e2e USES leyline_test_evening leyline_store
             RUNS leyline-server leyline-admin leyline-bot leyline_fault_shim)
