"""The C++ tests that are built for Windows, with the golden hashes among them."""
import subprocess
import unittest

from systems import ROOT, wine

BUILD = ROOT / "build-windows"


class Rules(unittest.TestCase):
    def test_each_program_passes(self) -> None:
        programs = sorted(BUILD.glob("tests/bin/*_tests.exe"))
        self.assertTrue(programs)
        environment = dict(wine().environment, WINEPATH=wine().name_of(BUILD / "bin"))
        for program in programs:
            with self.subTest(program.stem):
                print(f"\n{program.stem}", flush=True)
                self.assertEqual(subprocess.run(["wine", program, "--gtest_brief=1"], env=environment).returncode, 0)
