leyline_test(visits_tests USES leyline_visits)
