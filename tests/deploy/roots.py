"""Try Leyline as an ordinary user of fresh Debian systems, which debootstrap makes.

bookworm, trixie: ./run and ./run test work in a clone of the last commit.
tarball: on both systems, its server runs with nothing installed, and its game plays with only X11 and OpenGL.

The roots are kept, so a second run builds only what has changed. Delete one to start afresh.
"""
import argparse
import contextlib
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
SUITES = ["bookworm", "trixie"]
USER = "player"
HOME = f"home/{USER}"
GAMES = "Мои игры и всё такое"
PATIENCE_SECONDS = 120

# Mounts and processes are in namespaces of their own, so none outlives the command.
# After a plain chroot nobody may make a user namespace, and the tests that need networks would be skipped.
ENTER = """
mount --bind "$0" "$0"; cd "$0"
mount -t proc proc proc; mount --rbind /dev dev; mount --rbind /sys sys
pivot_root . mnt; cd /; umount --lazy /mnt
"$@"
"""

SERVE_A_BOT = """
coproc server { exec bin/leyline-server --data "$PWD/realm" --listen 127.0.0.1:0 --testing --clock-rate 15; }
server_id=$!
read -r _ _ address <&"${server[0]}"
timeout 600 bin/leyline-bot --connect "$address" --mode arcanum
bin/leyline-admin --data "$PWD/realm" status
kill "$server_id"
wait "$server_id"
bin/leyline-sim play --mode tanabata --bot naive
"""

Probe = dict[str, Any]


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout


def system_mirror() -> str:
    mirrors = output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()
    if not mirrors:
        sys.exit("apt knows no mirror of Debian. Name one with --mirror.")
    return mirrors[0]


def inside(root: Path, script: str, user: str = USER) -> list[str]:
    home = "/root" if user == "root" else f"/{HOME}"
    environment = ["PATH=/usr/local/bin:/usr/bin:/usr/sbin", f"HOME={home}", f"USER={user}", "LANG=C.UTF-8"]
    as_user = ["setpriv", "--reuid", user, "--regid", user, "--init-groups", "bash", "-ec", f"cd; {script}"]
    return ["unshare", "--mount", "--pid", "--fork", "--kill-child", "env", "-i", *environment,
            "sh", "-ec", ENTER, str(root), *as_user]


def run_inside(root: Path, script: str, user: str = USER) -> None:
    subprocess.run(inside(root, script, user), check=True, stdin=subprocess.DEVNULL)


@contextlib.contextmanager
def making(root: Path) -> Iterator[Path]:
    """A root gets its name only once it is whole."""
    draft = root.with_suffix(".unfinished")
    shutil.rmtree(draft, ignore_errors=True)
    print(f"Making {root}", flush=True)
    yield draft
    draft.rename(root)


def bare_root(options: argparse.Namespace, suite: str) -> Path:
    root: Path = options.folder / f"{suite}-bare"
    if not root.exists():
        with making(root) as draft:
            output_of("unshare", "--mount", "debootstrap", "--variant=minbase", suite, str(draft),
                      options.mirror or system_mirror())
            settings = output_of("apt-config", "dump")
            ways_to_the_mirror = re.findall(r"^Acquire::(?:Check-|https?::Proxy).*\n", settings, re.MULTILINE)
            (draft / "etc/apt/apt.conf.d/90host").write_text("".join(ways_to_the_mirror))
            (draft / "etc/hosts").write_text(f"127.0.0.1 localhost {os.uname().nodename}\n::1 localhost\n")
            run_inside(draft, f"apt-get clean; useradd --create-home --shell /bin/bash {USER}", "root")
    return root


def root_with(options: argparse.Namespace, suite: str, name: str, packages: str) -> Path:
    root: Path = options.folder / name
    if not root.exists():
        bare = bare_root(options, suite)
        with making(root) as draft:
            output_of("cp", "--archive", str(bare), str(draft))
            run_inside(draft, "apt-get update -qq; DEBIAN_FRONTEND=noninteractive "
                       f"apt-get install -y -qq --no-install-recommends {packages} >/dev/null", "root")
    return root


def check_source(options: argparse.Namespace, suite: str) -> None:
    root = root_with(options, suite, suite, "sudo")
    (root / "etc/sudoers.d" / USER).write_text(f"{USER} ALL=(ALL) NOPASSWD: ALL\n")
    clone = root / HOME / "leyline"
    git = ["git", "-c", f"safe.directory={clone}", "-C", str(clone)]
    clone.mkdir(exist_ok=True)
    output_of(*git, "init", "--quiet")
    output_of(*git, "fetch", "--quiet", str(PROJECT), "HEAD")
    output_of(*git, "checkout", "--quiet", "--force", "FETCH_HEAD")
    run_inside(root, f"find /{HOME}/leyline -user root -exec chown -h {USER}: {{}} +", "root")
    for command in options.command or ["./run", "./run test"]:
        began, before = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
        run_inside(root, f"cd leyline; {command}")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        print(f"{suite}: {command} took {time.monotonic() - began:.0f} s, and {cpu:.0f} s of CPU", flush=True)


@contextlib.contextmanager
def unpacked(root: Path, tarball: Path) -> Iterator[Path]:
    folder = root / HOME / GAMES
    try:
        shutil.copy(tarball, root / "tmp/leyline.tar.gz")
        run_inside(root, f"mkdir -p '{GAMES}'; tar -xf /tmp/leyline.tar.gz -C '{GAMES}' --strip-components 1")
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        (root / "tmp/leyline.tar.gz").unlink(missing_ok=True)


@contextlib.contextmanager
def virtual_display() -> Iterator[str]:
    """It runs outside the root, which would otherwise have an X server's libraries too."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            assert xvfb.stdout
            yield ":" + xvfb.stdout.readline().strip()
        finally:
            xvfb.terminate()


def play_until_a_kill(probe_file: Path, display: str, game: "subprocess.Popen[bytes]") -> None:
    def wait_until(what: str, holds: Callable[[Probe], object]) -> Probe:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and game.poll() is None:
            time.sleep(0.5)
            probe: Probe = json.loads(probe_file.read_text()) if probe_file.exists() else {"busy": True}
            if not probe["busy"] and holds(probe):
                return probe
        sys.exit(f"The game never showed {what}.")

    def click(x: float, y: float, probe: Probe) -> None:
        move = ["mousemove", "--window", str(probe["window"]["id"]), str(int(x)), str(int(y))]
        subprocess.run(["xdotool", *move, "click", "1"], check=True, env={**os.environ, "DISPLAY": display})
        wait_until("a new frame", lambda now: now["frame"] > probe["frame"] + 4)

    def click_widget(name: str) -> None:
        first = wait_until(name, lambda now: name in now["widgets"])
        probe = wait_until(name, lambda now: name in now["widgets"] and now["frame"] > first["frame"] + 4)
        box = probe["widgets"][name]
        click(box["x"] + box["w"] / 2, box["y"] + box["h"] / 2, probe)

    for name in ["hub.arcanum", "story.skip", "start", "shop.archer"]:
        click_widget(name)
    probe = wait_until("the field", lambda now: "tile.0.0" in now["facts"])
    origin, east, south = (probe["facts"][f"tile.{tile}"] for tile in ["0.0", "20.0", "0.10"])
    x, y = (origin[a] + (east[a] - origin[a]) * 3 / 20 + (south[a] - origin[a]) * 4 / 10 for a in "xy")
    click(x, y, probe)  # the plot nearest to the portal
    wait_until("a tower", lambda now: now["facts"].get("towers") == 1)
    click_widget("call")
    wait_until("a kill", lambda now: now["facts"].get("slain", 0) > 0)


def check_tarball(options: argparse.Namespace, suite: str) -> None:
    tarballs = list((PROJECT / "build/packages").glob("leyline-*-linux-*.tar.gz"))
    if len(tarballs) != 1:
        sys.exit("There must be one tarball in build/packages. ./run package makes it.")

    root = bare_root(options, suite)
    with unpacked(root, tarballs[0]):
        run_inside(root, f"cd '{GAMES}'; export XDG_DATA_HOME=$PWD/data {SERVE_A_BOT}")
    print(f"{suite}: the server and the tools run with neither X11 nor OpenGL", flush=True)

    root = root_with(options, suite, f"{suite}-x11", "libx11-6 libgl1 libgl1-mesa-dri")
    with unpacked(root, tarballs[0]) as folder, virtual_display() as display:
        start = (f"here=~/'{GAMES}'; export DISPLAY={display} XDG_DATA_HOME=$here/data XDG_CONFIG_HOME=$here/data; "
                 '"$here/bin/leyline"')
        run_inside(root, f'{start} --size 1280x720 --scene hub --screenshot "$here/hub.png"')
        shutil.copy(folder / "hub.png", options.folder / f"{suite}.png")
        with subprocess.Popen(inside(root, f'{start} --size 640x360 --testing --probe "$here/probe.json"'),
                              stdin=subprocess.DEVNULL) as game:
            try:
                play_until_a_kill(folder / "probe.json", display, game)
            finally:
                game.kill()
    print(f"{suite}: the game plays with only X11 and OpenGL", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run roots", description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help="tarball, bookworm or trixie (default: all)")
    parser.add_argument("--folder", type=lambda text: Path(text).resolve(), default=PROJECT / "build/roots",
                        help="where the roots are kept (default: build/roots)")
    parser.add_argument("--mirror", metavar="URL", help="of Debian (default: the one that apt uses)")
    parser.add_argument("--command", action="append", help="run this in the clone instead; may be repeated")
    options = parser.parse_args()
    every_check = ["tarball", *SUITES]
    if unknown := set(options.checks) - set(every_check):
        parser.error(f"there is no check called {unknown.pop()}")
    # A root's user has sudo without a password, so nobody else may reach it.
    options.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for check in options.checks or every_check:
        try:
            if check == "tarball":
                for suite in SUITES:
                    check_tarball(options, suite)
            else:
                check_source(options, check)
        except subprocess.CalledProcessError as error:
            sys.exit(f"{check} failed: {error.cmd[-1]} ended with status {error.returncode}")


if __name__ == "__main__":
    main()
